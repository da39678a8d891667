/** Shows a newcomer the three taps of a move, over the board. It plays nothing. */

import { useEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { useForm } from "../../storage/form";
import type { ArithmeticBoard } from "../../wasm/core";

const BEAT_MS = 900;
const TIMES = 3;

/** For each beat: how the first two tiles look, and whether the operator is being tapped. */
const BEATS: [string[], boolean?][] = [
  [[]],
  [["tap"]],
  [["held"], true],
  [["held", "tap"]],
  [["gone", "made"]],
  [["gone", "made"]],
];

const Seen = v.object({ hasMoved: v.boolean() });

/** It stops at the first touch, and once the player has made a move it never shows again. */
export function useDemo({ example, steps }: ArithmeticBoard, isUntouched: boolean) {
  const [{ hasMoved }, remember] = useForm("demo", Seen, { hasMoved: false });
  const [beat, setBeat] = useState(0);
  const runs = !hasMoved && example !== null && beat < TIMES * BEATS.length;
  useEffect(
    () => void (steps.length > 0 && !hasMoved && remember({ hasMoved: true })),
    [steps.length],
  );
  useEffect(() => {
    if (!runs) return;
    if (!isUntouched) return setBeat(Infinity);
    const timer = setTimeout(() => setBeat(beat + 1), BEAT_MS);
    return () => clearTimeout(timer);
  }, [runs, isUntouched, beat]);
  const [tiles = [], tapsOperator] = (runs && isUntouched && BEATS[beat % BEATS.length]) || [];
  return {
    tiles,
    operator: tapsOperator ? example?.operator : undefined,
    result: tiles.includes("made") ? example?.result : undefined,
  };
}
