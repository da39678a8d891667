import { Download } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { useWork } from "../engine";
import { gameOf, optionsOf, settingOf } from "../games";
import { Presets } from "../play/presets";
import { useForm } from "../storage/form";
import { Busy } from "../ui/busy";
import { download } from "../ui/download";
import { Choice, OperatorChoice, Refusal, TextField, Tick } from "../ui/fields";
import { Guarded } from "../ui/taps";
import { useTitle } from "../ui/title";
import type { Order } from "../wasm/worksheet";
import { list, t } from "../words";
import {
  applies,
  BLANK,
  choices,
  FOLDED,
  Form,
  fieldsOf,
  fileName,
  isDeckOf,
  LABELS,
  ON,
  orderOf,
  shortSeed,
  type Typed,
  valuesOf,
} from "./worksheet-form";
import { Preview, printer } from "./worksheet-preview";

export function Worksheets() {
  useTitle(t("web-sheet-heading"));
  const [form, change] = useForm("worksheet", Form, BLANK);
  // An order outlasts the reload that a new release may need.
  const [asked, setAsked] = useState<Order | undefined>(history.state?.order);
  // The page on show is the one that is downloaded, and then another takes its place.
  const [seed, setSeed] = useState(shortSeed);
  const [share, setShare] = useState(0);
  const { value, error, busy } = useWork(
    asked,
    asked && ((signal) => printer.run("worksheet", [asked], signal, setShare)),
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
  const field = (name: Typed) => ({
    label: LABELS[name](),
    value: form[name],
    onChange: (text: string) => change({ [name]: text }),
  });
  const describe = (name: Typed) =>
    t("web-sheet-setting", { label: LABELS[name](), value: form[name] });
  const order = () => {
    if (busy) return;
    setShare(0);
    setAsked(orderOf(form, seed));
  };
  const isDeck = isDeckOf(form);
  const tick = (name: "whole" | "fraction") =>
    settingOf(game, name)?.label && (
      <Tick
        label={LABELS[name]()}
        on={form[name] === ON}
        onChange={(on) => change({ [name]: on ? ON : "" })}
      />
    );

  return (
    <div class="page" data-game={form.game}>
      <h1>{t("web-sheet-heading")}</h1>
      <div class="columns">
        <form>
          <Choice
            label={t("web-sheet-game")}
            options={choices().game}
            value={form.game}
            onChange={(game) => change({ game })}
          />
          {!isCode && (
            <Choice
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
          <Choice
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
            <Choice
              label={t("web-sheet-paper")}
              options={choices().paper}
              value={form.paper}
              onChange={(paper) => change({ paper })}
            />
          </div>
          {!isDeck && !isCode && (
            <Tick
              label={t("web-sheet-example")}
              on={form.example}
              onChange={(example) => change({ example })}
            />
          )}
          {!isDeck && (
            <Tick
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
                    <TextField inputMode="numeric" placeholder={usual("min")} {...field("min")} />
                    <TextField
                      inputMode="numeric"
                      placeholder={t("web-sheet-table-placeholder")}
                      {...field("table")}
                    />
                  </div>
                  {tick("whole")}
                  {tick("fraction")}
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
          <Guarded type="submit" class="button primary" onPress={order}>
            <Download size={20} />
            {t("web-sheet-download")}
          </Guarded>
          <div role="status">
            {busy && (
              <Busy share={share} onCancel={() => setAsked(undefined)}>
                {t("web-sheet-busy")}
              </Busy>
            )}
            {error && <Refusal fault={error} field={LABELS[error.setting as Typed]?.()} />}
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
