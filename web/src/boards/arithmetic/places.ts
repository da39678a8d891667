/** Where each tile lies. The core knows only their values, so the player's taps decide. */

import type { ArithmeticBoard } from "../../wasm/core";

/** The key of each place. G and H are taken. */
const NAMES = "abcdefij";

export interface Place {
  name: string;
  /** Nothing once its tile has been used. */
  value?: string;
  /** Whether a step made its tile. */
  made?: boolean;
}

/** Each step leaves its result where its second tile lay. `made` is where the last one did. */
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
