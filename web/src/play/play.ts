import { engine } from "../engine";
import { faultOf, reasonOf } from "../fault";
import { today } from "../format";
import { typeset } from "../notation";
import { randomSeed } from "../seed";
import { askToKeep, readHistory, recordOfDaily } from "../storage/history";
import {
  keyOf,
  loadGame,
  type Notes,
  noNotes,
  recordOf,
  type Saved,
  saveGame,
  stageOf,
  watchGame,
} from "../storage/saved";
import { newId } from "../storage/store";
import { announce, notify } from "../ui/messages";
import { type Destination, Sitting, type View, type When } from "../wasm/core";
import { t } from "../words";
import type { Seat } from "./seat";
import { Stopwatch } from "./stopwatch";

const when = (spent_ms: number): When => ({ now_ms: Date.now(), today: today(), spent_ms });

/**
 * The sitting at one address. Each event is put to the core, drawn and saved. Tabs that show the
 * same address share the one sitting.
 */
export class Play implements Seat {
  readonly allowsHints = true;
  readonly waiting = false;
  view: View;
  notes = noNotes();
  refusal?: string;
  thinking?: AbortController;
  /** Names the round on the table. */
  id = "";
  /** False until there is something to show. */
  isOpen = false;
  /** Set while a puzzle is being dealt. */
  dealing?: AbortController;
  /** Why there is no puzzle. */
  failure?: string;

  /** Where it is saved. */
  #key: string;
  /** The next round, if another tab has dealt it while this one shows a result. */
  #following?: Saved;
  /** Whether another tab has saved since the last read began, which makes that read stale. */
  #hasHeard = false;

  readonly link: Destination;
  readonly #sitting: Sitting;
  readonly #redraw: () => void;
  readonly #closed = new AbortController();
  readonly #stopwatch = new Stopwatch();

  constructor(link: Destination, redraw: () => void) {
    this.link = link;
    this.#key = keyOf(link.address);
    this.#redraw = redraw;
    this.#sitting = new Sitting(link.address, randomSeed());
    this.view = this.#sitting.view();
  }

  /** Resumes or deals. A reload, and Back, return to the round as it was left, even if finished. */
  async open(): Promise<void> {
    const { signal } = this.#closed;
    const left: unknown = history.state?.round;
    watchGame(
      () => this.#key,
      (saved) => this.#hear(saved),
      signal,
    );
    await this.#load();
    if (signal.aborted || this.failure) return;
    document.addEventListener("visibilitychange", () => this.#saveTime(), { signal });
    addEventListener("pagehide", () => this.#saveTime(), { signal });
    addEventListener("pageshow", ({ persisted }) => persisted && this.#load(), { signal });

    const isReturn = left === this.id || this.link.once;
    if (!isReturn && this.view.phase === "over") this.#reset();
    else if (!isReturn) this.#sitting.resume(randomSeed());
    const { phase, briefing, sprint } = this.view;
    const deals = phase === "between" ? sprint || !isReturn : phase === "ready" && !briefing[0];
    if (deals) await this.next();
    if (deals) await this.#settle();
    this.isOpen = true;
    this.#show();
  }

  close(): void {
    this.#closed.abort();
    this.#cancelWork();
    this.#saveTime();
  }

  send(event: Parameters<Seat["send"]>[0], notes?: Partial<Notes>): void {
    if (this.view.phase !== "playing") return;
    const moment = when(this.#stopwatch.read());
    this.#stopwatch.restart();
    try {
      const line = this.#sitting.apply(event, moment);
      this.#cancelWork();
      this.notes = { ...this.notes, ...notes };
      if (event !== "wait") this.refusal = undefined;
      this.#keep(line);
      if (this.view.sprint) void this.next();
    } catch (error) {
      this.#refuse(error);
    }
  }

  jot(notes: Partial<Notes>): void {
    if (this.view.phase !== "playing") return;
    this.notes = { ...this.notes, ...notes };
    this.refusal = undefined;
    this.#keep();
  }

  async hint(): Promise<void> {
    if (this.thinking || this.view.phase !== "playing") return;
    this.thinking = new AbortController();
    const { signal } = this.thinking;
    try {
      await this.#advance("hint", signal);
      this.refusal = undefined;
      this.#keep();
      announce(typeset(this.view.round?.hint?.text ?? []));
    } catch (error) {
      if (!signal.aborted) this.#refuse(error);
    }
    this.thinking = undefined;
    this.#redraw();
  }

  /** Deals the first puzzle, or the next if there is one. */
  async next(): Promise<void> {
    if (this.dealing || !["ready", "between"].includes(this.view.phase)) return;
    if (this.#following) return this.#adopt(this.#following);
    this.failure = undefined;
    this.dealing = new AbortController();
    const { signal } = this.dealing;
    try {
      // A challenge brings its puzzles along, so they need not wait for the worker.
      if (this.link.challenge && !this.view.sprint) this.#sitting.apply("next", when(0));
      else await this.#advance("next", signal);
      [this.id, this.notes, this.refusal] = [newId(), noNotes(), undefined];
      this.#stopwatch.restart();
      this.#keep();
    } catch (error) {
      if (!signal.aborted) this.failure = reasonOf(error);
    }
    this.dealing = undefined;
    this.#redraw();
  }

  /** Goes back to the start of a Sprint. The last one stays saved until this one begins. */
  again(): void {
    this.#reset();
    this.#redraw();
  }

  timeLeft(): number {
    const spent = this.view.phase === "playing" ? this.#stopwatch.read() : 0;
    return Math.max(0, ((this.view.sprint ?? this.view.clock)?.left_ms ?? 0) - spent);
  }

  afterword(signal: AbortSignal): Promise<unknown> {
    return engine.run("afterword", [this.#sitting.save()], signal);
  }

  /** Has the worker take an event. The time that passes meanwhile goes with the next one. */
  async #advance(event: "next" | "hint", signal: AbortSignal): Promise<void> {
    this.#redraw();
    const isPractice = event === "next" && "practice" in this.link.values;
    const history = isPractice ? (await readHistory()).parts : undefined;
    const save = await engine.run(
      "advance",
      [this.#sitting.save(), event, when(0), history],
      signal,
    );
    this.#sitting.reload(save);
  }

  #cancelWork(): void {
    this.thinking?.abort();
    this.dealing?.abort();
  }

  #reset(): void {
    const fresh = new Sitting(this.link.address, randomSeed());
    this.#sitting.reload(fresh.save());
    fresh.free();
    this.view = this.#sitting.view();
  }

  #refuse(error: unknown): void {
    this.refusal = reasonOf(error);
    announce(this.refusal);
    this.#redraw();
  }

  #saveTime(): void {
    this.#stopwatch.follow();
    const isThinking = this.thinking?.signal.aborted === false;
    if (this.#stopwatch.read() > 0 && !isThinking) this.send("wait");
  }

  async #load(): Promise<void> {
    this.#hasHeard = false;
    try {
      const { key, saved } = await loadGame(this.link.address);
      this.#key = key;
      if (saved && !this.#hasHeard) this.#adopt(saved);
      await this.#settle();
    } catch (error) {
      // A newer release's game is not ours to replace.
      if (faultOf(error).kind === "newer") this.failure = reasonOf(error);
      else notify("damage", t("web-storage-game-damaged"));
      this.#redraw();
    }
  }

  /** If the history has this round, or this daily, that is how it ended, whatever the save says. */
  async #settle(): Promise<void> {
    const { id, link } = this;
    const date = link.values.daily;
    const line = (date && (await recordOfDaily(link.game, date))) || (await recordOf(id));
    if (!line || id !== this.id) return;
    const before = this.#sitting.save();
    this.#sitting.settle(line);
    if (this.#sitting.save() !== before) this.#keep();
  }

  #hear(saved: Saved): void {
    if (this.failure) return;
    this.#hasHeard = true;
    const { phase, sprint } = this.view;
    const showsResult = this.isOpen && phase === "between" && !sprint && !this.dealing;
    // Two tabs may each have finished this round, and only the history knows which was first.
    if (saved.id === this.id && (showsResult || phase === "over")) void this.#settle();
    else if (showsResult) this.#following = saved;
    else this.#adopt(saved);
  }

  #adopt({ id, save, notes }: Saved): void {
    this.#cancelWork();
    this.#following = undefined;
    this.#sitting.reload(save);
    [this.id, this.notes, this.refusal] = [id, notes, undefined];
    this.#stopwatch.restart();
    this.#show();
  }

  #keep(line?: string): void {
    this.#show();
    const { id, notes, view } = this;
    const save = this.#sitting.save();
    const saved = { id, save, notes, stage: stageOf(view), touched_ms: Date.now() };
    // If another tab has finished this round first, its result stands.
    void saveGame(this.#key, saved, line).then((outcome) => {
      if (outcome === "taken") void this.#settle();
      else if (line) askToKeep();
    });
  }

  #show(): void {
    this.view = this.#sitting.view();
    const isHere = this.isOpen && !this.#closed.signal.aborted;
    if (isHere && history.state?.round !== this.id) history.replaceState({ round: this.id }, "");
    this.#redraw();
  }
}
