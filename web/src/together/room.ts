import { useLayoutEffect, useMemo, useReducer } from "preact/hooks";
import { reasonOf } from "../fault";
import { typeset } from "../notation";
import type { Seat } from "../play/seat";
import { type Notes, noNotes } from "../storage/saved";
import { announce } from "../ui/messages";
import type { HostOrder, RoomAction, RoomView } from "../wasm/core";

/** A room as one person has it, whether a server keeps it or this device does. */
export abstract class Room implements Seat {
  /** Nothing until it has first been heard of. */
  seen?: RoomView;
  refusal?: string;
  waiting = false;
  /** Why it cannot be shown at all. */
  failure?: string;
  isCutOff = false;
  redraw = () => {};

  /** By player and round. */
  protected jotted: Record<string, Notes> = {};
  protected readonly closed = new AbortController();
  #seenAt = 0;
  #deadline?: ReturnType<typeof setTimeout>;

  abstract open(): Promise<void>;
  abstract refresh(): Promise<void>;
  protected abstract act(action: RoomAction, notes: Partial<Notes>): Promise<void>;
  protected abstract obey(order: HostOrder): Promise<void>;
  protected abstract tellSecret(secret: string): Promise<void>;
  protected abstract keepNotes(): void;

  close(): void {
    clearTimeout(this.#deadline);
    this.closed.abort();
  }

  get view() {
    return { round: this.seen?.play ?? null, sprint: null, clock: null, note: null };
  }

  get allowsHints(): boolean {
    return this.seen?.options.hints === true;
  }

  /** Whether a move is waiting for the network. Whatever was entered meanwhile would be lost. */
  get isHeldUp(): boolean {
    return this.waiting && this.isCutOff;
  }

  /** Names the round on the table. */
  get id(): string {
    return `${this.seen?.me?.id} ${this.seen?.rematches} ${this.seen?.round}`;
  }

  get notes(): Notes {
    return this.jotted[this.id] ?? noNotes();
  }

  jot(notes: Partial<Notes>, id = this.id): void {
    if (this.isHeldUp) return;
    this.jotted[id] = { ...(this.jotted[id] ?? noNotes()), ...notes };
    this.refusal = undefined;
    this.keepNotes();
    this.redraw();
  }

  send(event: Parameters<Seat["send"]>[0], notes: Partial<Notes> = {}): void {
    if (event !== "wait") void this.attempt(() => this.act(event, notes));
  }

  async hint(): Promise<void> {
    if (await this.attempt(() => this.act("hint", {}))) {
      announce(typeset(this.seen?.play?.hint?.text ?? []));
    }
  }

  order(order: HostOrder): Promise<boolean> {
    return this.attempt(() => this.obey(order));
  }

  setSecret(secret: string): Promise<boolean> {
    return this.attempt(() => this.tellSecret(secret));
  }

  /** The time since it was last heard of. The clocks of a phone and a server need not agree. */
  sinceSeen(): number {
    return Math.max(0, Date.now() - this.#seenAt);
  }

  timeLeft(): number {
    return Math.max(0, (this.seen?.left_ms ?? 0) - this.sinceSeen());
  }

  /** Does one thing at a time, and shows any refusal. It answers whether that was done. */
  async attempt(work: () => Promise<unknown>): Promise<boolean> {
    if (this.waiting) return false;
    [this.waiting, this.refusal] = [true, undefined];
    this.redraw();
    try {
      await work();
      return true;
    } catch (error) {
      this.refusal = reasonOf(error);
      announce(this.refusal);
      return false;
    } finally {
      this.waiting = false;
      this.redraw();
    }
  }

  protected show(seen: RoomView): void {
    const id = this.id;
    [this.seen, this.#seenAt] = [seen, Date.now()];
    if (id !== this.id) this.refusal = undefined;
    clearTimeout(this.#deadline);
    // A timer overflows after some weeks, and homework may be due later than that.
    const wait = Math.min((seen.left_ms ?? Infinity) + 50, 2 ** 30);
    if (!this.closed.signal.aborted) this.#deadline = setTimeout(() => this.refresh(), wait);
    this.redraw();
  }
}

/** Opens a room for as long as the component is shown, and draws that again as it changes. */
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
