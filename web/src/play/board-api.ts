/** The interface between a game's board and the rest of the app. */

import type { ComponentChildren, ComponentType } from "preact";
import type { AsyncState } from "../engine";
import type { Notes } from "../storage/saved";
import type { RoundView, View } from "../wasm/core";

/** A board draws the controller's view and sends it events. `Play` and `Room` implement it. */
export interface Controller {
  readonly view: Pick<View, "round" | "sprint" | "clock" | "note">;
  readonly allowsHints: boolean;
  /** Whether an event is in flight. No other is accepted meanwhile. */
  readonly waiting: boolean;
  readonly notes: Notes;
  /** Why the last event was refused. */
  readonly refusal?: string;
  /** The core's name for that refusal, for as long as there is one. */
  readonly refusalKind?: string;
  /** Set while a hint is being worked out. */
  readonly pendingHint?: AbortController;
  /** `notes` are saved only if the event is accepted. */
  send(event: { move: string } | "undo" | "stop" | "wait", notes?: Partial<Notes>): void;
  hint(): void;
  updateNotes(notes: Partial<Notes>): void;
  /** In a Sprint or against a clock, the milliseconds left at this moment. */
  timeLeft(): number;
}

/** A round whose board is of a known type. */
export type Round<Board> = RoundView & { board: Board };

export interface BoardProps<Board> {
  controller: Controller;
  round: Round<Board>;
  /** Whether the result is on show beside the board. */
  over: boolean;
}

export interface Verdict {
  badge: ComponentChildren;
  title: string;
  /** More text, for screen readers only. */
  spoken?: string;
}

interface Guide {
  tips: string[];
  keys: [keys: string, action: string][];
}

/** All that the app needs to show the games of one board. */
export interface BoardModule<Board = unknown, Details = unknown> {
  Board: ComponentType<BoardProps<Board>>;
  verdict(round: Round<Board>): Verdict;
  /** What follows the verdict. `debrief` is the core's debrief, if the game has one. */
  Debrief: ComponentType<{
    round: Round<Board>;
    debrief: AsyncState<Details | null>;
    /** Whether it is only to be read, with nothing more to play. */
    readOnly?: boolean;
  }>;
  /** The puzzle on a projector. With none, the rule is shown. */
  Poster?: ComponentType<{ round: Round<Board> }>;
  guide(game: string): Guide;
  /** For each game, its icon's SVG shapes, in a 48 by 48 view box. */
  emblems: Record<string, ComponentChildren>;
  hasHints: boolean;
}
