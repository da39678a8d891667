/** Forms for the settings that the core declares for a game. */

import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { type Fault, faultOf } from "../fault";
import { today } from "../format";
import { gameOf, labelOf } from "../games";
import { addressOf, type Values } from "../routes";
import { reopen } from "../site";
import {
  Checkbox,
  CheckboxGroup,
  FormError,
  NumbersField,
  OperatorChoice,
  RadioGroup,
  TextField,
} from "../ui/fields";
import { navigate } from "../ui/session-history";
import { type Destination, readLink, type Setting } from "../wasm/core";
import { say, t } from "../words";
import { isOfPresets } from "./presets";
import { SetupLink } from "./setup-link";

interface Props {
  link: Destination;
  /** What comes before the game in the address, such as `starter/`. */
  prefix?: string;
  /** Why the link's own settings dealt nothing. */
  refusal?: Fault;
  onChoose: () => void;
}

const isOfModeSheet = ({ name, role }: Setting) => name === "level" || role === "mode";

export function Settings({ link, prefix = "", refusal, onChoose }: Props) {
  const game = gameOf(link.game);
  const [values, setValues] = useState<Values>(
    () => (link.once ? readLink(link.more, today()) : link).values,
  );
  const [fault, setFault] = useState(refusal);
  // A field that lives elsewhere comes here once it is in the way, so that it can be mended.
  const [blamed, setBlamed] = useState(refusal?.setting);
  const elsewhere = game.settings.filter(
    (it) => it.name !== blamed && (isOfModeSheet(it) || isOfPresets(game, it)),
  );
  const kept = elsewhere.filter(isOfModeSheet).map(({ name }) => [name, values[name]]);
  const change = (values: Values) => {
    setValues(values);
    setFault(undefined);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    try {
      const { address } = readLink(addressOf(game.name, values), today());
      // A search that ran out of time may succeed on a second try.
      if (refusal && address === link.address) reopen();
      else navigate(`#/${prefix}${address}`);
      onChoose();
    } catch (error) {
      const fault = faultOf(error);
      setFault(fault);
      setBlamed(fault.setting);
    }
  };
  return (
    <form class="settings" onSubmit={submit}>
      <SettingFields
        settings={game.settings}
        omitted={elsewhere}
        values={values}
        fault={fault}
        onChange={change}
      />
      {fault && !labelOf(game, fault.setting ?? "") && <FormError fault={fault} />}
      {!prefix && <SetupLink address={addressOf(game.name, values)} />}
      <div class="buttons">
        <button type="button" class="button" onClick={() => change(Object.fromEntries(kept))}>
          {t("web-settings-reset")}
        </button>
        <button type="submit" class="button primary">
          {t("web-settings-play")}
        </button>
      </div>
    </form>
  );
}

/** The settings that few players need, which fold away. */
const RARE = ["allow", "in-order", "spare", "topic", "unsolvable", "targets", "seed"];

export function SettingFields(props: {
  settings: Setting[];
  /** Those that have no field here. A puzzle of one's own still clears them. */
  omitted?: Setting[];
  values: Values;
  /** It is shown under the field that it blames. */
  fault?: Fault;
  onChange: (values: Values) => void;
}) {
  const { settings, omitted, values, fault, onChange } = props;
  const change = ({ name, role }: Setting, value?: string) => {
    const isOwnPuzzle = role === "own" && value !== undefined;
    const cleared = settings.filter(({ needs_dealing }) => isOwnPuzzle && needs_dealing);
    onChange({ ...values, ...Object.fromEntries(cleared.map((it) => [it.name])), [name]: value });
  };
  const offered = settings
    .filter((it) => it.label && it.form.kind !== "date" && !omitted?.includes(it))
    .toSorted((a, b) => Number(a.form.kind === "switch") - Number(b.form.kind === "switch"));
  const rare = offered.filter(({ name }) => RARE.includes(name));
  const hasHouseRules = rare.some(({ name }) => name === "allow");
  const [startsOpen] = useState(rare.some(({ name }) => values[name] !== undefined));
  const field = (setting: Setting) => (
    <Fragment key={setting.name}>
      <Field
        setting={setting}
        signed={hasHouseRules}
        value={values[setting.name]}
        onChange={(value) => change(setting, value)}
      />
      {fault?.setting === setting.name && (
        <FormError fault={fault} field={setting.label && say(setting.label)} />
      )}
    </Fragment>
  );
  return (
    <>
      {offered.filter((setting) => !rare.includes(setting)).map(field)}
      {rare.length > 0 && (
        <details class="more" open={startsOpen}>
          <summary>{hasHouseRules ? t("web-settings-more") : t("web-settings-rest")}</summary>
          <div class="settings">{rare.map(field)}</div>
        </details>
      )}
    </>
  );
}

export const optionName = (option: string) => t("web-settings-option", { option });

interface FieldProps {
  setting: Setting;
  /** Whether the game's cards may be negative, or fractions. */
  signed?: boolean;
  /** Names its choices, in place of the words for a player. */
  nameOf?: (choice: string) => string;
  /** Undefined while the setting has its default. */
  value?: string;
  onChange: (value?: string) => void;
}

export function Field({ setting, signed, value, onChange, ...props }: FieldProps) {
  const { name, form, usual } = setting;
  const label = setting.label ? say(setting.label) : "";
  const named = { label, setting: name };
  const typed = {
    ...named,
    value: value ?? "",
    placeholder: name === "targets" ? "1-20" : (usual?.replace("..", "-") ?? t("web-settings-any")),
    onChange: (text: string) => onChange(text.trim() === "" ? undefined : text),
  };
  switch (form.kind) {
    case "switch":
      return (
        <Checkbox {...named} on={value === ""} onChange={(on) => onChange(on ? "" : undefined)} />
      );
    case "signs":
      return <OperatorChoice {...named} value={value ?? usual ?? ""} onChange={onChange} />;
    case "choice": {
      const choices = usual ? form.options : ["", ...form.options];
      const nameOf =
        props.nameOf ??
        (name === "level" ? (level: string) => t("level-title", { level }) : optionName);
      const options = choices.map(
        (choice) => [choice, choice ? nameOf(choice) : t("web-level-any")] as const,
      );
      return <RadioGroup {...typed} options={options} value={value ?? usual ?? ""} />;
    }
    case "choices":
      return (
        <CheckboxGroup
          {...typed}
          separator=","
          options={form.options.map((it) => [it, optionName(it)])}
        />
      );
    case "list":
      return <NumbersField {...typed} signed={signed && name === "numbers"} />;
    default: {
      // A phone's number pad may have no minus.
      const isDigits = form.kind === "number" && !(signed && name === "min");
      return <TextField {...typed} inputMode={isDigits ? "numeric" : "text"} />;
    }
  }
}
