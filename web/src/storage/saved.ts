/** Games in progress, and those just finished: one for each address. */

import * as v from "valibot";
import type { View } from "../wasm/core";
import * as store from "./store";

const GAME = "game:";
/** For a game begun while the one at its address could not be read, and so must not be replaced. */
const STAND_IN = `${GAME}stand-in:`;
const KEEP_FINISHED_MS = 7 * 24 * 60 * 60 * 1000;

/** The player's notes on a board. The core does not see them. */
export const Notes = v.object({
  /** The guess or the operators being typed. */
  draft: v.optional(v.string(), ""),
  marks: v.optional(v.record(v.string(), v.picklist(["out", "in"])), () => ({})),
  /** For each step, the places of the two tiles that were tapped, round its operator: `c/b`. */
  taps: v.optional(v.array(v.string()), () => []),
});

export type Notes = v.InferOutput<typeof Notes>;

export const noNotes = () => v.parse(Notes, {});

const Saved = v.object({
  /** The key of the round's line in the history. */
  id: v.string(),
  /** The sitting, as the core saves it. */
  save: v.string(),
  stage: v.picklist(["opened", "under way", "finished"]),
  touched_ms: v.number(),
  notes: Notes,
});

export type Saved = v.InferOutput<typeof Saved>;

const parse = (text: string) => v.parse(Saved, JSON.parse(text));

export function stageOf({ phase, round, sprint, place, five }: View): Saved["stage"] {
  const isRun = five ? place?.[0] !== 1 || phase !== "playing" : sprint || place;
  if (phase !== "over" && isRun) return "under way";
  if (phase !== "playing") return "finished";
  return round?.moves.length ? "under way" : "opened";
}

export const keyOf = (address: string) => GAME + address;

/** The game to resume at an address, if any, and the key to save it under. It throws if damaged. */
export async function loadGame(address: string): Promise<{ key: string; saved?: Saved }> {
  const [own, standIn] = (await Promise.all(
    [keyOf(address), STAND_IN + address].map(async (key) => {
      const { found, whole } = await store.read(key);
      const text = found.get(key);
      return { key, saved: text === undefined ? undefined : parse(text), whole };
    }),
  )) as [Slot, Slot];
  if (!own.saved) return own.whole && !standIn.saved ? own : standIn;
  return standIn.saved?.stage === "under way" && own.saved.stage !== "under way" ? standIn : own;
}

type Slot = { key: string; saved?: Saved; whole: boolean };

/** The line of the history for the round with this id, if it has one. */
export const recordOf = (id: string) => store.readOne(store.HISTORY + id);

/** Saves a game, together with its round's `line` if it has just ended. */
export function saveGame(key: string, saved: Saved, line?: string): Promise<store.Outcome> {
  const game: [string, string] = [key, JSON.stringify(saved)];
  return store.write(line ? [[store.HISTORY + saved.id, line], game] : [game]);
}

/** Calls `listener` whenever another tab saves a game under the `key` of the moment. */
export function watchGame(
  key: () => string,
  listener: (saved: Saved) => void,
  signal: AbortSignal,
) {
  store.watch(([changed, text]) => changed === key() && listener(parse(text)), signal);
}

/** Every readable saved game, the latest first. */
export async function savedGames(): Promise<{ key: string; address: string; saved: Saved }[]> {
  const games = [...(await store.read(GAME)).found].flatMap(([key, text]) => {
    const address = key.slice((key.startsWith(STAND_IN) ? STAND_IN : GAME).length);
    try {
      return [{ key, address, saved: parse(text) }];
    } catch {
      return [];
    }
  });
  return games.sort((a, b) => b.saved.touched_ms - a.saved.touched_ms);
}

/** The history has the finished ones, and a game with no moves has nothing to lose. */
export async function forgetOldGames(): Promise<void> {
  for (const { key, saved } of await savedGames()) {
    const isOld = Date.now() - saved.touched_ms > KEEP_FINISHED_MS;
    if (isOld && saved.stage !== "under way") void store.remove(key);
  }
}
