/**
 * The classes that this browser holds. Each is one text in the database, beside a short head for
 * lists. A change is written only if the head is still the one that it began from, so tabs never undo
 * one another's work. Unlike a game, a change that cannot be stored is refused.
 */

import { useLayoutEffect, useState } from "preact/hooks";
import { useAsyncKeepingLast } from "../engine";
import { teachQueue } from "../engine/teach-queue";
import { randomSeed } from "../seed";
import * as database from "../storage/database";
import { requestPersistence } from "../storage/history";
import { writeFailureOf } from "../storage/local";
import { newId } from "../storage/store";
import { download } from "../ui/download";
import type { Message } from "../wasm/core";
import type { ClassEdit, ClassSummary } from "../wasm/teach";
import { compareNames, t } from "../words";
import { fileName, randomId } from "./parts";

const HEAD = "class-head:";
const SAVE = "class:";

/** A class at every limit, with long working in every cell, is less than this. */
const MAX_FILE_BYTES = 256 << 20;

const CHANGES = "fourfold:classes";
const tabs = new BroadcastChannel(CHANGES);

const stored = <T>(work: Promise<T>) =>
  work.catch((error) => {
    throw new Error(t("web-class-not-stored", { cause: writeFailureOf(error) }));
  });

/** By name. */
export async function allClasses(): Promise<ClassSummary[]> {
  const heads = await stored(database.entriesFrom(HEAD));
  const classes: ClassSummary[] = heads.map(([, text]) => JSON.parse(text));
  return classes.sort((a, b) => compareNames(a.name, b.name));
}

/** The class that was last read, which is good for as long as its head is the same. */
let last: { head?: string; save: string } | undefined;

export async function saveOf(id: number): Promise<string> {
  const head = await stored(database.get(HEAD + id));
  if (last && last.head === head) return last.save;
  const save = await stored(database.get(SAVE + id));
  if (save === undefined) throw new Error(t("web-class-missing"));
  if (head) last = { head, save };
  return save;
}

async function write(
  id: number,
  head: string | undefined,
  next?: { save: string; summary: ClassSummary },
) {
  const nextHead = next && JSON.stringify({ ...next.summary, revision: newId() });
  const changes: [string, string | undefined][] = [
    [HEAD + id, nextHead],
    [SAVE + id, next?.save],
  ];
  const isWritten = await stored(database.compareAndSwap([HEAD + id, head], changes));
  if (isWritten) last = next && { head: nextHead, save: next.save };
  if (isWritten) tabs.postMessage(id);
  return isWritten;
}

const edit = (save: string, edits: ClassEdit[]) =>
  teachQueue.run("editClass", [save, edits, Date.now(), randomSeed()]);

/** Makes all of some edits, or none. It gives what there is to say of them. */
export async function changeClass(id: number, ...edits: ClassEdit[]): Promise<Message[]> {
  for (;;) {
    const head = await stored(database.get(HEAD + id));
    const save = await saveOf(id);
    const next = await edit(save, edits);
    if (next.save === save || (await write(id, head, next))) return next.news;
  }
}

export async function makeClass(name: string, ...edits: ClassEdit[]): Promise<number> {
  const id = randomId();
  const save = await teachQueue.run("newClass", [name.normalize("NFKC"), id, Date.now()]);
  await write(id, undefined, await edit(save, edits));
  requestPersistence();
  return id;
}

export async function deleteClass(id: number): Promise<void> {
  while (!(await write(id, await stored(database.get(HEAD + id)))));
}

/** The file holds just what is then marked as exported, whatever another tab gathers meanwhile. */
export async function exportClass(id: number): Promise<void> {
  const head = await stored(database.get(HEAD + id));
  const next = await edit(await saveOf(id), ["exported"]);
  download(fileName(next.summary.name, "json"), "application/json", next.save);
  // Full storage is when an export matters most, and only the reminder depends on this.
  await write(id, head, next).catch(() => {});
}

/** Adds the class in a file, or merges it into the one that is here. */
export async function importClass(file: File): Promise<(Message | string)[]> {
  if (file.size > MAX_FILE_BYTES) throw new Error(t("web-class-file-too-large"));
  const save = await file.text();
  const summary = await teachQueue.run("classSummary", [save]);
  requestPersistence();
  return (await write(summary.id, undefined, { save, summary }))
    ? [t("web-class-imported", { name: summary.name })]
    : changeClass(summary.id, { merge: save });
}

/** The answer to a question about the classes, asked again whenever any tab changes one. */
export function useClasses<T>(key: unknown, ask: () => Promise<T>) {
  const [changes, setChanges] = useState(0);
  useLayoutEffect(() => {
    const listener = new BroadcastChannel(CHANGES);
    listener.onmessage = () => setChanges((changes) => changes + 1);
    return () => listener.close();
  }, []);
  return useAsyncKeepingLast(`${key} ${changes}`, ask);
}

export const viewOf = async (id: number) => teachQueue.run("classView", [await saveOf(id)]);
