/** The controls of forms. */

import { Space } from "lucide-preact";
import type { InputHTMLAttributes } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import type { Fault } from "../fault";
import { OPERATORS, signOf } from "../notation";
import { spokenOperator } from "../speech";
import { t } from "../words";

interface RadioGroupProps<T> {
  label: string;
  options: readonly (readonly [value: T, name: string])[];
  value: T;
  onChange: (value: T) => void;
}

export function RadioGroup<T extends string>({
  label,
  options,
  value,
  onChange,
}: RadioGroupProps<T>) {
  const group = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="segments">
        {options.map(([option, name]) => (
          <label key={option}>
            <input
              type="radio"
              name={group}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {name}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface TextProps extends Pick<InputHTMLAttributes, "placeholder" | "inputMode"> {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export function TextField({ label, onChange, ...input }: TextProps) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        {...input}
        type="text"
        autocomplete="off"
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

/** A phone's number pad may have no space, so one stands beside the field. */
export function NumbersField(props: TextProps) {
  const field = useRef<HTMLDivElement>(null);
  const addSpace = () => {
    const input = field.current?.querySelector("input");
    if (!input) return;
    input.focus();
    input.setRangeText(" ", input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
    props.onChange(input.value);
  };
  return (
    <div class="numbers" ref={field}>
      <TextField {...props} inputMode="numeric" />
      <button type="button" class="icon-button" aria-label={t("web-type-space")} onClick={addSpace}>
        <Space size={20} />
      </button>
    </div>
  );
}

export function Checkbox(props: { label: string; on: boolean; onChange: (on: boolean) => void }) {
  return (
    <label class="check">
      <input type="checkbox" checked={props.on} onChange={() => props.onChange(!props.on)} />
      {props.label}
    </label>
  );
}

export function OperatorChoice({ label, value, onChange }: TextProps) {
  const toggle = (operator: string) =>
    onChange(OPERATORS.filter((other) => value.includes(other) !== (other === operator)).join(""));
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="segments signs">
        {OPERATORS.map((operator) => (
          <label key={operator}>
            <input
              type="checkbox"
              aria-label={spokenOperator(operator)}
              checked={value.includes(operator)}
              onChange={() => toggle(operator)}
            />
            {signOf(operator)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** A form's refusal, under the name of the field that is at fault. It scrolls into view. */
export function FormError({ fault, field }: { fault: Fault; field?: string | null }) {
  const line = useRef<HTMLParagraphElement>(null);
  useEffect(() => void line.current?.scrollIntoView({ block: "nearest" }), [fault]);
  return (
    <p class="error" role="alert" ref={line}>
      {field ? t("web-field-refused", { field, reason: fault.message }) : fault.message}
    </p>
  );
}
