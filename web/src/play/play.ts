import { engine } from "../engine";
import { type Fault, faultOf } from "../fault";
import { today } from "../format";
import { randomSeed } from "../seed";
import { partsOfDate, readHistory, requestPersistence } from "../storage/history";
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
import { isFirstScreen, remember } from "../ui/session-history";
import {
  type Destination,
  type Figures,
  firstTry,
  type PlayEvent,
  Sitting,
  type View,
  type When,
} from "../wasm/core";
import { say, t } from "../words";
import type { Controller } from "./board-api";
import { feelMove, feelRefusal } from "./feel";
import { hintPast } from "./marks";
import { Stopwatch } from "./stopwatch";

const when = (spent_ms: number): When => ({
  now_ms: Date.now(),
  today: today(),
  midnight_ms: Math.max(0, new Date().setHours(0, 0, 0, 0)),
  spent_ms,
});

/**
 * Drives the core's `Sitting` for one address: it applies each event, redraws and saves. Tabs that
 * show the same address share one sitting.
 */
export class Play implements Controller {
  readonly allowsHints = true;
  readonly waiting = false;
  view: View;
  notes = noNotes();
  refusal?: string;
  refusalKind?: string;
  pendingHint?: AbortController;
  /** Identifies the current round. */
  id = "";
  /** False until there is something to show. */
  isOpen = false;
  /** Set while a puzzle is being dealt. */
  dealing?: AbortController;
  /** Why there is no puzzle. */
  failure?: Fault;

  /** Its key in the store. */
  #key: string;
  /** The next round, if another tab has dealt it while this one shows a result. */
  #nextRound?: Saved;
  /** Whether another tab has saved since the last read began, which makes that read stale. */
  #hasNewerSave = false;
  /** The par of the round with this id, once the worker has found it. */
  #par?: { id: string; value?: number };

  readonly link: Destination;
  readonly #sitting: Sitting;
  readonly #redraw: () => void;
  readonly #closed = new AbortController();
  readonly #stopwatch = new Stopwatch();

  constructor(link: Destination, redraw: () => void) {
    this.link = link;
    this.#key = keyOf(link.saved_at);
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
      (saved) => this.#onOtherTabSave(saved),
      signal,
    );
    await this.#load();
    if (signal.aborted || this.failure) return;
    document.addEventListener("visibilitychange", () => this.#saveTime(), { signal });
    addEventListener("pagehide", () => this.#saveTime(), { signal });
    addEventListener("pageshow", ({ persisted }) => persisted && this.#comeBack(), { signal });

    const isReturn = left === this.id || this.link.once;
    if (!isReturn && this.view.phase === "over") this.#reset();
    else if (!isReturn) this.#sitting.resume(randomSeed());
    const deals = this.view.deals_at_once || (this.view.phase === "between" && !isReturn);
    if (deals) await this.next();
    if (deals) await this.#reconcile();
    // A Sprint is one stretch of play, which a reload does not break.
    if (!(this.view.sprint && isFirstScreen)) this.#pause();
    this.isOpen = true;
    this.#show();
  }

  close(): void {
    this.#closed.abort();
    this.#cancelWork();
    this.#saveTime();
  }

  send(event: Parameters<Controller["send"]>[0], notes?: Partial<Notes>): void {
    if (this.view.phase !== "playing") return;
    const spent = this.#stopwatch.read();
    // A move is in time for as long as the board is on show. Any excess goes to the next event.
    const limit = typeof event === "object" && (this.view.sprint ?? this.view.clock);
    const moment = when(limit ? Math.min(spent, limit.left_ms - 1) : spent);
    this.#stopwatch.restart(spent - moment.spent_ms);
    try {
      const line = this.#sitting.apply(event, { ...moment, par: this.#par?.value });
      this.#cancelWork();
      this.notes = { ...this.notes, ...notes };
      if (event !== "wait") this.refusal = undefined;
      this.#persist(line);
      if (typeof event === "object") feelMove(this.view.round);
      if (this.view.deals_at_once) void this.next();
    } catch (error) {
      this.#refuse(error);
      if (typeof event === "object") feelRefusal(this.refusalKind);
    }
  }

  updateNotes(notes: Partial<Notes>): void {
    if (this.view.phase !== "playing") return;
    this.notes = { ...this.notes, ...notes };
    this.refusal = undefined;
    this.#persist();
  }

  async hint(): Promise<void> {
    if (this.pendingHint || this.view.phase !== "playing") return;
    this.pendingHint = new AbortController();
    const { signal } = this.pendingHint;
    try {
      await this.#advance(hintPast(this.notes), signal);
      this.refusal = undefined;
      this.#persist();
      if (this.view.round?.hint) announce(say(this.view.round.hint));
    } catch (error) {
      if (!signal.aborted) this.#refuse(error);
    }
    this.pendingHint = undefined;
    this.#redraw();
  }

  /** Deals the first puzzle, or the next if there is one. */
  async next(): Promise<void> {
    if (this.dealing || !["ready", "between"].includes(this.view.phase)) return;
    if (this.#nextRound) return this.#adopt(this.#nextRound);
    this.failure = undefined;
    this.dealing = new AbortController();
    const { signal } = this.dealing;
    try {
      // A challenge brings its puzzles along, so they need not wait for the worker.
      if (this.link.challenge && !this.view.sprint) this.#sitting.apply("next", when(0));
      else await this.#advance("next", signal);
      [this.id, this.notes, this.refusal] = [newId(), noNotes(), undefined];
      this.#stopwatch.restart();
      this.#persist();
    } catch (error) {
      if (!signal.aborted) this.failure = faultOf(error);
    }
    this.dealing = undefined;
    this.#redraw();
  }

  /** Goes back to the start of a Sprint. The last one stays saved until this one begins. */
  again(): void {
    this.#reset();
    this.#redraw();
  }

  /** Whether a round against the clock is waiting, out of sight, for a player who has come back. */
  get isPaused(): boolean {
    return this.#stopwatch.isPaused && this.view.phase === "playing";
  }

  resume(): void {
    this.#stopwatch.pause(false);
    this.#redraw();
  }

  timeLeft(): number {
    const spent = this.view.phase === "playing" ? this.#stopwatch.read() : 0;
    return Math.max(0, ((this.view.sprint ?? this.view.clock)?.left_ms ?? 0) - spent);
  }

  debrief(signal: AbortSignal, onDraft: (draft: unknown) => void): Promise<unknown> {
    return engine.run("debrief", [this.#sitting.save()], signal, { onDraft });
  }

  async figures(signal: AbortSignal): Promise<Figures> {
    const { parts } = await readHistory();
    return engine.run("figures", [this.#sitting.save(), parts, today()], signal);
  }

  /** Applies an event in the worker. The time that this takes is charged to the next event. */
  async #advance(event: PlayEvent, signal: AbortSignal): Promise<void> {
    this.#redraw();
    const wantsHistory = event === "next" && this.#sitting.wants_history();
    const history = wantsHistory ? (await readHistory()).parts : undefined;
    const save = await engine.run(
      "advance",
      [this.#sitting.save(), event, when(0), history],
      signal,
    );
    this.#sitting.reload(save);
  }

  #pause(): void {
    const { phase, sprint, clock } = this.#sitting.view();
    this.#stopwatch.pause(phase === "playing" && (sprint ?? clock) !== null);
  }

  /** Back has brought the page out of the browser's cache. */
  #comeBack(): void {
    this.#pause();
    this.#redraw();
    void this.#load();
  }

  #cancelWork(): void {
    this.pendingHint?.abort();
    this.dealing?.abort();
  }

  #reset(): void {
    const fresh = new Sitting(this.link.address, randomSeed());
    this.#sitting.reload(fresh.save());
    fresh.free();
    this.view = this.#sitting.view();
  }

  #refuse(error: unknown): void {
    ({ message: this.refusal, kind: this.refusalKind } = faultOf(error));
    announce(this.refusal);
    // A refused event is still charged its time.
    this.#show();
  }

  #saveTime(): void {
    this.#stopwatch.follow();
    const isHinting = this.pendingHint?.signal.aborted === false;
    if (this.#stopwatch.read() > 0 && !isHinting) this.send("wait");
  }

  async #load(): Promise<void> {
    this.#hasNewerSave = false;
    try {
      const { key, saved } = await loadGame(this.link.saved_at);
      this.#key = key;
      if (saved && !this.#hasNewerSave) this.#adopt(saved);
      await this.#reconcile();
    } catch (error) {
      // A save from a newer release must not be overwritten.
      if (faultOf(error).kind === "newer") this.failure = faultOf(error);
      else notify("damage", t("web-storage-game-damaged"));
      this.#redraw();
    }
  }

  /** If the history has this round, or this daily, that is how it ended, whatever the save says. */
  async #reconcile(): Promise<void> {
    const { id, link } = this;
    const date = link.values.daily;
    const first = async (date: string) => {
      const parts = await partsOfDate(date);
      return this.view.five ? this.#sitting.first_try(parts) : firstTry(parts, link.game, date);
    };
    const line = (date && (await first(date))) || (await recordOf(id));
    if (!line || id !== this.id) return;
    const before = this.#sitting.save();
    this.#sitting.settle(line);
    if (this.#sitting.save() !== before) this.#persist();
  }

  #onOtherTabSave(saved: Saved): void {
    if (this.failure) return;
    this.#hasNewerSave = true;
    const { phase, deals_at_once } = this.view;
    const showsResult = this.isOpen && phase === "between" && !deals_at_once && !this.dealing;
    // Two tabs may each have finished this round, and only the history knows which was first.
    if (saved.id === this.id && (showsResult || phase === "over")) void this.#reconcile();
    else if (showsResult) this.#nextRound = saved;
    else this.#adopt(saved);
  }

  #adopt({ id, save, notes }: Saved): void {
    this.#cancelWork();
    this.#nextRound = undefined;
    this.#sitting.adopt(save);
    [this.id, this.notes, this.refusal] = [id, notes, undefined];
    this.#stopwatch.restart();
    this.#show();
  }

  #persist(line?: string): void {
    this.#show();
    const { id, notes, view } = this;
    const save = this.#sitting.save();
    const saved = { id, save, notes, stage: stageOf(view), touched_ms: Date.now() };
    // If another tab has finished this round first, its result stands.
    void saveGame(this.#key, saved, line).then((outcome) => {
      if (outcome === "taken") void this.#reconcile();
      else if (line) requestPersistence();
    });
  }

  #show(): void {
    this.view = this.#sitting.view();
    const isHere = this.isOpen && !this.#closed.signal.aborted;
    if (isHere && history.state?.round !== this.id) remember({ round: this.id });
    if (this.#par?.id !== this.id) this.#findPar();
    this.#redraw();
  }

  /** Par takes longer than a frame, so the worker has it ready for the last guess. */
  #findPar(): void {
    const par: { id: string; value?: number } = { id: this.id };
    this.#par = par;
    if (this.view.phase !== "playing" || this.view.round?.attempts === null) return;
    engine.run("par", [this.#sitting.save()]).then(
      (value) => (par.value = value),
      // The last guess then finds it.
      () => {},
    );
  }
}
