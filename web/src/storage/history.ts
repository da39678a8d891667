/** Finished games, as lines of the command line's history: one part for each game or import. */

import { engine } from "../engine";
import type { Merge } from "../wasm/core";
import { t } from "../words";
import { firstHistoryIsRead } from "./first-format";
import * as store from "./store";

interface History {
  /** Oldest first. The core joins them, and counts no game twice. */
  parts: string[];
  /** False if some games cannot be read just now. */
  whole: boolean;
}

export async function readHistory(): Promise<History> {
  const { found, whole } = await store.read(store.HISTORY);
  const parts = [...found].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, text]) => text);
  return { parts, whole: whole && firstHistoryIsRead() };
}

/** The parts of the history that may hold a game of a date. */
export const partsOfDate = async (date: string) =>
  (await readHistory()).parts.filter((part) => part.includes(date));

/** Adds the lines of a file that the history lacks, unless a reload would lose them. */
export async function importHistory(file: string): Promise<Merge> {
  const merge = await engine.run("merge", [(await readHistory()).parts, file]);
  if (merge.text === "") return merge;
  const key = store.HISTORY + store.newId();
  const outcome = await store.write([[key, merge.text]]);
  if (outcome !== "kept") {
    await store.remove(key);
    throw new Error(t("web-storage-import-refused", { cause: outcome }));
  }
  requestPersistence();
  return merge;
}

let hasAsked = false;

/** Asks the browser not to clear the games when it runs short of room. It may ask the player. */
export function requestPersistence(): void {
  // Plain HTTP has no `navigator.storage`.
  if (!hasAsked) void navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

export const isPersisted = async () =>
  (await navigator.storage?.persisted?.().catch(() => {})) === true;
