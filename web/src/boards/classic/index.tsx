import { Check, Delete } from "lucide-preact";
import { Fragment } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Message, Operators, operatorOf } from "../../play/controls";
import type { BoardProps, Kit } from "../../play/seat";
import { signOf, wordOf } from "../../text";
import { useKeys } from "../../ui/keys";
import { Steps } from "../../ui/maths";
import { announce } from "../../ui/messages";
import { Cards } from "../../ui/poster";
import type { ClassicBoard } from "../../wasm/core";

function Board({ seat, round, over }: BoardProps<ClassicBoard>) {
  const { digits, steps } = round.board;
  const operators = steps.map((step) => step.operator).join("") || seat.notes.draft;
  const gaps = digits.length - 1;
  const aloud = (chosen: string) =>
    digits
      .map((digit, at) => (at < gaps ? `${digit} ${wordOf(chosen[at] ?? "blank")}` : digit))
      .join(" ");
  const write = (draft: string) => {
    seat.jot({ draft: draft.slice(0, gaps) });
    announce(aloud(draft));
  };
  const erase = () => write(operators.slice(0, -1));
  const check = () => void (operators.length === gaps && seat.send({ move: operators }));
  useKeys((key) => {
    const operator = operatorOf(key);
    if (over) return false;
    if (operator) return write(operators + operator);
    return key === "enter" ? check() : key === "backspace" && erase();
  });
  useLayoutEffect(() => void (over || announce(aloud(operators))), []);

  return (
    <>
      <div class="brief">
        <div class="goal">
          <h2>
            Make <strong>24</strong>
          </h2>
        </div>
        <Message seat={seat} />
      </div>
      <div class="stage" inert={over}>
        <div class="line" role="img" aria-label={aloud(operators)}>
          {digits.map((digit, at) => (
            <Fragment key={at}>
              <span class="digit fold">{digit}</span>
              {at < gaps && (
                <span class="blank" data-next={at === operators.length}>
                  {signOf(operators[at] ?? "")}
                </span>
              )}
            </Fragment>
          ))}
        </div>
        <Operators onPick={(operator) => write(operators + operator)} />
      </div>
      {!over && (
        <div class="actions">
          <button type="button" class="action" aria-disabled={operators === ""} onClick={erase}>
            <Delete size={20} />
            Erase
          </button>
          <button
            type="button"
            class="button primary"
            aria-disabled={operators.length < gaps}
            onClick={check}
          >
            <Check size={20} />
            Check
          </button>
        </div>
      )}
    </>
  );
}

export const kit: Kit<ClassicBoard> = {
  Board,
  hasHints: false,

  verdict: ({ status }) =>
    status === "won" ? { badge: 24, title: "Solved!" } : { badge: "?", title: "Not this time" },

  Afterword({ round }) {
    const { digits, steps, solution } = round.board;
    const line = solution?.flatMap(({ operator, right }) => [signOf(operator), right]);
    return (
      <>
        {steps.length > 0 && <h3>Your steps</h3>}
        <Steps steps={steps} />
        {line && (
          <>
            <h3>A way that wins, from left to right</h3>
            <p class="expression">{[digits[0], ...line].join(" ")}</p>
          </>
        )}
      </>
    );
  },

  Poster: ({ round }) => <Cards title="Make 24, from left to right" numbers={round.board.digits} />,

  guide: () => ({
    tips: [
      "The digits keep their order, and × does not come before +. So 1 + 2 × 8 × 1 is 24.",
      "You have one try.",
    ],
    keys: [
      ["+ - * /", "Fill the next gap"],
      ["Backspace", "Erase"],
      ["Enter", "Check"],
      ["N", "Next puzzle"],
    ],
  }),

  // From left to right.
  emblems: { classic: <path d="M4 24h40M32 12l12 12-12 12M10 10v.01M10 38v.01" /> },
};
