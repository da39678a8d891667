/** Each folder here is a board. A game picks one by the folder's name, in its `board` field. */

import { findGame, gameOf } from "../games";
import type { BoardModule } from "../play/board-api";

const BOARDS = import.meta.glob<BoardModule>("./*/index.tsx", {
  eager: true,
  import: "boardModule",
});

export const boardOf = (game: string) => BOARDS[`./${gameOf(game).board}/index.tsx`] as BoardModule;

export function Emblem({ game }: { game: string }) {
  return (
    <svg class="emblem" viewBox="0 0 48 48" aria-hidden="true" stroke-width="4">
      {findGame(game) && boardOf(game).emblems[game]}
    </svg>
  );
}
