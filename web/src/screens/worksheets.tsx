import { Download } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { useAsync } from "../engine";
import { worksheetQueue } from "../engine/worksheet-queue";
import { gameOf, optionsOf, settingOf } from "../games";
import { Presets } from "../play/presets";
import { Field, optionName } from "../play/settings";
import { SetupLink } from "../play/setup-link";
import { addressOf } from "../routes";
import { useForm } from "../storage/form";
import { Busy } from "../ui/busy";
import { download } from "../ui/download";
import { Checkbox, FormError, OperatorChoice, RadioGroup, TextField } from "../ui/fields";
import { GuardedButton } from "../ui/taps";
import { useTitle } from "../ui/title";
import type { Order } from "../wasm/worksheet";
import { list, t } from "../words";
import {
  applies,
  BLANK,
  choices,
  EDITION,
  FOLDED,
  fieldsOf,
  fileName,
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
import { Preview } from "./worksheet-preview";

export function Worksheets() {
  useTitle(t("web-sheet-heading"));
  const [form, change] = useForm("worksheet", WorksheetForm, BLANK);
  // The order is kept in the history state, in case a new release forces a reload.
  const [asked, setAsked] = useState<Order | undefined>(history.state?.order);
  // The preview and the download share this seed. A new one is drawn after each download.
  const [seed, setSeed] = useState(shortSeed);
  const [share, setShare] = useState(0);
  const { value, error, busy } = useAsync(
    asked,
    asked && ((signal) => worksheetQueue.run("worksheet", [asked], signal, setShare)),
  );
  useEffect(() => history.replaceState(busy ? { order: asked } : null, ""), [asked, busy]);
  useEffect(() => {
    if (!asked || !value) return;
    download(fileName(asked), "application/pdf", new Uint8Array(value));
    setSeed(shortSeed());
  }, [value]);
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
  const order = () => {
    if (busy) return;
    setShare(0);
    setAsked(orderOf(form, seed));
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
    <div class="page" data-game={form.game}>
      <h1>{t("web-sheet-heading")}</h1>
      <div class="columns">
        <form onInput={() => error && setAsked(undefined)}>
          <RadioGroup
            label={t("web-sheet-game")}
            options={choices().game}
            value={form.game}
            onChange={(game) => change(switchTo(game, form))}
          />
          {!isCode && (
            <RadioGroup
              label={t("web-sheet-kind")}
              options={choices().kind}
              value={form.kind}
              onChange={(kind) => change({ kind })}
            />
          )}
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
          {!isDeck && (
            <TextField placeholder={t("web-sheet-title-placeholder")} {...field("title")} />
          )}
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
            <RadioGroup
              label={t("web-sheet-paper")}
              options={choices().paper}
              value={form.paper}
              onChange={(paper) => change({ paper })}
            />
          </div>
          {!isDeck && !isCode && (
            <Checkbox
              label={t("web-sheet-example")}
              on={form.example}
              onChange={(example) => change({ example })}
            />
          )}
          {!isDeck && (
            <Checkbox
              label={t("web-sheet-show-levels")}
              on={form.showLevels}
              onChange={(showLevels) => change({ showLevels })}
            />
          )}
          <details class="more" open={startsOpen}>
            <summary>{isCode ? t("web-sheet-more-seed") : t("web-sheet-more")}</summary>
            <div>
              {!isCode && (
                <>
                  <OperatorChoice {...field("ops")} />
                  <div class="row">
                    <TextField
                      inputMode="numeric"
                      placeholder={usual("cards")}
                      {...field("cards")}
                    />
                    <TextField inputMode="numeric" placeholder={usual("max")} {...field("max")} />
                    <TextField placeholder={usual("target")} {...field("target")} />
                  </div>
                  <div class="row">
                    <TextField placeholder={usual("min")} {...field("min")} />
                    <TextField placeholder={t("web-sheet-table-placeholder")} {...field("table")} />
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
                onClick={() =>
                  change(Object.fromEntries(FOLDED.map((name) => [name, BLANK[name]])))
                }
              >
                {t("web-sheet-reset")}
              </button>
            </p>
          )}
          <GuardedButton type="submit" class="button primary" onPress={order}>
            <Download size={20} />
            {t("web-sheet-download")}
          </GuardedButton>
          <div role="status">
            {busy && (
              <Busy share={share} onCancel={() => setAsked(undefined)}>
                {t("web-sheet-busy")}
              </Busy>
            )}
            {error && (
              <FormError fault={error} field={LABELS[error.setting as TextFieldName]?.()} />
            )}
            {asked && value && <p>{t("web-sheet-made", { file: fileName(asked) })}</p>}
          </div>
        </form>
        <section class="card fold" aria-labelledby="sheet">
          <h2 id="sheet">{t("web-sheet-preview")}</h2>
          <p>{isDeck ? t("web-sheet-about-deck") : t("web-sheet-about")}</p>
          <Preview order={orderOf(form, seed)} />
        </section>
      </div>
    </div>
  );
}
