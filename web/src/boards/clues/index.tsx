/** Clue puzzles. */

import type { Kit } from "../../play/seat";
import { Busy } from "../../ui/busy";
import { Symbols } from "../../ui/symbols";
import type { ClueAfterword, ClueBoard } from "../../wasm/core";
import { Board, Clues } from "./board";
import "./clues.css";

/** A padlock. */
const LOCK = <path d="M9 21h30v21H9zM15 21v-6a9 9 0 0 1 18 0v6M24 29v5" />;

export const kit: Kit<ClueBoard, ClueAfterword> = {
  Board,
  hasHints: true,

  verdict: ({ board, status }) => ({
    badge: status === "won" ? "✓" : "?",
    title: status === "won" ? "Cracked!" : "Not this time",
    aloud: `The code was ${[...(board.secret ?? "")].join(" ")}.`,
  }),

  Afterword: ({ round: { board }, after }) => (
    <>
      <p class="secret" style={{ "--length": board.length }}>
        The code was <Symbols code={board.secret ?? ""} />
      </p>
      <Clues board={board} />
      {after.busy && <Busy>Reasoning</Busy>}
      {after.value && (
        <>
          <h3>One way to it ({after.value.level})</h3>
          <ol class="reasoning">
            {after.value.steps.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
        </>
      )}
    </>
  ),

  Poster: ({ round }) => (
    <div class="clue-poster">
      <Clues board={round.board} />
      <p>{round.rule}</p>
    </div>
  ),

  guide: () => ({
    tips: [
      "Each clue is a guess at the code. A solid peg counts a symbol in the right place, and a ring counts one that belongs in another place.",
      "To keep notes, turn on Mark and tap a key: once to rule it out, twice for certain. Tap a box first to rule a symbol out of that place only.",
      "Each hint gives the next step of the reasoning.",
    ],
    keys: [
      ["0–9", "Type a symbol"],
      ["← →", "Choose a place"],
      ["Enter", "Answer"],
      ["Backspace", "Erase"],
      ["M", "Turn marking on or off"],
      ["H", "Hint"],
      ["G G", "Give up"],
      ["N", "Next puzzle"],
    ],
  }),

  emblems: { "bulls-clues": LOCK, "mastermind-clues": LOCK },
};
