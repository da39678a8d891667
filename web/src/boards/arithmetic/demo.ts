/** An animation that shows a new player the three taps of a move. It makes no move itself. */

import { useEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { useForm } from "../../storage/form";
import type { ArithmeticBoard } from "../../wasm/core";

const FRAME_MS = 900;
const REPEATS = 3;

/** For each frame: how the first two tiles look, and whether the operator is being tapped. */
const FRAMES: [string[], boolean?][] = [
  [[]],
  [["tap"]],
  [["held"], true],
  [["held", "tap"]],
  [["gone", "made"]],
  [["gone", "made"]],
];

const DemoState = v.object({ hasMoved: v.boolean() });

/** It stops at the first touch, and once the player has made a move it never shows again. */
export function useDemo({ example, steps }: ArithmeticBoard, isUntouched: boolean) {
  const [{ hasMoved }, remember] = useForm("demo", DemoState, { hasMoved: false });
  const [frame, setFrame] = useState(0);
  const runs = !hasMoved && example !== null && frame < REPEATS * FRAMES.length;
  useEffect(
    () => void (steps.length > 0 && !hasMoved && remember({ hasMoved: true })),
    [steps.length],
  );
  useEffect(() => {
    if (!runs) return;
    if (!isUntouched) return setFrame(Infinity);
    const timer = setTimeout(() => setFrame(frame + 1), FRAME_MS);
    return () => clearTimeout(timer);
  }, [runs, isUntouched, frame]);
  const [tiles = [], tapsOperator] = (runs && isUntouched && FRAMES[frame % FRAMES.length]) || [];
  return {
    tiles,
    operator: tapsOperator ? example?.operator : undefined,
    result: tiles.includes("made") ? example?.result : undefined,
  };
}
