/** What a move feels like: a shake or confetti, and a sound and a buzz for those who ask. */

import * as v from "valibot";
import { readForm, useForm } from "../storage/form";
import type { RoundView } from "../wasm/core";

const FORM = [
  "feel",
  v.object({ sound: v.boolean(), vibration: v.boolean() }),
  { sound: false as boolean, vibration: false as boolean },
] as const;

export const useFeel = () => useForm(...FORM);

/** Notes in hertz, and milliseconds of vibration and of rest in turn. */
const CUES = {
  move: { notes: [523], buzz: [10] },
  wrong: { notes: [220, 175], buzz: [60, 50, 60] },
  win: { notes: [523, 659, 784, 1047], buzz: [20, 60, 20, 60, 90] },
};

const NOTE_SECONDS = 0.09;

let audio: AudioContext | undefined;

function wakeAudio(): AudioContext | undefined {
  if (!readForm(...FORM).sound || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
  return audio;
}

// Safari starts sound only during a tap or a key, and in a room the reply to a move comes later.
for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wakeAudio);

export function soundAndBuzz(cue: keyof typeof CUES): void {
  const { notes, buzz } = CUES[cue];
  if (readForm(...FORM).vibration) navigator.vibrate?.(buzz);
  const context = wakeAudio();
  if (!context) return;
  notes.forEach((frequency, at) => {
    const start = context.currentTime + at * NOTE_SECONDS;
    const end = start + 2.5 * NOTE_SECONDS;
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(end);
  });
}

/** The style sheet's rule for reduced motion does not reach an animation made by a script. */
export const mayMove = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Call it when the player's own move is accepted, so that a reload or a look back is quiet. */
export function feelMove(round?: RoundView | null, won = round?.status === "won"): void {
  const cue = won ? "win" : round?.went_wrong ? "wrong" : "move";
  soundAndBuzz(cue);
  if (won) celebrate();
  else if (cue === "wrong") shake();
}

export function feelRefusal(kind?: string): void {
  // That one only asks for the step's result.
  if (kind === "result_missing") return;
  soundAndBuzz("wrong");
  shake();
}

function shake(): void {
  if (!mayMove()) return;
  // By the next frame, the result may have taken the board's place.
  requestAnimationFrame(() => {
    const shaken = document.querySelector(".round[data-over=true], .round > .stage");
    shaken?.animate({ translate: ["0", "-8px", "7px", "-5px", "3px", "0"] }, 320);
  });
}

const CONFETTI = 18;

function celebrate(): void {
  if (!mayMove()) return;
  const burst = document.createElement("div");
  burst.className = "confetti";
  for (let piece = 0; piece < CONFETTI; piece++) {
    burst.appendChild(document.createElement("i")).style.setProperty("--piece", `${piece}`);
  }
  burst.onanimationend = () => burst.remove();
  document.body.append(burst);
}
