/** Bulls and Cows, and Mastermind. */

import type { Kit, Round } from "../../play/seat";
import { Busy } from "../../ui/busy";
import { Pegs, Symbols } from "../../ui/symbols";
import type { CodeBoard, DrawnReview } from "../../wasm/core";
import { Board } from "./board";
import { Review } from "./review";

const leadOf = ({ board, status }: Round<CodeBoard>) =>
  board.adversary && status !== "won" ? "A secret that fits" : "The secret was";

export const kit: Kit<CodeBoard, DrawnReview> = {
  Board,
  hasHints: true,

  verdict(round) {
    const { turns, secret } = round.board;
    const won = round.status === "won";
    return {
      badge: won ? turns.length : "?",
      title: won ? "Cracked!" : "Not this time",
      aloud: `${leadOf(round)} ${[...(secret ?? "")].join(" ")}.`,
    };
  },

  Afterword({ round, after }) {
    const { turns, secret, length } = round.board;
    return (
      <>
        <p class="secret" style={{ "--length": length }}>
          {leadOf(round)} <Symbols code={secret ?? ""} />
        </p>
        {after.busy && turns.length > 0 && <Busy>Reviewing your guesses</Busy>}
        {after.error && <p class="error">{after.error.message}</p>}
        {after.value && <Review {...after.value} />}
        {after.value === null && turns.length > 0 && (
          <>
            <ol class="steps">
              {turns.map((turn, at) => (
                <li key={at}>
                  {turn.guess} <Pegs turn={turn} />
                </li>
              ))}
            </ol>
            <p class="small">These rules allow too many codes for a review.</p>
          </>
        )}
      </>
    );
  },

  guide: () => ({
    tips: [
      "After each guess, a solid peg counts a symbol in the right place, and a ring counts one that belongs in another place. The pegs do not say which symbols they are.",
      "To keep notes, turn on Mark and tap a key: once to rule it out, twice for certain.",
      "Hints say how many secrets fit, then something that follows from your guesses, and then the best guess.",
    ],
    keys: [
      ["0–9", "Type a symbol"],
      ["Enter", "Guess"],
      ["Backspace", "Erase"],
      ["M", "Turn marking on or off"],
      ["H", "Hint"],
      ["G G", "Give up"],
      ["N", "Next game"],
    ],
  }),

  emblems: {
    // A bull.
    bulls: (
      <>
        <path d="M5 5c0 8 5 12 12 12h14c7 0 12-4 12-12M13 17l2 18a9 9 0 0 0 18 0l2-18" />
        <path d="M20.5 26v.01M27.5 26v.01M22 36h4" />
      </>
    ),
    // Two pegs in place, and two out of place.
    mastermind: (
      <>
        <circle cx="12" cy="12" r="8" fill="currentColor" />
        <circle cx="36" cy="12" r="8" />
        <circle cx="12" cy="36" r="8" />
        <circle cx="36" cy="36" r="8" fill="currentColor" />
      </>
    ),
  },
};
