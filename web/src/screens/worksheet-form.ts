/** The worksheet form as it is kept, and the order that it makes. */

import * as v from "valibot";
import { gameOf, settingOf } from "../games";
import type { Values } from "../routes";
import { OPERATORS } from "../text";
import type { Order } from "../wasm/worksheet";

/** Each field that is text, with its label. */
export const LABELS = {
  level: "Level",
  title: "Title",
  count: "Puzzles",
  versions: "Versions",
  ops: "Operators",
  cards: "Numbers",
  min: "Lowest",
  max: "Highest",
  table: "Times table",
  whole: "Whole steps only",
  fraction: "Needs a fraction",
  target: "Target",
  length: "Length",
  symbols: "Symbols",
  seed: "Seed",
};

export type Typed = keyof typeof LABELS;

/** The fields in the section that folds away. */
export const FOLDED = [
  "ops",
  "cards",
  "min",
  "max",
  "target",
  "table",
  "whole",
  "fraction",
  "seed",
] as const;

/** What a field holds if it is ticked. */
export const ON = "on";

const SHEETS = ["24", "countdown", "bulls-clues", "mastermind-clues"] as const;

export const Form = v.object({
  game: v.picklist(SHEETS),
  paper: v.picklist(["a4", "letter"]),
  kind: v.optional(v.picklist(["sheet", "deck"]), "sheet"),
  example: v.optional(v.boolean(), false),
  showLevels: v.optional(v.boolean(), false),
  ...v.entriesFromList(Object.keys(LABELS) as Typed[], v.optional(v.string(), "")),
});
export type Form = v.InferOutput<typeof Form>;

export const BLANK: Form = v.parse(Form, { game: "24", paper: "a4", ops: OPERATORS.join("") });

export const CHOICES = {
  game: [
    ["24", "24"],
    ["countdown", "Countdown"],
    ["bulls-clues", "Bulls"],
    ["mastermind-clues", "Mastermind"],
  ],
  kind: [
    ["sheet", "A worksheet"],
    ["deck", "Cards to cut out"],
  ],
  paper: [
    ["a4", "A4"],
    ["letter", "Letter"],
  ],
} as const;

/** It is printed to be typed again, so it is kept short. */
export const shortSeed = () => String(Math.floor(Math.random() * 1e9));

export const fileName = ({ game, seed }: Order) => `fourfold-${game}-${seed}.pdf`;

/** The form keeps what was typed for other games, and leaves it out of this one's. */
export const applies = (game: string, name: string) => settingOf(gameOf(game), name) !== undefined;

export const isDeckOf = ({ game, kind }: Form) => kind === "deck" && applies(game, "cards");

/** `chosenSeed` serves if none is typed. */
export function orderOf(form: Form, chosenSeed: string): Order {
  const { game, paper, title, example, showLevels } = form;
  const typed = (name: Typed) => form[name].trim() || null;
  const names = (Object.keys(LABELS) as Typed[]).filter(
    (name) => applies(game, name) && name !== "seed" && (typed(name) || name === "ops"),
  );
  const deck = isDeckOf(form);
  return {
    game,
    paper,
    title: deck ? "" : title,
    count: typed("count"),
    versions: deck ? null : typed("versions"),
    seed: typed("seed") ?? chosenSeed,
    deck,
    example,
    show_levels: showLevels,
    values: Object.fromEntries(names.map((name) => [name, form[name]])),
  };
}

/** The fields that a preset fills, as a game's settings and back. */
const PRESET_FIELDS = FOLDED.filter((name) => name !== "seed");

export const valuesOf = (form: Form): Values =>
  Object.fromEntries(
    PRESET_FIELDS.filter((name) => form[name]).map((name) => [name, form[name].replace(ON, "")]),
  );

export const fieldsOf = (values: Values): Partial<Form> =>
  Object.fromEntries(
    PRESET_FIELDS.map((name) => [name, values[name] === "" ? ON : (values[name] ?? BLANK[name])]),
  );
