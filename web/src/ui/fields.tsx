/** The controls of forms. */

import { Space } from "lucide-preact";
import type { ComponentChildren, InputHTMLAttributes } from "preact";
import { useEffect, useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Fault } from "../fault";
import { OPERATORS, signOf } from "../notation";
import { spokenOperator } from "../speech";
import { t } from "../words";

interface Named {
  label: string;
  /** The name by which a refusal blames this field. */
  setting?: string;
}

interface RadioGroupProps<T> extends Named {
  options: readonly (readonly [value: T, name: string])[];
  value: T;
  onChange: (value: T) => void;
}

export function RadioGroup<T extends string>({
  label,
  setting,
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
              data-setting={option === value ? setting : undefined}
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

interface TextProps extends Named, Pick<InputHTMLAttributes, "placeholder" | "inputMode"> {
  value: string;
  onChange: (value: string) => void;
}

export function TextField({ label, setting, onChange, ...input }: TextProps) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        {...input}
        type="text"
        data-setting={setting}
        autocomplete="off"
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

/** A phone's number pad may have no space, minus or slash, so they stand beside the field. */
export function NumbersField({ signed, ...props }: TextProps & { signed?: boolean }) {
  const field = useRef<HTMLDivElement>(null);
  const key = (text: string, label: string, face: ComponentChildren) => {
    const type = () => {
      const input = field.current?.querySelector("input");
      if (!input) return;
      input.focus();
      input.setRangeText(text, input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
      props.onChange(input.value);
    };
    return (
      <button type="button" class="icon-button" aria-label={label} onClick={type}>
        {face}
      </button>
    );
  };
  return (
    <div class="numbers" ref={field} data-signed={signed}>
      <TextField {...props} inputMode={signed ? "decimal" : "numeric"} />
      <div>
        {signed && key("-", t("web-type-minus"), "−")}
        {signed && key("/", t("web-type-slash"), "/")}
        {key(" ", t("web-type-space"), <Space size={20} />)}
      </div>
    </div>
  );
}

export function Select<T extends string>(props: {
  label: string;
  options: (readonly [value: T, name: string])[];
  value: T;
  onChange: (value: T) => void;
}) {
  return (
    <label class="field">
      <span>{props.label}</span>
      <select
        value={props.value}
        onChange={(event) => props.onChange(event.currentTarget.value as T)}
      >
        {props.options.map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Checkbox(props: Named & { on: boolean; onChange: (on: boolean) => void }) {
  return (
    <label class="check">
      <input
        type="checkbox"
        data-setting={props.setting}
        checked={props.on}
        onChange={() => props.onChange(!props.on)}
      />
      {props.label}
    </label>
  );
}

/** Any of some options. Its value lists those that are on, with `separator` between them. */
export function CheckboxGroup(
  props: Omit<RadioGroupProps<string>, "options"> & {
    options: [value: string, name: string, spoken?: string][];
    separator: string;
  },
) {
  const { label, setting, options, separator, value, onChange } = props;
  const isOn = (option: string) => value.split(separator).includes(option);
  const toggle = (option: string) =>
    onChange(options.flatMap(([it]) => (isOn(it) !== (it === option) ? it : [])).join(separator));
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class={separator ? "segments several" : "segments several signs"}>
        {options.map(([option, name, spoken]) => (
          <label key={option}>
            <input
              type="checkbox"
              data-setting={setting}
              aria-label={spoken}
              checked={isOn(option)}
              onChange={() => toggle(option)}
            />
            {name}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function OperatorChoice(props: TextProps) {
  return (
    <CheckboxGroup
      {...props}
      separator=""
      options={OPERATORS.map((it) => [it, signOf(it), spokenOperator(it)])}
    />
  );
}

/** A form's refusal, under the name of the field that is at fault. It takes the user there. */
export function FormError({ fault, field }: { fault: Fault; field?: string | null }) {
  const id = useId();
  const line = useRef<HTMLParagraphElement>(null);
  const flagged = useRef<HTMLInputElement>(undefined);
  // The browser will not send a form with a flagged field, and a plain effect ends a frame late.
  useLayoutEffect(() => () => flagged.current?.setCustomValidity(""), [fault]);
  useEffect(() => {
    const form = line.current?.closest("form");
    const input = form?.querySelector<HTMLElement>(`[data-setting="${fault.setting}"]`);
    const marks = Object.entries({ "aria-invalid": "true", "aria-describedby": id });
    for (const [name, value] of marks) input?.setAttribute(name, value);
    for (const fold of form?.querySelectorAll("details") ?? []) {
      if (input && fold.contains(input)) fold.open = true;
    }
    input?.focus();
    // At the foot of a long form the line is far from its field, so the browser repeats it there.
    const distant = field && input instanceof HTMLInputElement ? input : undefined;
    flagged.current = distant;
    distant?.setCustomValidity(fault.message);
    if (distant) distant.reportValidity();
    else line.current?.scrollIntoView({ block: "nearest" });
    return () => {
      for (const [name] of marks) input?.removeAttribute(name);
    };
  }, [fault]);
  return (
    <p class="error" role="alert" id={id} ref={line}>
      {field ? t("web-field-refused", { field, reason: fault.message }) : fault.message}
    </p>
  );
}
