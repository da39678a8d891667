/**
 * The one store of saved games and of the history.
 *
 * Entries live in the database. On the way there each waits in `localStorage`, which is written
 * before a tab can close, or failing that in memory. Whatever the database refuses goes on waiting,
 * and is read from where it waits. Every open tab has a copy of what waits in memory.
 *
 * A page may go at any `await`, so whatever a write must do, it does before its first.
 */

import { notify, retract } from "../ui/messages";
import { t } from "../words";
import type { Entry } from "./database";
import * as database from "./database";
import * as local from "./local";
import * as tabs from "./tabs";

/** The start of a key that is written once, and never replaced. */
export const HISTORY = "history:";

const WAITING = "fourfold:2:";

const inMemory = new Map<string, string>();
/** For each key, the last entry that this tab has sent to the database, until that answers. */
const inFlight = new Map<string, Entry>();
const watchers = new Set<(entry: Entry) => void>();
const isFinal = (key: string) => key.startsWith(HISTORY);

/** Whether the database has refused something that still waits. */
let isBehind = false;

/** Set while the player is warned that what waits in memory would be lost. */
let risk: { cause: local.WriteFailure; releaseLock: () => void } | undefined;
/** False while another tab may hold games that it has not handed over. */
let hasHeardFromTabs = false;

/** Whether a reload would lose anything. */
export const hasUnsaved = () => inMemory.size > 0;

export async function openStore(): Promise<void> {
  tabs.listen(onNews);
  const asked = tabs.askForUnsaved().then(() => {
    hasHeardFromTabs = true;
  });
  await Promise.all([
    database.withTimeout(() => asked),
    database.withTimeout(() => database.connect(flushWaiting)),
  ]);
  if (database.isConnected()) return;
  const probe = "fourfold:probe";
  const failure = local.write(probe, " ".repeat(1000));
  local.remove(probe);
  if (failure) warnOfLoss(failure);
  else if (!risk) notify("storage", t("web-storage-unreadable"));
}

function warnOfLoss(failure: local.WriteFailure): void {
  notify("storage", t("web-storage-unwritable", { cause: failure }));
  if (hasUnsaved()) risk = { cause: failure, releaseLock: risk?.releaseLock ?? tabs.holdLock() };
}

function endWarningIfSafe(): void {
  if (hasUnsaved()) return;
  risk?.releaseLock();
  risk = undefined;
  if (database.isConnected()) retract("storage");
}

function onNews(news: tabs.News): void {
  const show = (entries: Entry[]) => {
    for (const entry of entries) for (const watcher of [...watchers]) watcher(entry);
  };
  switch (news.kind) {
    case "written":
      for (const [key, text] of news.entries) {
        if (news.inMemory) keepCopy(key, text);
        else if (!isFinal(key)) inMemory.delete(key);
      }
      show(news.entries);
      break;
    case "settled":
      for (const [key, text] of news.entries) if (inMemory.get(key) === text) inMemory.delete(key);
      // The history's watchers read it back, and another tab's `localStorage` may have lagged.
      show(news.entries.filter(([key]) => isFinal(key)));
      break;
    case "opened":
      if (risk) tabs.tell({ kind: "unsaved", entries: [...inMemory], cause: risk.cause });
      break;
    case "unsaved": {
      const lacking = news.entries.filter(([key]) => !inMemory.has(key));
      for (const [key, text] of lacking) inMemory.set(key, text);
      show(lacking);
      break;
    }
  }
  if ("cause" in news && hasUnsaved()) {
    isBehind = true;
    warnOfLoss(news.cause);
  }
  if (risk) endWarningIfSafe();
}

function keepCopy(key: string, text: string): void {
  const held = inMemory.get(key);
  // Two lines for one round first differ in when they ended, so the lesser is the first finish.
  if (!isFinal(key) || held === undefined || text < held) inMemory.set(key, text);
  if (isFinal(key)) setTimeout(takeOver, TAKE_OVER_MS, key);
}

/** How long the tab that finished a game has to store it, or to say that it cannot. */
const TAKE_OVER_MS = 2000;

/** That tab may have closed, and left this one with the only copy. */
async function takeOver(key: string): Promise<void> {
  const text = inMemory.get(key);
  const outcome = text === undefined || risk ? "kept" : await move([[key, text]]);
  if (outcome !== "kept" && outcome !== "taken") warnOfLoss(outcome);
}

/** The entries whose keys begin with `start`, by key. They are not `whole` if some cannot be read. */
export async function read(start: string): Promise<{ found: Map<string, string>; whole: boolean }> {
  // In this order, an entry that is moving is seen at least once.
  const found = new Map(waiting().filter(([key]) => key.startsWith(start)));
  try {
    for (const [key, text] of await database.entriesFrom(start)) {
      if (isFinal(key) || !found.has(key)) found.set(key, text);
    }
    return { found, whole: hasHeardFromTabs };
  } catch {
    return { found, whole: false };
  }
}

export const readOne = async (key: string) => (await read(key)).found.get(key);

const waiting = (): Entry[] => [...new Map([...local.entriesAfter(WAITING), ...inMemory])];

/** `taken` means that one of the entries was final already, and so none was written. */
export type Outcome = "kept" | "taken" | local.WriteFailure;

/** Writes some entries together. If one survives a reload, so do all those before it. */
export async function write(entries: Entry[]): Promise<Outcome> {
  if (entries.some(([key]) => isFinal(key) && waitingAt(key) !== undefined)) return "taken";
  let failure: local.WriteFailure | undefined;
  for (const [key, text] of entries) {
    failure ??= local.write(WAITING + key, text);
    if (failure) inMemory.set(key, text);
    else inMemory.delete(key);
    // What still waits under this key is older, and must not be taken for the latest.
    if (failure && database.isConnected()) local.remove(WAITING + key);
  }
  tabs.tell({ kind: "written", entries, inMemory: failure !== undefined });
  const outcome = await move(entries);
  if (outcome === "taken") return outcome;
  if (outcome === "kept" && isBehind) await flushWaiting();
  if (outcome === "kept" || !failure) return "kept";
  const cause = outcome === "full" ? outcome : failure;
  warnOfLoss(cause);
  tabs.tell({ kind: "refused", cause });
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
      return local.writeFailureOf(error);
    }
    outcome = "taken";
  }
  // A later write may have the same text, and must wait for its own answer.
  const settled = entries.filter((entry) => inFlight.get(entry[0]) === entry);
  for (const [key, text] of settled) {
    inFlight.delete(key);
    if (waitingAt(key) === text) stopWaiting(key);
  }
  tabs.tell({ kind: "settled", entries: settled });
  return outcome;
}

async function flushWaiting(): Promise<void> {
  isBehind = false;
  await Promise.all(waiting().map((entry) => move([entry])));
  endWarningIfSafe();
}

function stopWaiting(key: string): void {
  inMemory.delete(key);
  local.remove(WAITING + key);
}

export async function remove(key: string): Promise<void> {
  const text = inMemory.get(key);
  if (text !== undefined) tabs.tell({ kind: "settled", entries: [[key, text]] });
  stopWaiting(key);
  endWarningIfSafe();
  await database.remove(key).catch(() => {});
}

/**
 * Calls `listener` with each entry that another tab writes, until `signal` aborts. It does not wait
 * for the database, so the write may yet turn out to be `taken`.
 */
export function watch(listener: (entry: Entry) => void, signal: AbortSignal): void {
  if (signal.aborted) return;
  watchers.add(listener);
  signal.addEventListener("abort", () => watchers.delete(listener));
}

/** A key that no other tab will choose, and that sorts by time. */
export function newId(): string {
  return `${Date.now()}-${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
}
