import { Download } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { useWork } from "../engine";
import { Queue } from "../engine/queue";
import type { WorksheetJobs } from "../engine/worksheet-worker";
import { gameOf, optionsOf, settingOf } from "../games";
import { useForm } from "../storage/form";
import { capital, OPERATORS } from "../text";
import { Busy } from "../ui/busy";
import { download } from "../ui/download";
import { Choice, OperatorChoice, Refusal, TextField } from "../ui/fields";
import { Guarded } from "../ui/taps";
import { useTitle } from "../ui/title";
import type { Order } from "../wasm/worksheet";

const printer = new Queue<WorksheetJobs>(
  () => new Worker(new URL("../engine/worksheet-worker.ts", import.meta.url), { type: "module" }),
);

/** Each field that is text, with its label. */
const LABELS = {
  level: "Level",
  title: "Title",
  count: "Puzzles",
  versions: "Versions",
  ops: "Operators",
  cards: "Numbers",
  max: "Highest",
  target: "Target",
  length: "Length",
  symbols: "Symbols",
  seed: "Seed",
};

type Typed = keyof typeof LABELS;

/** The fields in the section that folds away. */
const FOLDED = ["ops", "cards", "max", "target", "seed"] as const;

const SHEETS = ["24", "countdown", "bulls-clues", "mastermind-clues"] as const;

const Form = v.object({
  game: v.picklist(SHEETS),
  paper: v.picklist(["a4", "letter"]),
  ...v.entriesFromList(Object.keys(LABELS) as Typed[], v.optional(v.string(), "")),
});
type Form = v.InferOutput<typeof Form>;

const BLANK: Form = {
  game: "24",
  paper: "a4",
  level: "",
  ops: OPERATORS.join(""),
  cards: "",
  max: "",
  target: "",
  length: "",
  symbols: "",
  count: "",
  versions: "",
  title: "",
  seed: "",
};

/** The puzzles on a page. */
const USUAL_COUNT = { "24": 8, countdown: 6, "bulls-clues": 4, "mastermind-clues": 4 };

const CHOICES = {
  game: [
    ["24", "24"],
    ["countdown", "Countdown"],
    ["bulls-clues", "Bulls"],
    ["mastermind-clues", "Mastermind"],
  ],
  paper: [
    ["a4", "A4"],
    ["letter", "Letter"],
  ],
} as const;

/** It is printed to be typed again, so it is kept short. */
const shortSeed = () => String(Math.floor(Math.random() * 1e9));

const fileName = ({ game, seed }: Order) => `fourfold-${game}-${seed}.pdf`;

/** The form keeps what was typed for other games, and leaves it out of this one's. */
const applies = (game: string, name: string) => settingOf(gameOf(game), name) !== undefined;

function orderOf({ game, paper, title, ops, ...typed }: Form): Order {
  const filled = Object.entries(typed).filter(([, text]) => text.trim() !== "");
  const { count = null, versions = null, seed, ...values } = Object.fromEntries(filled);
  const settings = Object.entries({ ...values, ops });
  const sheet = { game, paper, title, count, versions, seed: seed?.trim() ?? shortSeed() };
  return { ...sheet, values: Object.fromEntries(settings.filter(([name]) => applies(game, name))) };
}

export function Worksheets() {
  useTitle("Worksheets");
  const [form, change] = useForm("worksheet", Form, BLANK);
  // An order outlasts the reload that a new release may need.
  const [asked, setAsked] = useState<Order | undefined>(history.state?.order);
  const [share, setShare] = useState(0);
  const { value, error, busy } = useWork(
    asked,
    asked && ((signal) => printer.run("worksheet", [asked], signal, setShare)),
  );
  useEffect(() => history.replaceState(busy ? { order: asked } : null, ""), [asked, busy]);
  useEffect(() => {
    if (asked && value) download(fileName(asked), "application/pdf", new Uint8Array(value));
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
    label: LABELS[name],
    value: form[name],
    onChange: (text: string) => change({ [name]: text }),
  });
  const order = () => {
    if (busy) return;
    setShare(0);
    setAsked(orderOf(form));
  };
  const target = isCode ? "" : form.target.trim();

  return (
    <div class="page" data-game={form.game}>
      <h1>Worksheets</h1>
      <div class="columns">
        <form>
          <Choice
            label="Game"
            options={CHOICES.game}
            value={form.game}
            onChange={(game) => change({ game })}
          />
          <Choice
            options={levels.map((level) => [level, capital(level || "rising")])}
            {...field("level")}
          />
          <TextField placeholder="Optional" {...field("title")} />
          {isCode && (
            <div class="row">
              <TextField inputMode="numeric" placeholder={usual("length")} {...field("length")} />
              <TextField inputMode="numeric" placeholder={usual("symbols")} {...field("symbols")} />
            </div>
          )}
          <div class="row">
            <TextField
              inputMode="numeric"
              placeholder={`${USUAL_COUNT[form.game]}`}
              {...field("count")}
            />
            <TextField inputMode="numeric" placeholder="1" {...field("versions")} />
            <Choice
              label="Paper"
              options={CHOICES.paper}
              value={form.paper}
              onChange={(paper) => change({ paper })}
            />
          </div>
          <details class="more" open={startsOpen}>
            <summary>{isCode ? "The seed" : "Younger classes, and the seed"}</summary>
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
                </>
              )}
              <TextField
                inputMode="numeric"
                placeholder="New each time"
                {...field("seed")}
                label="Seed, to make a sheet again"
              />
            </div>
          </details>
          {inForce.length > 0 && (
            <p class="reminder small">
              In force: {inForce.map((name) => `${LABELS[name]} ${form[name]}`).join(", ")}
              <button
                type="button"
                class="button"
                onClick={() =>
                  change(Object.fromEntries(FOLDED.map((name) => [name, BLANK[name]])))
                }
              >
                Reset
              </button>
            </p>
          )}
          <Guarded type="submit" class="button primary" onPress={order}>
            <Download size={20} />
            Download the PDF
          </Guarded>
          <div role="status">
            {busy && (
              <Busy share={share} onCancel={() => setAsked(undefined)}>
                Dealing
              </Busy>
            )}
            {error && <Refusal fault={error} field={LABELS[error.setting as Typed]} />}
            {asked && value && <p>Made {fileName(asked)}.</p>}
          </div>
        </form>
        <section class="card fold" aria-labelledby="sheet">
          <h2 id="sheet">A sheet of {target ? `“Make ${target}”` : game.title} to print</h2>
          <p>
            Each puzzle has room to work, and the answer key has pages of its own. Versions hold
            different puzzles of matched difficulty, so that neighbours cannot copy.
          </p>
          <Sketch
            tiles={Number(usual(isCode ? "length" : "cards"))}
            puzzles={USUAL_COUNT[form.game]}
          />
        </section>
      </div>
    </div>
  );
}

/** A drawing of a page, for its looks alone. */
function Sketch({ tiles, puzzles }: { tiles: number; puzzles: number }) {
  return (
    <div class="sketch" aria-hidden="true">
      {Array.from({ length: puzzles }, (_, puzzle) => (
        <div key={puzzle}>
          {Array.from({ length: tiles }, (_, tile) => (
            <span key={tile} />
          ))}
        </div>
      ))}
    </div>
  );
}
