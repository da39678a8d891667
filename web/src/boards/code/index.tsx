/** Bulls and Cows, and Mastermind. */

import type { BoardModule, Round } from "../../play/board-api";
import { Figure } from "../../play/figures";
import { Busy } from "../../ui/busy";
import { Pegs, Symbols } from "../../ui/symbols";
import type { CodeBoard, DrawnReview } from "../../wasm/core";
import { say, t } from "../../words";
import { Board } from "./board";
import { Review } from "./review";

/** An adversary that was not beaten never fixed its secret. */
const isFixed = ({ board, status }: Round<CodeBoard>) => !board.adversary || status === "won";

export const boardModule: BoardModule<CodeBoard, DrawnReview> = {
  Board,
  hasHints: true,

  verdict(round) {
    const { turns, secret } = round.board;
    const won = round.status === "won";
    return {
      badge: won ? turns.length : "?",
      title: won ? t("web-verdict-cracked") : t("web-verdict-lost"),
      spoken: t("web-code-secret-spoken", {
        fixed: isFixed(round),
        secret: [...(secret ?? "")].join(" "),
      }),
    };
  },

  Debrief({ round, debrief }) {
    const { turns, secret, length } = round.board;
    const par = debrief.value?.par;
    const busy = debrief.busy && turns.length > 0 && <Busy>{t("web-review-busy")}</Busy>;
    return (
      <>
        {/* Par comes last. Its place is kept, so that it moves no row that is being read. */}
        {debrief.value && (
          <>
            <dl class="standing">
              <Figure label={t("web-result-guesses")}>{par ? (par.guesses ?? "–") : "…"}</Figure>
              <Figure label={t("web-result-par")}>{par ? par.par : "…"}</Figure>
            </dl>
            <div class="account">{par ? <p class="small">{say(par.account)}</p> : busy}</div>
          </>
        )}
        <p class="secret" style={{ "--length": length }}>
          {t("web-code-secret", { fixed: isFixed(round), secret: <Symbols code={secret ?? ""} /> })}
        </p>
        {!debrief.value && busy}
        {debrief.error && <p class="error">{debrief.error.message}</p>}
        {debrief.value && <Review {...debrief.value} />}
        {debrief.value === null && turns.length > 0 && (
          <>
            <ol class="steps">
              {turns.map((turn, at) => (
                <li key={at}>
                  {turn.guess} <Pegs turn={turn} />
                </li>
              ))}
            </ol>
            <p class="small">{t("web-review-too-many")}</p>
          </>
        )}
      </>
    );
  },

  guide: () => ({
    tips: [t("web-code-tip-pegs"), t("web-code-tip-marks"), t("web-code-tip-hints")],
    keys: [
      ["0–9", t("web-key-does-type-symbol")],
      [t("web-key-enter"), t("web-key-does-guess")],
      [t("web-key-backspace"), t("web-key-does-erase")],
      ["M", t("web-key-does-mark")],
      ["H", t("web-key-does-hint")],
      ["G G", t("web-key-does-give-up")],
      ["N", t("web-key-does-next-game")],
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
