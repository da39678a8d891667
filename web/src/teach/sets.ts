/** The teacher's sets of puzzles, each under its own key. */

import * as v from "valibot";
import { today } from "../format";
import { gameOf, titleOf } from "../games";
import { isTables, presetOf } from "../play/presets";
import { readRecords } from "../storage/records";
import * as store from "../storage/store";
import { readLink } from "../wasm/core";
import type { PuzzleSet } from "../wasm/teach";
import { say, t } from "../words";
import { setAddress } from "./parts";

const SET = "set:";

const Stored = v.object({
  title: v.string(),
  settings: v.string(),
  puzzles: v.array(v.string()),
  made_ms: v.number(),
});

export type KeptSet = v.InferOutput<typeof Stored> & { id: string };

/** The newest first. */
export async function allSets(): Promise<KeptSet[]> {
  const stored = await readRecords(SET, Stored);
  const sets = stored.map(([key, set]) => ({ ...set, id: key.slice(SET.length) }));
  return sets.sort((a, b) => b.made_ms - a.made_ms);
}

export async function readSet(id: string): Promise<KeptSet> {
  const set = (await allSets()).find((set) => set.id === id);
  if (!set) throw new Error(t("web-set-missing"));
  return set;
}

export const saveSet = ({ id, ...set }: KeptSet) => store.write([[SET + id, JSON.stringify(set)]]);

export const deleteSet = (id: string) => store.remove(SET + id);

/** Calls `listener` whenever another tab changes a set. */
export const watchSet = (id: string, listener: (set: KeptSet) => void, signal: AbortSignal) =>
  store.watch(([key, text]) => key === SET + id && listener({ ...JSON.parse(text), id }), signal);

/** Keeps a set, and goes to it. */
export async function openNewSet(set: PuzzleSet): Promise<void> {
  const id = store.newId();
  await saveSet({ ...set, id, made_ms: Date.now() });
  location.assign(setAddress(id));
}

export const gameOfSet = ({ settings }: PuzzleSet) => settings.split("?")[0] as string;

/** A set with no title of its own goes by its preset's, or else by its game's. */
export function titleOfSet({ title, settings }: PuzzleSet): string {
  if (title.trim()) return title.trim();
  const { game, values } = readLink(settings, today());
  const preset = presetOf(gameOf(game), values);
  if (!preset && isTables(gameOf(game), values)) return t("web-presets-tables");
  return preset?.settings ? say(preset.title) : titleOf(game);
}
