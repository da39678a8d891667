/**
 * The one store of saved games and of the history.
 *
 * Entries live in the database. On the way there each waits in `localStorage`, which is written
 * before a tab can close, or failing that in memory. Whatever the database refuses goes on waiting,
 * and is read from where it waits.
 *
 * A page may go at any `await`, so whatever a write must do, it does before its first.
 */

import { notify, retract } from "../ui/messages";
import { t } from "../words";
import type { Entry } from "./database";
import * as database from "./database";
import * as local from "./local";

/** The start of a key that is written once, and never replaced. */
export const HISTORY = "history:";

const WAITING = "fourfold:2:";

const inMemory = new Map<string, string>();
/** For each key, the last entry that this tab has sent to the database, until that answers. */
const inFlight = new Map<string, Entry>();
const tabs = new BroadcastChannel("fourfold");
const isFinal = (key: string) => key.startsWith(HISTORY);

/** Whether the database has refused something that still waits. */
let isBehind = false;

/** Whether a reload would lose anything. */
export const holdsUnsaved = () => inMemory.size > 0;

export async function openStore(): Promise<void> {
  await database.inTime(() => database.connect(catchUp));
  if (database.isConnected()) return;
  const probe = "fourfold:probe";
  const obstacle = local.write(probe, " ".repeat(1000));
  local.remove(probe);
  if (obstacle) warnOfLoss(obstacle);
  else notify("storage", t("web-storage-unreadable"));
}

function warnOfLoss(obstacle: local.Obstacle): void {
  notify("storage", t("web-storage-unwritable", { cause: obstacle }));
}

/** The entries whose keys begin with `start`, by key. They are not `whole` if some cannot be read. */
export async function read(start: string): Promise<{ found: Map<string, string>; whole: boolean }> {
  // In this order, an entry that is moving is seen at least once.
  const found = new Map(waiting().filter(([key]) => key.startsWith(start)));
  try {
    for (const [key, text] of await database.entriesFrom(start)) {
      if (isFinal(key) || !found.has(key)) found.set(key, text);
    }
    return { found, whole: true };
  } catch {
    return { found, whole: false };
  }
}

export const readOne = async (key: string) => (await read(key)).found.get(key);

const waiting = (): Entry[] => [...new Map([...local.entriesAfter(WAITING), ...inMemory])];

/** `taken` means that one of the entries was final already, and so none was written. */
export type Outcome = "kept" | "taken" | local.Obstacle;

/** Writes some entries together. One never outlasts a reload without those before it. */
export async function write(entries: Entry[]): Promise<Outcome> {
  if (entries.some(([key]) => isFinal(key) && waitingAt(key) !== undefined)) return "taken";
  let obstacle: local.Obstacle | undefined;
  for (const [key, text] of entries) {
    obstacle ??= local.write(WAITING + key, text);
    if (obstacle) inMemory.set(key, text);
    else inMemory.delete(key);
    // What still waits under this key is older, and must not be taken for the latest.
    if (obstacle && database.isConnected()) local.remove(WAITING + key);
  }
  tabs.postMessage(entries);
  const outcome = await move(entries);
  if (outcome === "taken") return outcome;
  // The history's watchers read it back, and another tab's `localStorage` may have lagged.
  const finals = entries.filter(([key]) => isFinal(key));
  if (finals.length > 0) tabs.postMessage(finals);
  if (outcome === "kept" && isBehind) await catchUp();
  if (outcome === "kept" || !obstacle) return "kept";
  const cause = outcome === "full" ? outcome : obstacle;
  warnOfLoss(cause);
  return cause;
}

const waitingAt = (key: string) => inMemory.get(key) ?? local.read(WAITING + key);

/** Moves waiting entries to the database. */
async function move(entries: Entry[]): Promise<Outcome> {
  let outcome: Outcome = "kept";
  for (const entry of entries) inFlight.set(entry[0], entry);
  try {
    await database.put(entries, isFinal);
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "ConstraintError")) {
      isBehind = true;
      return local.obstacleOf(error);
    }
    outcome = "taken";
  }
  for (const entry of entries) {
    const [key, text] = entry;
    // A later write may have the same text, and must wait for its own answer.
    if (inFlight.get(key) !== entry) continue;
    inFlight.delete(key);
    if (waitingAt(key) === text) stopWaiting(key);
  }
  return outcome;
}

async function catchUp(): Promise<void> {
  isBehind = false;
  await Promise.all(waiting().map((entry) => move([entry])));
  if (!holdsUnsaved()) retract("storage");
}

function stopWaiting(key: string): void {
  inMemory.delete(key);
  local.remove(WAITING + key);
}

export async function remove(key: string): Promise<void> {
  stopWaiting(key);
  if (!holdsUnsaved() && database.isConnected()) retract("storage");
  await database.remove(key).catch(() => {});
}

/**
 * Calls `listener` with each entry that another tab writes, until `signal` aborts. It does not wait
 * for the database, so the write may yet turn out to be `taken`.
 */
export function watch(listener: (entry: Entry) => void, signal: AbortSignal): void {
  const hear = ({ data }: MessageEvent<Entry[]>) => {
    for (const entry of data) listener(entry);
  };
  tabs.addEventListener("message", hear, { signal });
}

/** A key that no other tab will choose, and that sorts by time. */
export function newId(): string {
  return `${Date.now()}-${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
}
