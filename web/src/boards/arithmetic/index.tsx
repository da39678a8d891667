/** 24 and Countdown. */

import type { Kit } from "../../play/seat";
import { counted } from "../../text";
import { Busy } from "../../ui/busy";
import { Rating, Solutions, Steps } from "../../ui/maths";
import { Cards } from "../../ui/poster";
import type { ArithmeticAfterword, ArithmeticBoard } from "../../wasm/core";
import { Board } from "./board";

const TIPS: Record<string, string> = {
  "24": "Fractions and negative numbers are allowed on the way. Every hand dealt can be solved.",
  countdown:
    "The target scores 10. If it escapes you, declare your closest tile: within 5 scores 7, and within 10 scores 5.",
};

export const kit: Kit<ArithmeticBoard, ArithmeticAfterword> = {
  Board,
  hasHints: true,

  verdict: ({ board, status, points }) => ({
    badge: status === "won" ? board.target : (board.closest ?? "?"),
    title: status === "won" ? "Solved!" : points ? "Close!" : "Not this time",
  }),

  Afterword({ round, after }) {
    const { numbers, target, steps } = round.board;
    return (
      <>
        <p class="small">
          Make {target} from {numbers.join(", ")}
        </p>
        {steps.length > 0 && (
          <>
            <h3>Your steps</h3>
            <Steps steps={steps} />
          </>
        )}
        {after.busy && <Busy>Finding every solution</Busy>}
        {after.error && <p class="error">{after.error.message}</p>}
        {after.value && <Ways {...after.value} openFirst={round.status !== "won"} />}
      </>
    );
  },

  Poster: ({ round: { board } }) => (
    <Cards title={`Make ${board.target}`} numbers={board.numbers} />
  ),

  guide: (game) => ({
    tips: [
      "Tap a number, an operator and another number. They merge into one tile, which stays selected.",
      TIPS[game] ?? "",
      "Each hint tells a little more than the last.",
    ],
    keys: [
      ["0–9", "Pick a tile by its number"],
      ["A–F, I, J", "Pick a tile by its place"],
      ["+ - * /", "Pick an operator"],
      ["Enter", "Take 1 when there is also a 10"],
      ["Backspace", "Undo"],
      ["H", "Hint"],
      ["G G", "Give up, skip or declare"],
      ["N", "Next puzzle"],
    ],
  }),

  emblems: {
    // The four operators.
    "24": (
      <>
        <path d="M4 12h16M12 4v16M28 12h16M6 30l12 12M18 30 6 42M28 36h16" />
        <path d="M36 28.5v.01M36 43.5v.01" stroke-width="5.5" />
      </>
    ),
    // A clock, a quarter gone.
    countdown: (
      <>
        <circle cx="24" cy="24" r="20" />
        <path d="M24 24V11a13 13 0 0 1 13 13z" fill="currentColor" stroke-width="2" />
      </>
    ),
  },
};

function Ways(props: ArithmeticAfterword & { openFirst: boolean }) {
  const { count, solutions, besides_own, complete, rating, openFirst } = props;
  const none = besides_own ? complete && "You found the only solution" : "There is no solution";
  const some = complete
    ? counted(count, besides_own ? "other solution" : "solution")
    : "A solution";
  const heading = count === 0 ? none : some;
  return (
    <>
      {heading && <h3>{heading}</h3>}
      {count > 0 && <Solutions solutions={solutions} openFirst={openFirst} />}
      {rating && <Rating {...rating} />}
    </>
  );
}
