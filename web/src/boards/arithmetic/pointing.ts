/** Finds the tiles that a hint points at. The core names them by value. */

import type { Highlight } from "../../wasm/core";
import type { Place } from "./places";

/** The places to light, and what to tap next, which is a place or an operator. */
export function pointAt(
  highlight: Highlight | null,
  places: Place[],
  joins: (name: string) => boolean,
  { left, operator }: { left?: string; operator?: string },
): { lit: string[]; next?: string } {
  if (!highlight) return { lit: [] };
  const [start] = highlight.places;
  const tiles = places.filter(({ value }) => value).slice(start);
  // Of like tiles, the selected one will do, unless their order matters.
  if (start === undefined) tiles.sort((a, b) => Number(b.name === left) - Number(a.name === left));
  const lit: string[] = [];
  for (const value of highlight.values) {
    const fits = ({ name }: Place) =>
      !lit.includes(name) && (highlight.operator !== "&" || joins(name));
    const tile = tiles.find((tile) => tile.value === value && fits(tile));
    if (tile) lit.push(tile.name);
  }
  if (!highlight.is_move) return { lit };
  const [first, second] = lit;
  // With another tile and an operator selected, a tap on the first would make a different move.
  if (left !== first) return { lit, next: operator ? undefined : first };
  return {
    lit,
    next: operator === highlight.operator ? second : (highlight.operator ?? undefined),
  };
}
