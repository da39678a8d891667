/** The position of each tile. The core tracks only values, so the player's taps break ties. */

import type { ArithmeticBoard } from "../../wasm/core";

/** The keyboard shortcut of each place. G and H are Give up and Hint. */
const NAMES = "abcdefij";

export interface Place {
  name: string;
  /** Undefined once its tile has been used. */
  value?: string;
  /** The operator of the step that made its tile, if one did. */
  madeBy?: string;
  /** The value of its tile, once that has been used. */
  was?: string;
}

/**
 * A step's result takes the place of its last tile. `made` is the place of the latest result, and
 * `used` that of the step's first tile.
 */
export function layOut({ numbers, steps, in_order }: ArithmeticBoard, taps: string[]) {
  const places = numbers.map((value, at): Place => ({ name: NAMES.charAt(at), value: `${value}` }));
  let made: string | undefined;
  let used: string | undefined;
  steps.forEach((step, at) => {
    const tiles = places.filter((place) => place.value !== undefined);
    const after = (place?: Place) => place && tiles[tiles.indexOf(place) + 1];
    const find = (value: string, tapped: string | undefined, fits: (place: Place) => boolean) => {
      const holding = tiles.filter((place) => place.value === value && fits(place));
      return holding.find((place) => place.name === tapped) ?? holding[0];
    };
    const isPair = in_order && step.right !== "";
    const left = find(
      step.left,
      taps[at]?.at(0),
      (it) => !isPair || after(it)?.value === step.right,
    );
    const right = step.right
      ? find(step.right, taps[at]?.at(-1), (it) => (isPair ? it === after(left) : it !== left))
      : left;
    if (!left || !right) return;
    [left.was, used] = [left.value, left.name];
    [left.value, right.value, right.madeBy, made] = [
      undefined,
      step.result,
      step.operator,
      right.name,
    ];
  });
  return { places, made, used };
}
