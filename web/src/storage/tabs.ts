/** What the open tabs tell one another about the store. */

import type { Entry } from "./database";
import type { WriteFailure } from "./local";

export type News =
  /** Entries on their way to the database. They are `inMemory` if `localStorage` refused them. */
  | { kind: "written"; entries: Entry[]; inMemory: boolean }
  /** These wait no longer: the database has answered, or they have been removed. */
  | { kind: "settled"; entries: Entry[] }
  /** The database has refused what waits in memory. */
  | { kind: "refused"; cause: WriteFailure }
  /** A tab has opened. Those with something unsaved answer. */
  | { kind: "opened" }
  | { kind: "unsaved"; entries: Entry[]; cause: WriteFailure };

const channel = new BroadcastChannel("fourfold:news");

export const tell = (news: News) => channel.postMessage(news);

export function listen(listener: (news: News) => void): void {
  channel.addEventListener("message", ({ data }) => listener(data));
}

/** A tab holds this lock while it has something unsaved, so a new one knows to wait for it. */
const UNSAVED = "fourfold:unsaved";

/** Holds the lock until the function that it returns is called. */
export function holdLock(): () => void {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  // Plain HTTP has no `navigator.locks`, and blocked storage refuses them.
  navigator.locks?.request(UNSAVED, { mode: "shared" }, () => released).catch(() => {});
  return release;
}

/** Asks for what is unsaved. It resolves once a tab has answered, or none has anything. */
export async function askForUnsaved(): Promise<void> {
  const answered = new AbortController();
  listen(({ kind }) => kind === "unsaved" && answered.abort());
  tell({ kind: "opened" });
  await navigator.locks?.request(UNSAVED, { signal: answered.signal }, () => {}).catch(() => {});
}
