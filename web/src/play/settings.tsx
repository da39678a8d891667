/** A form for every setting that the core declares for a game. */

import { useState } from "preact/hooks";
import { type Fault, faultOf } from "../fault";
import { today } from "../format";
import { gameOf, labelOf } from "../games";
import { addressOf, type Values } from "../routes";
import {
  Checkbox,
  FormError,
  NumbersField,
  OperatorChoice,
  RadioGroup,
  TextField,
} from "../ui/fields";
import { navigate } from "../ui/session-history";
import { type Destination, readLink, type Setting } from "../wasm/core";
import { say, t } from "../words";

export function Settings({ link, onChoose }: { link: Destination; onChoose: () => void }) {
  const game = gameOf(link.game);
  const [values, setValues] = useState<Values>(
    () => (link.once ? readLink(link.more, today()) : link).values,
  );
  const [fault, setFault] = useState<Fault>();
  const change = (values: Values) => {
    setValues(values);
    setFault(undefined);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    try {
      navigate(`#/${readLink(addressOf(game.name, values), today()).address}`);
      onChoose();
    } catch (error) {
      setFault(faultOf(error));
    }
  };
  return (
    <form class="settings" onSubmit={submit}>
      <SettingFields settings={game.settings} values={values} onChange={change} />
      {fault && <FormError fault={fault} field={labelOf(game, fault.setting ?? "")} />}
      <div class="buttons">
        <button type="button" class="button" onClick={() => change({})}>
          {t("web-settings-reset")}
        </button>
        <button type="submit" class="button primary">
          {t("web-settings-play")}
        </button>
      </div>
    </form>
  );
}

export function SettingFields(props: {
  settings: Setting[];
  values: Values;
  onChange: (values: Values) => void;
}) {
  const { settings, values, onChange } = props;
  return settings
    .filter(({ label, form }) => label && form.kind !== "date")
    .toSorted((a, b) => Number(a.form.kind === "switch") - Number(b.form.kind === "switch"))
    .map((setting) => (
      <Field
        key={setting.name}
        setting={setting}
        value={values[setting.name]}
        onChange={(value) => onChange({ ...values, [setting.name]: value })}
      />
    ));
}

interface FieldProps {
  setting: Setting;
  /** Undefined while the setting has its default. */
  value?: string;
  onChange: (value?: string) => void;
}

function Field({ setting, value, onChange }: FieldProps) {
  const { name, form, usual } = setting;
  const label = setting.label ? say(setting.label) : "";
  const typed = {
    label,
    value: value ?? "",
    placeholder: usual?.replace("..", "-") ?? t("web-settings-any"),
    onChange: (text: string) => onChange(text.trim() === "" ? undefined : text),
  };
  switch (form.kind) {
    case "switch":
      return (
        <Checkbox
          label={label}
          on={value === ""}
          onChange={(on) => onChange(on ? "" : undefined)}
        />
      );
    case "signs":
      return <OperatorChoice label={label} value={value ?? usual ?? ""} onChange={onChange} />;
    case "choice": {
      const choices = usual ? form.options : ["", ...form.options];
      const nameOf = (choice: string) =>
        name === "level" ? t("level-title", { level: choice }) : choice;
      const options = choices.map(
        (choice) => [choice, choice ? nameOf(choice) : t("web-level-any")] as const,
      );
      return <RadioGroup {...typed} options={options} value={value ?? usual ?? ""} />;
    }
    case "list":
      return <NumbersField {...typed} />;
    default:
      return <TextField {...typed} inputMode={form.kind === "number" ? "numeric" : "text"} />;
  }
}
