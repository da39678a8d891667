/** The position of each tile. The core tracks only values, so the player's taps break ties. */

import type { ArithmeticBoard } from "../../wasm/core";

/** The keyboard shortcut of each place. G and H are Give up and Hint. */
const NAMES = "abcdefij";

export interface Place {
  name: string;
  /** Undefined once its tile has been used. */
  value?: string;
  /** Whether a step made its tile. */
  made?: boolean;
}

/** A step's result takes its second tile's place. `made` is the place of the latest result. */
export function layOut({ numbers, steps }: ArithmeticBoard, taps: string[]) {
  const places = numbers.map((value, at): Place => ({ name: NAMES.charAt(at), value: `${value}` }));
  let made: string | undefined;
  steps.forEach((step, at) => {
    const find = (value: string, tapped?: string, besides?: Place) => {
      const holding = places.filter((place) => place.value === value && place !== besides);
      return holding.find((place) => place.name === tapped) ?? holding[0];
    };
    const left = find(step.left, taps[at]?.at(0));
    const right = find(step.right, taps[at]?.at(-1), left);
    if (!left || !right) return;
    [left.value, right.value, right.made, made] = [undefined, step.result, true, right.name];
  });
  return { places, made };
}
