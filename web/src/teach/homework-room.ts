/** Homework on a pupil's device. It is stored for each name, so that a device can be shared. */

import * as v from "valibot";
import { teachQueue } from "../engine/teach-queue";
import { faultOf } from "../fault";
import { Stopwatch } from "../play/stopwatch";
import { noteAssignment } from "../storage/assignment";
import { requestPersistence } from "../storage/history";
import { readRecords } from "../storage/records";
import { Notes } from "../storage/saved";
import * as store from "../storage/store";
import { Room } from "../together/room";
import { nameKey, type PlayEvent, type RoomView } from "../wasm/core";
import type { HomeworkBrief } from "../wasm/teach";

const HOMEWORK = "homework:";

const Stored = v.object({
  code: v.string(),
  title: v.string(),
  name: v.string(),
  /** As the core saves it. */
  save: v.string(),
  jotted: v.record(v.string(), Notes),
  finished: v.boolean(),
  touched_ms: v.number(),
});

export type Begun = v.InferOutput<typeof Stored> & { key: string };

/** All that has been begun on this device, the latest first. */
export async function allHomework(): Promise<Begun[]> {
  const begun = (await readRecords(HOMEWORK, Stored)).map(([key, work]) => ({ ...work, key }));
  return begun.sort((a, b) => b.touched_ms - a.touched_ms);
}

const keep = ({ key, ...begun }: Begun) => store.write([[key, JSON.stringify(begun)]]);

export const startOfKeys = ({ assignment, place }: HomeworkBrief) =>
  `${HOMEWORK}${assignment}:${place}:`;

/** The key of a name's homework, which is begun if it has not been. */
export async function begin(brief: HomeworkBrief, typed: string): Promise<string> {
  const name = typed.normalize("NFKC").trim();
  const key = startOfKeys(brief) + nameKey(name);
  const save = await teachQueue.run("beginHomework", [brief.code, name]);
  if ((await store.readOne(key)) === undefined) {
    const { code, set } = brief;
    await keep({
      key,
      code,
      title: set.title,
      name,
      save,
      jotted: {},
      finished: false,
      touched_ms: Date.now(),
    });
    requestPersistence();
  }
  return key;
}

export class HomeworkRoom extends Room {
  #begun: Begun;
  readonly #dueMs: number | null;
  readonly #stopwatch = new Stopwatch();

  constructor(begun: Begun, { due_ms }: HomeworkBrief) {
    super();
    [this.#begun, this.#dueMs, this.notesByRound] = [begun, due_ms, begun.jotted];
  }

  async open(): Promise<void> {
    const { signal } = this.closed;
    document.addEventListener("visibilitychange", () => this.#stopwatch.follow(), { signal });
    store.watch(([key, text]) => {
      if (key !== this.#begun.key) return;
      this.#begun = { ...JSON.parse(text), key };
      this.notesByRound = this.#begun.jotted;
      void this.refresh();
    }, signal);
    await this.refresh();
  }

  async refresh(): Promise<void> {
    try {
      this.#show(await teachQueue.run("viewHomework", [this.#begun.save]));
    } catch (error) {
      this.failure = faultOf(error);
      this.redraw();
    }
  }

  handIn() {
    return teachQueue.run("handIn", [this.#begun.save]);
  }

  protected async act(action: PlayEvent, notes: Partial<Notes>): Promise<void> {
    const [round, spent] = [this.snapshot?.round ?? 0, this.#stopwatch.read()];
    const { save, view, refusal } = await teachQueue.run("inHomework", [
      this.#begun.save,
      round,
      action,
      spent,
    ]);
    this.#begun = { ...this.#begun, save, finished: view.state === "over" };
    this.updateNotes(refusal ? {} : notes);
    this.#show(view);
    if (refusal) throw refusal;
  }

  #show(view: RoomView): void {
    this.#stopwatch.restart();
    noteAssignment(`#/${this.#begun.code}`, view.state !== "over");
    this.show({ ...view, due_ms: this.#dueMs });
  }

  protected persist(): void {
    void keep({ ...this.#begun, jotted: this.notesByRound, touched_ms: Date.now() });
  }
}
