import { Check, Delete } from "lucide-preact";
import { Fragment } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { signOf } from "../../notation";
import type { BoardModule, BoardProps } from "../../play/board-api";
import { Operators, operatorOf, StatusLine } from "../../play/controls";
import { spokenOperator } from "../../speech";
import { useKeys } from "../../ui/keys";
import { strong } from "../../ui/markup";
import { Steps } from "../../ui/maths";
import { announce } from "../../ui/messages";
import { Cards } from "../../ui/poster";
import type { ClassicBoard } from "../../wasm/core";
import { say, t } from "../../words";

function Board({ controller, round, over }: BoardProps<ClassicBoard>) {
  const { digits, steps } = round.board;
  const operators = steps.map((step) => step.operator).join("") || controller.notes.draft;
  const gaps = digits.length - 1;
  const spokenGap = (operator?: string) =>
    operator ? spokenOperator(operator) : t("web-board-blank");
  const spoken = (chosen: string) =>
    digits.map((digit, at) => (at < gaps ? `${digit} ${spokenGap(chosen[at])}` : digit)).join(" ");
  const write = (draft: string) => {
    controller.updateNotes({ draft: draft.slice(0, gaps) });
    announce(spoken(draft));
  };
  const erase = () => write(operators.slice(0, -1));
  const check = () => void (operators.length === gaps && controller.send({ move: operators }));
  useKeys((key) => {
    const operator = operatorOf(key);
    if (over) return false;
    if (operator) return write(operators + operator);
    return key === "enter" ? check() : key === "backspace" && erase();
  });
  useLayoutEffect(() => void (over || announce(spoken(operators))), []);

  return (
    <>
      <div class="brief">
        <div class="goal">
          <h2>{t("web-board-make", { target: 24, strong })}</h2>
        </div>
        <StatusLine controller={controller} />
      </div>
      <div class="stage" inert={over}>
        <div class="line" role="img" aria-label={spoken(operators)}>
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
            {t("web-board-erase")}
          </button>
          <button
            type="button"
            class="button primary"
            aria-disabled={operators.length < gaps}
            onClick={check}
          >
            <Check size={20} />
            {t("web-board-check")}
          </button>
        </div>
      )}
    </>
  );
}

export const boardModule: BoardModule<ClassicBoard> = {
  Board,
  hasHints: false,

  verdict: ({ status }) =>
    status === "won"
      ? { badge: 24, title: t("web-verdict-solved") }
      : { badge: "?", title: t("web-verdict-lost") },

  Debrief({ round }) {
    const { digits, steps, solution } = round.board;
    const line = solution?.flatMap(({ operator, right }) => [signOf(operator), right]);
    return (
      <>
        {steps.length > 0 && <h3>{t("web-board-your-steps")}</h3>}
        <Steps steps={steps} />
        {line && (
          <>
            <h3>{t("web-classic-solution")}</h3>
            <p class="expression">{[digits[0], ...line].join(" ")}</p>
          </>
        )}
      </>
    );
  },

  Poster: ({ round }) => (
    <Cards title={t("web-classic-poster")} numbers={round.board.digits} rule={say(round.rule)} />
  ),

  guide: () => ({
    tips: [t("web-classic-tip-order"), t("web-classic-tip-one-try")],
    keys: [
      ["+ - * /", t("web-key-does-fill-gap")],
      [t("web-key-backspace"), t("web-key-does-erase")],
      [t("web-key-enter"), t("web-key-does-check")],
      ["N", t("web-key-does-next-puzzle")],
    ],
  }),

  // From left to right.
  emblems: { classic: <path d="M4 24h40M32 12l12 12-12 12M10 10v.01M10 38v.01" /> },
};
