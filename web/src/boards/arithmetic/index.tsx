/** 24 and Countdown. */

import { gameOf, settingOf } from "../../games";
import { printed } from "../../notation";
import type { BoardModule } from "../../play/board-api";
import { faceOf } from "../../play/controls";
import { Busy } from "../../ui/busy";
import { inText, Solutions, Steps } from "../../ui/maths";
import { Cards } from "../../ui/poster";
import type { ArithmeticBoard, ArithmeticDebrief } from "../../wasm/core";
import { list, say, t } from "../../words";
import { Board } from "./board";
import { Hunt } from "./hunt";

function ownTip(game: string): string[] {
  const { tip } = gameOf(game);
  return tip ? [say(tip)] : [];
}

const editionKeys = (): [string, string][] => [
  ["^ R ! &", t("web-key-does-house-rule")],
  ["S S", t("web-key-does-claim")],
];

/** A round that was given up may still hold the reply to a wrong result, which is no verdict. */
const verdictOnClaim = ({ reply }: ArithmeticBoard) =>
  reply?.id.startsWith("entry-claim") ? say(reply) : undefined;

export const boardModule: BoardModule<ArithmeticBoard, ArithmeticDebrief> = {
  Board,
  hasHints: true,

  verdict({ board, status, points }) {
    const reply = verdictOnClaim(board);
    return {
      badge: status !== "won" ? (board.closest ?? "?") : reply ? "✓" : inText(board.target),
      title:
        status === "won"
          ? t("web-verdict-solved")
          : points
            ? t("web-tiles-close")
            : t("web-verdict-lost"),
      spoken: reply,
    };
  },

  Debrief({ round, debrief, readOnly }) {
    const { numbers, target, steps } = round.board;
    const reply = verdictOnClaim(round.board);
    const own = (
      <>
        {reply && <p>{reply}</p>}
        <p class="small">
          {t("web-tiles-puzzle", {
            target: printed(target),
            numbers: list("list-commas", numbers.map(printed)),
          })}
        </p>
        {steps.length > 0 && (
          <>
            <h3>{t("web-board-your-steps")}</h3>
            <Steps steps={steps} />
          </>
        )}
      </>
    );
    if (debrief.value?.hunt && !readOnly) {
      return (
        <Hunt {...debrief.value} won={round.moves}>
          {own}
        </Hunt>
      );
    }
    return (
      <>
        {own}
        {debrief.busy && <Busy>{t("web-tiles-solving")}</Busy>}
        {debrief.error && <p class="error">{debrief.error.message}</p>}
        {debrief.value && <SolutionList {...debrief.value} openFirst={round.status !== "won"} />}
      </>
    );
  },

  Poster: ({ round: { board, rule } }) => (
    <Cards
      title={t("web-tiles-poster", { target: inText(board.target) })}
      numbers={board.numbers}
      rule={say(rule)}
      signs={board.operators.map(faceOf)}
    />
  ),

  guide: (game) => ({
    tips: [t("web-tiles-tip-moves"), ...ownTip(game), t("web-tiles-tip-hints")],
    keys: [
      ["0–9", t("web-key-does-pick-by-number")],
      ["A–F, I, J", t("web-key-does-pick-by-place")],
      ["+ - * /", t("web-key-does-pick-operator")],
      ...(settingOf(gameOf(game), "allow") ? editionKeys() : []),
      [t("web-key-enter"), t("web-key-does-take-prefix")],
      [t("web-key-backspace"), t("web-key-does-undo")],
      ["H", t("web-key-does-hint")],
      ["G G", t("web-key-does-stop")],
      ["N", t("web-key-does-next-puzzle")],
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

function SolutionList(props: ArithmeticDebrief & { openFirst: boolean }) {
  const { count, solutions, besides_own, complete, note, openFirst } = props;
  const none = besides_own ? complete && t("web-tiles-only-solution") : t("web-tiles-no-solution");
  const all = besides_own
    ? t("web-tiles-other-solutions", { count })
    : t("web-tiles-solutions", { count });
  const some = complete ? all : t("web-tiles-one-solution");
  const heading = count === 0 ? none : some;
  return (
    <>
      {heading && <h3>{heading}</h3>}
      {note && <p class="small">{say(note)}</p>}
      {count > 0 && <Solutions solutions={solutions} openFirst={openFirst} />}
    </>
  );
}
