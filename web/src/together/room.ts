import { useLayoutEffect, useMemo, useReducer } from "preact/hooks";
import { type Fault, faultOf } from "../fault";
import type { Controller } from "../play/board-api";
import { feelMove, feelRefusal } from "../play/feel";
import { hintPast } from "../play/marks";
import { type Notes, noNotes } from "../storage/saved";
import { announce } from "../ui/messages";
import { holdButtons } from "../ui/taps";
import type { HostOrder, PlayEvent, RoomView } from "../wasm/core";
import { say } from "../words";

/** One participant's handle on a room, whether that is on a server or on this device. */
export abstract class Room implements Controller {
  /** The latest view of the room. Undefined until the first one arrives. */
  snapshot?: RoomView;
  refusal?: string;
  refusalKind?: string;
  waiting = false;
  /** Why it cannot be shown at all. */
  failure?: Fault;
  isDisconnected = false;
  redraw = () => {};

  /** By player and round. */
  protected notesByRound: Record<string, Notes> = {};
  protected readonly closed = new AbortController();
  #snapshotAt = 0;
  #deadline?: ReturnType<typeof setTimeout>;

  abstract open(): Promise<void>;
  abstract refresh(): Promise<void>;
  protected abstract act(action: PlayEvent, notes: Partial<Notes>): Promise<void>;
  protected abstract persist(): void;
  /** Homework on a pupil's device has no host, and no secrets. */
  protected sendOrder?(order: HostOrder): Promise<void>;
  protected sendSecret?(secret: string): Promise<void>;

  close(): void {
    clearTimeout(this.#deadline);
    this.closed.abort();
  }

  get view() {
    return { round: this.snapshot?.play ?? null, sprint: null, clock: null, note: null };
  }

  get allowsHints(): boolean {
    return this.snapshot?.options.hints === true;
  }

  /** Whether a move is waiting for the network. Whatever was entered meanwhile would be lost. */
  get isInputBlocked(): boolean {
    return this.waiting && this.isDisconnected;
  }

  /** Identifies the current round. */
  get id(): string {
    return `${this.snapshot?.me?.id} ${this.snapshot?.rematches} ${this.snapshot?.round}`;
  }

  /** What a refusal was about. Once this changes, the refusal may no longer be true. */
  get #situation(): string | undefined {
    return this.snapshot && `${this.id} ${this.snapshot?.state} ${this.snapshot?.can_move}`;
  }

  get notes(): Notes {
    return this.notesByRound[this.id] ?? noNotes();
  }

  updateNotes(notes: Partial<Notes>, id = this.id): void {
    if (this.isInputBlocked) return;
    this.notesByRound[id] = { ...(this.notesByRound[id] ?? noNotes()), ...notes };
    this.refusal = undefined;
    this.persist();
    this.redraw();
  }

  send(event: Parameters<Controller["send"]>[0], notes: Partial<Notes> = {}): void {
    if (typeof event === "object") void this.#move(event, notes);
    else if (event !== "wait") void this.attempt(() => this.act(event, notes));
  }

  async #move(move: PlayEvent, notes: Partial<Notes>): Promise<void> {
    const { id, waiting } = this;
    const solved = this.snapshot?.me?.solved ?? 0;
    const isMade = await this.attempt(() => this.act(move, notes));
    if (waiting || this.closed.signal.aborted) return;
    const { play, last, me } = this.snapshot ?? {};
    // A move that ends a round may bring the next one with it, or the end of the game.
    if (isMade) feelMove(id === this.id ? play : last, (me?.solved ?? 0) > solved);
    else if (this.refusal) feelRefusal(this.refusalKind);
  }

  async hint(): Promise<void> {
    const isGiven = await this.attempt(() => this.act(hintPast(this.notes), {}));
    const hint = this.snapshot?.play?.hint;
    if (isGiven && hint) announce(say(hint));
  }

  order(order: HostOrder): Promise<boolean> {
    return this.attempt(async () => this.sendOrder?.(order));
  }

  setSecret(secret: string): Promise<boolean> {
    return this.attempt(async () => this.sendSecret?.(secret));
  }

  /**
   * The age of the snapshot. Times are relative, since a phone's clock may differ from the
   * server's.
   */
  sinceSnapshot(): number {
    return this.snapshot?.paused ? 0 : Math.max(0, Date.now() - this.#snapshotAt);
  }

  timeLeft(): number {
    return Math.max(0, (this.snapshot?.left_ms ?? 0) - this.sinceSnapshot());
  }

  /**
   * Runs `work` unless another is in flight, and shows any refusal. Returns whether it succeeded.
   */
  async attempt(work: () => Promise<unknown>): Promise<boolean> {
    if (this.waiting || this.closed.signal.aborted) return false;
    [this.waiting, this.refusal] = [true, undefined];
    const situation = this.#situation;
    this.redraw();
    try {
      await work();
      return true;
    } catch (error) {
      // News may overtake a refusal.
      if (situation && situation !== this.#situation) return false;
      ({ message: this.refusal, kind: this.refusalKind } = faultOf(error));
      announce(this.refusal);
      return false;
    } finally {
      this.waiting = false;
      this.redraw();
    }
  }

  protected show(snapshot: RoomView): void {
    const situation = this.#situation;
    const ends = this.snapshot?.state === "playing" && snapshot.state === "over";
    if (ends && !this.waiting) holdButtons();
    [this.snapshot, this.#snapshotAt] = [snapshot, Date.now()];
    if (situation && situation !== this.#situation) this.refusal = undefined;
    clearTimeout(this.#deadline);
    // A timer overflows after some weeks, and homework may be due later than that.
    const wait = Math.min(((snapshot.paused ? null : snapshot.left_ms) ?? Infinity) + 50, 2 ** 30);
    if (!this.closed.signal.aborted) this.#deadline = setTimeout(() => this.refresh(), wait);
    this.redraw();
  }
}

/** Keeps a room open while the component is mounted, and re-renders when it changes. */
export function useRoom<R extends Room>(make: () => R): R {
  const [, redraw] = useReducer((draws: number) => draws + 1, 0);
  const room = useMemo(make, []);
  useLayoutEffect(() => {
    room.redraw = () => redraw(undefined);
    void room.open();
    return () => room.close();
  }, [room]);
  return room;
}
