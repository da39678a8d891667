/**
 * Moves what storage format 1 holds into the store. An entry is removed only once the store has it,
 * so a move that is cut short or refused is taken up on the next visit.
 */

import { openDB } from "idb";
import * as v from "valibot";
import { randomSeed } from "../seed";
import { notify } from "../ui/messages";
import { Sitting } from "../wasm/core";
import { t } from "../words";
import { type Entry, withTimeout } from "./database";
import * as local from "./local";
import { keyOf, loadGame, Notes, recordOf, type Saved, saveGame, stageOf } from "./saved";
import * as store from "./store";

const GAME = "fourfold:1:game:";
const HISTORY = "fourfold:1:history:";
const [DATABASE, LINES] = ["fourfold", "history"];

/** What the core does not read of a saved game. */
const FirstSave = v.looseObject({
  id: v.string(),
  touched_ms: v.number(),
  round: v.object({ moves: v.array(v.string()) }),
});

let isRead = false;

/** False if the first format's database may hold games that could not be read. */
export const firstHistoryIsRead = () => isRead;

/** Only saved games wait for the `core` to load. */
export async function upgradeFirstFormat(core: Promise<void>): Promise<void> {
  await withTimeout(moveDatabase);
  const parts = local.entriesAfter(HISTORY);
  if (await keepParts(parts)) {
    for (const [id] of parts) local.remove(HISTORY + id);
  }
  if (local.entriesAfter(GAME).length === 0) return;
  await core;
  await Promise.all(local.entriesAfter(GAME).map(([address, text]) => moveGame(address, text)));
}

/** Stores parts of the history under their own keys. Returns whether all were stored durably. */
async function keepParts(parts: Entry[]): Promise<boolean> {
  if (parts.length === 0) return true;
  const { found } = await store.read(store.HISTORY);
  const keyed = parts.map(([id, text]): Entry => [store.HISTORY + id, text]);
  const outcome = await store.write(keyed.filter(([key]) => !found.has(key)));
  return outcome === "kept" && !store.hasUnsaved();
}

async function moveDatabase(): Promise<void> {
  let isAbsent = false;
  const database = await openDB(DATABASE, undefined, {
    // To open one that is not there would create it.
    upgrade(_database, _from, _to, transaction) {
      isAbsent = true;
      transaction.done.catch(() => {});
      transaction.abort();
    },
  }).catch((error) => (isAbsent ? undefined : Promise.reject(error)));
  if (database?.objectStoreNames.contains(LINES)) {
    const { store: lines } = database.transaction(LINES);
    const [ids, texts] = await Promise.all([lines.getAllKeys(), lines.getAll()]);
    if (await keepParts(ids.map((id, at) => [String(id), texts[at]]))) {
      const { store: lines, done } = database.transaction(LINES, "readwrite");
      await Promise.all([...ids.map((id) => lines.delete(id)), done]);
    }
  }
  isRead = true;
  database?.close();
}

async function moveGame(firstAddress: string, text: string): Promise<void> {
  let game: [address: string, saved: Saved];
  try {
    game = await upgraded(firstAddress, text);
  } catch {
    notify("damage", t("web-storage-old-game-damaged"));
    return local.remove(GAME + firstAddress);
  }
  const [address, saved] = game;
  const { key, saved: held } = await loadGame(address).catch(() => ({
    key: keyOf(address),
    saved: undefined,
  }));
  const isOvertaken = held !== undefined && held.touched_ms > saved.touched_ms;
  if (isOvertaken || (await saveGame(key, saved)) === "kept") local.remove(GAME + firstAddress);
}

async function upgraded(address: string, text: string): Promise<[string, Saved]> {
  const { id, touched_ms, round, ...rest } = v.parse(FirstSave, JSON.parse(text));
  const sitting = Sitting.fromFirstSave(address, text, randomSeed());
  // With `localStorage` full, a game could be recorded and its save left behind.
  sitting.settle((await recordOf(id)) ?? "");
  const notes = v.parse(Notes, { ...rest, taps: round.moves });
  const stage = stageOf(sitting.view());
  return [sitting.address(), { id, save: sitting.save(), stage, touched_ms, notes }];
}
