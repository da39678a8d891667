/** Games in progress, and those just finished: one for each address. */

import * as v from "valibot";
import type { View } from "../wasm/core";
import { isConnected } from "./database";
import * as store from "./store";

const GAME = "game:";
const KEEP_FINISHED_MS = 7 * 24 * 60 * 60 * 1000;

/** What the player has jotted on a board. The core knows nothing of it. */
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

export function stageOf({ phase, round, sprint, place }: View): Saved["stage"] {
  if (phase !== "over" && (sprint || place)) return "under way";
  if (phase !== "playing") return "finished";
  return round?.moves.length ? "under way" : "opened";
}

/** The game saved for an address, and its round's line if that is recorded. It throws if damaged. */
export async function loadGame(address: string): Promise<[Saved?, string?]> {
  const readOne = async (key: string) => (await store.read(key)).found.get(key);
  const text = await readOne(GAME + address);
  if (text === undefined) return [];
  const saved = parse(text);
  return [saved, await readOne(store.HISTORY + saved.id)];
}

/** Saves a game, together with its round's `line` if it has just ended. */
export async function saveGame(address: string, saved: Saved, line?: string) {
  // An untouched game must not wait to take the place of one that cannot be read just now.
  if (saved.stage === "opened" && !isConnected()) return "kept";
  const game: [string, string] = [GAME + address, JSON.stringify(saved)];
  return store.write(line ? [[store.HISTORY + saved.id, line], game] : [game]);
}

/** Calls `listener` whenever another tab saves the game at an address. */
export function watchGame(address: string, listener: (saved: Saved) => void, signal: AbortSignal) {
  store.watch(([key, text]) => key === GAME + address && listener(parse(text)), signal);
}

/** Every readable saved game with its address, the latest first. */
export async function savedGames(): Promise<{ address: string; saved: Saved }[]> {
  const games = [...(await store.read(GAME)).found].flatMap(([key, text]) => {
    try {
      return [{ address: key.slice(GAME.length), saved: parse(text) }];
    } catch {
      return [];
    }
  });
  return games.sort((a, b) => b.saved.touched_ms - a.saved.touched_ms);
}

/** The history has the finished ones, and a game with no moves has nothing to lose. */
export async function forgetOldGames(): Promise<void> {
  for (const { address, saved } of await savedGames()) {
    const isOld = Date.now() - saved.touched_ms > KEEP_FINISHED_MS;
    if (isOld && saved.stage !== "under way") void store.remove(GAME + address);
  }
}
