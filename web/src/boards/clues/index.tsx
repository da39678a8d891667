/** Clue puzzles. */

import type { BoardModule } from "../../play/board-api";
import { Busy } from "../../ui/busy";
import { Symbols } from "../../ui/symbols";
import type { ClueBoard, ClueDebrief } from "../../wasm/core";
import { say, t } from "../../words";
import { Board, Clues } from "./board";
import { Steps } from "./steps";
import "./clues.css";

/** A padlock. */
const LOCK = <path d="M9 21h30v21H9zM15 21v-6a9 9 0 0 1 18 0v6M24 29v5" />;

export const boardModule: BoardModule<ClueBoard, ClueDebrief> = {
  Board,
  hasHints: true,

  verdict: ({ board, status }) => ({
    badge: status === "won" ? "✓" : "?",
    title: status === "won" ? t("web-verdict-cracked") : t("web-verdict-lost"),
    spoken: t("web-clues-code-spoken", { code: [...(board.secret ?? "")].join(" ") }),
  }),

  Debrief: ({ round: { board }, debrief }) => (
    <>
      <p class="secret" style={{ "--length": board.length }}>
        {t("web-clues-code", { code: <Symbols code={board.secret ?? ""} /> })}
      </p>
      <Clues board={board} />
      {debrief.busy && <Busy>{t("web-clues-busy")}</Busy>}
      {debrief.value && (
        <>
          <h3>{t("web-clues-reasoning", { level: t("level", { level: debrief.value.level }) })}</h3>
          <Steps steps={debrief.value.steps} />
        </>
      )}
    </>
  ),

  Poster: ({ round }) => (
    <div class="clue-poster">
      <Clues board={round.board} />
      <p>{say(round.rule)}</p>
    </div>
  ),

  guide: () => ({
    tips: [t("web-clues-tip-pegs"), t("web-clues-tip-marks"), t("web-clues-tip-hints")],
    keys: [
      ["0–9", t("web-key-does-type-symbol")],
      ["← →", t("web-key-does-choose-place")],
      [t("web-key-enter"), t("web-key-does-answer")],
      [t("web-key-backspace"), t("web-key-does-erase")],
      ["M", t("web-key-does-mark")],
      ["H", t("web-key-does-hint")],
      ["G G", t("web-key-does-give-up")],
      ["N", t("web-key-does-next-puzzle")],
    ],
  }),

  emblems: { "bulls-clues": LOCK, "mastermind-clues": LOCK },
};
