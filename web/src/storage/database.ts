/** IndexedDB: one store of text, by key. */

import { type IDBPDatabase, openDB } from "idb";

export type Entry = [key: string, text: string];

const NAME = "fourfold:2";
const STORE = "entries";

/** Some browsers leave a request to open unanswered, and play must not wait for ever. */
const TIMEOUT_MS = 3000;

let database: IDBPDatabase | undefined;

/** Resolves to whether `work` succeeded before the timeout. */
export function withTimeout(work: () => Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    setTimeout(() => resolve(false), TIMEOUT_MS);
    work().then(
      () => resolve(true),
      () => resolve(false),
    );
  });
}

/** Opens the database, and reopens it if the browser closes it. `onOpen` is called each time. */
export async function connect(onOpen: () => Promise<void>): Promise<void> {
  database = await openDB(NAME, 1, {
    upgrade: (created) => void created.createObjectStore(STORE),
    blocking: () => database?.close(),
    terminated() {
      database = undefined;
      void withTimeout(() => connect(onOpen));
    },
  });
  await onOpen();
}

export const isConnected = () => database !== undefined;

function begin<Mode extends "readonly" | "readwrite">(mode: Mode) {
  if (!database) throw new Error("the database is not open");
  return database.transaction(STORE, mode);
}

/** The entries whose keys begin with `start`. */
export async function entriesFrom(start: string): Promise<Entry[]> {
  const { store, done } = begin("readonly");
  const range = IDBKeyRange.bound(start, `${start}\uffff`);
  const [keys, texts] = await Promise.all([store.getAllKeys(range), store.getAll(range), done]);
  return keys.map((key, at) => [String(key), texts[at]]);
}

/**
 * Writes all of the entries or none. It fails with a `ConstraintError` if one that `isFinal` is
 * there already. It reads nothing first, so the browser may finish it after the tab has closed.
 */
export async function put(entries: Entry[], isFinal: (key: string) => boolean): Promise<void> {
  const transaction = begin("readwrite");
  const { store, done } = transaction;
  const write = async ([key, text]: Entry) => store[isFinal(key) ? "add" : "put"](text, key);
  const requests = entries.map(write);
  transaction.commit();
  await Promise.all([...requests, done]);
}

export async function get(key: string): Promise<string | undefined> {
  const { store, done } = begin("readonly");
  return (await Promise.all([store.get(key), done]))[0];
}

/**
 * Makes some changes together, if one key still holds what is expected, and tells whether it did.
 * No text stands for no entry.
 */
export async function compareAndSwap(
  [guard, expected]: [key: string, text?: string],
  changes: [key: string, text?: string][],
): Promise<boolean> {
  const { store, done } = begin("readwrite");
  const swap = async () => {
    if ((await store.get(guard)) !== expected) return false;
    const make = async ([key, text]: (typeof changes)[number]) =>
      text === undefined ? store.delete(key) : store.put(text, key);
    await Promise.all(changes.map(make)).catch((error) => {
      // A request that throws at once does not abort the transaction by itself.
      if (!store.transaction.error) store.transaction.abort();
      throw error;
    });
    return true;
  };
  return (await Promise.all([swap(), done]))[0];
}

export async function remove(key: string): Promise<void> {
  const { store, done } = begin("readwrite");
  await Promise.all([store.delete(key), done]);
}
