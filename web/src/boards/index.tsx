/** Each folder here is a board, under the name by which the core's games ask for it. */

import { findGame, gameOf } from "../games";
import type { Kit } from "../play/seat";

const KITS = import.meta.glob<Kit>("./*/index.tsx", { eager: true, import: "kit" });

export const kitOf = (game: string) => KITS[`./${gameOf(game).board}/index.tsx`] as Kit;

export function Emblem({ game }: { game: string }) {
  return (
    <svg class="emblem" viewBox="0 0 48 48" aria-hidden="true" stroke-width="4">
      {findGame(game) && kitOf(game).emblems[game]}
    </svg>
  );
}
