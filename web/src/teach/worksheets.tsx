/** Worksheets that are dealt straight to paper, in any number and in matched versions. */

import { useState } from "preact/hooks";
import { gameOf, optionsOf, settingOf } from "../games";
import { isOfPresets, Presets } from "../play/presets";
import { Field, optionName } from "../play/settings";
import { SetupLink } from "../play/setup-link";
import { addressOf } from "../routes";
import { useForm } from "../storage/form";
import { Checkbox, OperatorChoice, RadioGroup, TextField } from "../ui/fields";
import { list, t } from "../words";
import { KindChoice, PaperChoice, PaperPage, SheetOptions } from "./paper";
import { TEACH } from "./parts";
import {
  applies,
  BLANK,
  choices,
  EDITION,
  FOLDED,
  fieldsOf,
  isDeckOf,
  LABELS,
  ON,
  orderOf,
  shortSeed,
  switchTo,
  type TextFieldName,
  valuesOf,
  WorksheetForm,
} from "./worksheet-form";

export function Worksheets() {
  const [form, change] = useForm("worksheet", WorksheetForm, BLANK);
  // The preview and the download share this seed. A new one is drawn after each download.
  const [seed, setSeed] = useState(shortSeed);
  const inForce = FOLDED.filter(
    (name) => applies(form.game, name) && form[name].trim() !== BLANK[name],
  );
  const isCode = applies(form.game, "length");
  const [startsOpen] = useState(inForce.length > 0);

  const game = gameOf(form.game);
  const usual = (name: string) => settingOf(game, name)?.usual?.replace("..", "-") ?? "";
  const levels = ["", ...optionsOf(settingOf(game, "level"))];
  const field = (name: TextFieldName) => ({
    label: LABELS[name](),
    setting: name,
    value: form[name],
    onChange: (text: string) => change({ [name]: text }),
  });
  const describe = (name: TextFieldName) => {
    const isWorded = name === "allow" || name === "topic";
    const value = isWorded ? list("list-and", form[name].split(",").map(optionName)) : form[name];
    return t("web-sheet-setting", { label: LABELS[name](), value });
  };
  const edition = (name: (typeof EDITION)[number]) => {
    const setting = settingOf(game, name);
    return (
      setting && (
        <Field
          signed
          key={name}
          setting={setting}
          value={valuesOf(form)[name]}
          onChange={(value) => change({ [name]: value === "" ? ON : (value ?? "") })}
        />
      )
    );
  };
  const isDeck = isDeckOf(form);
  const tick = (name: "whole" | "fraction") =>
    settingOf(game, name)?.label && (
      <Checkbox
        label={LABELS[name]()}
        setting={name}
        on={form[name] === ON}
        onChange={(on) => change({ [name]: on ? ON : "" })}
      />
    );

  return (
    <PaperPage
      back={TEACH}
      heading={t("web-sheet-heading")}
      order={orderOf(form, seed)}
      onMade={() => setSeed(shortSeed())}
    >
      <RadioGroup
        label={t("web-sheet-game")}
        options={choices().game}
        value={form.game}
        onChange={(game) => change(switchTo(game, form))}
      />
      <KindChoice form={form} change={change} />
      <Presets
        game={game}
        values={valuesOf(form)}
        onChoose={(values) => change(fieldsOf(values))}
      />
      <RadioGroup
        options={levels.map((level) => [
          level,
          level ? t("level-title", { level }) : t("web-sheet-level-rising"),
        ])}
        {...field("level")}
      />
      {!isDeck && <TextField placeholder={t("web-sheet-title-placeholder")} {...field("title")} />}
      {isCode && (
        <div class="row">
          <TextField inputMode="numeric" placeholder={usual("length")} {...field("length")} />
          <TextField inputMode="numeric" placeholder={usual("symbols")} {...field("symbols")} />
        </div>
      )}
      <div class="row">
        <TextField
          inputMode="numeric"
          placeholder={t("web-sheet-count-placeholder")}
          {...field("count")}
        />
        {!isDeck && <TextField inputMode="numeric" placeholder="1" {...field("versions")} />}
        <PaperChoice form={form} change={change} />
      </div>
      {!isDeck && !isCode && (
        <Checkbox
          label={t("web-sheet-example")}
          on={form.example}
          onChange={(example) => change({ example })}
        />
      )}
      {!isDeck && <SheetOptions form={form} change={change} />}
      <details class="more" open={startsOpen}>
        <summary>{isCode ? t("web-sheet-more-seed") : t("web-sheet-more")}</summary>
        <div>
          {!isCode && (
            <>
              <OperatorChoice {...field("ops")} />
              <div class="row">
                <TextField inputMode="numeric" placeholder={usual("cards")} {...field("cards")} />
                <TextField inputMode="numeric" placeholder={usual("max")} {...field("max")} />
                <TextField placeholder={usual("target")} {...field("target")} />
              </div>
              <div class="row">
                <TextField placeholder={usual("min")} {...field("min")} />
                {!isOfPresets(game, { name: "table" }) && (
                  <TextField placeholder={t("web-sheet-table-placeholder")} {...field("table")} />
                )}
              </div>
              {tick("whole")}
              {tick("fraction")}
              {applies(form.game, "allow") && EDITION.map(edition)}
            </>
          )}
          <TextField
            inputMode="numeric"
            placeholder={t("web-sheet-seed-placeholder")}
            {...field("seed")}
            label={t("web-sheet-seed-label")}
          />
        </div>
      </details>
      <SetupLink address={addressOf(form.game, orderOf(form, seed).values)} />
      {inForce.length > 0 && (
        <p class="reminder small">
          {t("web-sheet-in-force", { settings: list("list-commas", inForce.map(describe)) })}
          <button
            type="button"
            class="button"
            onClick={() => change(Object.fromEntries(FOLDED.map((name) => [name, BLANK[name]])))}
          >
            {t("web-sheet-reset")}
          </button>
        </p>
      )}
    </PaperPage>
  );
}
