/** The worksheet form's stored state, and its conversion to an `Order` for the PDF writer. */

import * as v from "valibot";
import { gameOf, settingOf, titleOf } from "../games";
import { OPERATORS } from "../notation";
import type { Values } from "../routes";
import type { Order } from "../wasm/teach";
import { t } from "../words";

/** Each field that is text, with its label. */
export const LABELS = {
  level: () => t("web-sheet-level"),
  title: () => t("web-sheet-title"),
  count: () => t("web-sheet-count"),
  versions: () => t("web-sheet-versions"),
  ops: () => t("web-sheet-operators"),
  cards: () => t("web-sheet-numbers"),
  min: () => t("web-sheet-lowest"),
  max: () => t("web-sheet-highest"),
  table: () => t("web-sheet-table"),
  whole: () => t("web-sheet-whole"),
  fraction: () => t("web-sheet-fraction"),
  target: () => t("web-sheet-target"),
  length: () => t("web-sheet-length"),
  symbols: () => t("web-sheet-symbols"),
  seed: () => t("web-sheet-seed"),
  allow: () => t("setting-allow"),
  topic: () => t("setting-topic"),
  numbers: () => t("setting-numbers"),
  targets: () => t("setting-targets"),
  "in-order": () => t("setting-in-order"),
  spare: () => t("setting-spare"),
};

export type TextFieldName = keyof typeof LABELS;

/** The fields that only a game with editions has. */
export const EDITION = ["allow", "topic", "numbers", "targets", "in-order", "spare"] as const;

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
  ...EDITION,
  "seed",
] as const;

/** What a field holds if it is ticked. */
export const ON = "on";

const SHEETS = ["24", "countdown", "bulls-clues", "mastermind-clues"] as const;

export const WorksheetForm = v.object({
  game: v.picklist(SHEETS),
  paper: v.picklist(["a4", "letter"]),
  kind: v.optional(v.picklist(["sheet", "deck"]), "sheet"),
  example: v.optional(v.boolean(), false),
  showLevels: v.optional(v.boolean(), false),
  twoSides: v.optional(v.boolean(), false),
  /** The settings of each game that is not chosen now. */
  others: v.optional(v.record(v.string(), v.record(v.string(), v.string())), {}),
  ...v.entriesFromList(Object.keys(LABELS) as TextFieldName[], v.optional(v.string(), "")),
});
export type WorksheetForm = v.InferOutput<typeof WorksheetForm>;

export const BLANK: WorksheetForm = v.parse(WorksheetForm, {
  game: "24",
  paper: "a4",
  ops: OPERATORS.join(""),
});

export const choices = () =>
  ({
    game: [
      ["24", titleOf("24")],
      ["countdown", titleOf("countdown")],
      ["bulls-clues", t("web-sheet-game-bulls")],
      ["mastermind-clues", t("web-sheet-game-mastermind")],
    ],
    kind: [
      ["sheet", t("web-sheet-kind-sheet")],
      ["deck", t("web-sheet-kind-deck")],
    ],
    paper: [
      ["a4", t("web-sheet-paper-a4")],
      ["letter", t("web-sheet-paper-letter")],
    ],
  }) as const;

/** The seed is printed on the sheet for the teacher to retype, so it is kept short. */
export const shortSeed = () => String(Math.floor(Math.random() * 1e9));

/** Whether a game has a setting. */
export const applies = (game: string, name: string) => settingOf(gameOf(game), name) !== undefined;

export const isDeckOf = ({ game, kind }: WorksheetForm) =>
  kind === "deck" && applies(game, "cards");

/** `chosenSeed` is used if the form has no seed. */
export function orderOf(form: WorksheetForm, chosenSeed: string): Order {
  const { game, paper, title, example, showLevels, twoSides } = form;
  const typed = (name: TextFieldName) => form[name].trim() || null;
  const names = (Object.keys(LABELS) as TextFieldName[]).filter(
    (name) => applies(game, name) && name !== "seed" && (typed(name) || name === "ops"),
  );
  const deck = isDeckOf(form);
  return {
    set: null,
    game,
    paper,
    title: deck ? "" : title,
    count: typed("count"),
    versions: deck ? null : typed("versions"),
    seed: typed("seed") ?? chosenSeed,
    deck,
    example,
    show_levels: showLevels,
    two_sides: twoSides,
    values: Object.fromEntries(names.map((name) => [name, form[name]])),
  };
}

/** The fields that a preset fills, as a game's settings and back. */
const PRESET_FIELDS = FOLDED.filter((name) => name !== "seed");

export const valuesOf = (form: WorksheetForm): Values =>
  Object.fromEntries(
    PRESET_FIELDS.filter((name) => form[name]).map((name) => [
      name,
      form[name] === ON ? "" : form[name],
    ]),
  );

export const fieldsOf = (values: Values): Partial<WorksheetForm> =>
  Object.fromEntries(
    PRESET_FIELDS.map((name) => [name, values[name] === "" ? ON : (values[name] ?? BLANK[name])]),
  );

/** The fields that mean something else in each game: 24's presets make no sense in Countdown. */
const GAME_FIELDS = [...PRESET_FIELDS, "length", "symbols"] as const;

/** The changes that choose another game, with the settings that it had last. */
export function switchTo(game: WorksheetForm["game"], form: WorksheetForm): Partial<WorksheetForm> {
  const fieldsIn = (source: WorksheetForm) =>
    Object.fromEntries(GAME_FIELDS.map((name) => [name, source[name]]));
  const others = { ...form.others, [form.game]: fieldsIn(form) };
  return { ...fieldsIn(BLANK), ...others[game], game, others };
}
