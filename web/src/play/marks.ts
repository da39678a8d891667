/** Pencil marks, between the notes that a board keeps and the core. */

import type { Notes } from "../storage/saved";
import type { PlayEvent } from "../wasm/core";

/** The key of the mark on one symbol at one place. */
export const cellOf = (symbol: string, place: number) => `${symbol}@${place}`;

/** The event that asks for a hint past these notes. A symbol in the draft is marked at its place. */
export function hintPast({ marks, draft }: Notes): PlayEvent {
  const marked = Object.entries(marks).map(([key, mark]) => (mark === "in" ? "+" : "-") + key);
  const placed = [...draft].flatMap((symbol, at) =>
    symbol.trim() ? `+${cellOf(symbol, at)}` : [],
  );
  return { hint_past: [...marked, ...placed].join(" ") };
}
