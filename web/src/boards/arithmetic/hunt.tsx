/** After a win, the other solutions wait until the player has hunted for them, or asks. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useReducer, useRef, useState } from "preact/hooks";
import { engine, useAsync } from "../../engine";
import type { Round } from "../../play/board-api";
import { addressOf } from "../../routes";
import { Solutions } from "../../ui/maths";
import { announce } from "../../ui/messages";
import { remember } from "../../ui/session-history";
import type { ArithmeticBoard, ArithmeticDebrief, Find } from "../../wasm/core";
import { list, t } from "../../words";
import { Attempt, deal } from "./attempt";
import { Board } from "./board";
import "./hunt.css";

interface State {
  /** The win that it follows. */
  after: string;
  stage: "offered" | "hunting" | "shown";
  /** Places in the list of solutions. */
  found: number[];
}

interface Props extends ArithmeticDebrief {
  /** The moves that won the round. */
  won: string[];
}

/** `children` are the player's own working. The offer comes before that, so as to be seen. */
export function Hunt(props: Props & { children: ComponentChildren }) {
  const { hunt, won, solutions, count } = props;
  const address = addressOf("24", Object.fromEntries(hunt ?? [])).replace("#/", "");
  const after = `${address} ${won}`;
  // It is kept in the tab's history, as the finished round is, for Back and for a reload.
  const [state, setState] = useState<State>(() =>
    history.state?.hunt?.after === after
      ? history.state.hunt
      : { after, stage: "offered", found: [] },
  );
  const heading = useRef<HTMLHeadingElement>(null);
  const hasMoved = useRef(false);
  const go = (stage: State["stage"], found = state.found) => {
    const hunt = { after, stage: found.length < count ? stage : "shown", found };
    hasMoved.current = true;
    remember({ hunt });
    setState(hunt);
  };
  const { stage, found } = state;
  useLayoutEffect(() => {
    if (hasMoved.current) heading.current?.focus();
  }, [stage]);

  // The verdict, under which it comes, is hidden during a hunt.
  const Heading = stage === "hunting" ? "h2" : "h3";
  const title = (
    <Heading ref={heading} tabIndex={-1}>
      {stage === "hunting" || found.length > 0
        ? t("web-hunt-count", { found: found.length, count })
        : t("web-tiles-other-solutions", { count })}
    </Heading>
  );
  if (stage === "hunting") {
    return (
      <div class="hunt">
        {title}
        <Attempts {...props} address={address} found={found} go={go} />
      </div>
    );
  }
  const rest = solutions.filter((_, at) => !found.includes(at));
  return (
    <>
      {stage === "shown" && props.children}
      {title}
      {stage === "offered" ? (
        <div class="buttons">
          <button type="button" class="button" onClick={() => go("hunting")}>
            {t("web-hunt-start")}
          </button>
          <button type="button" class="button" onClick={() => go("shown")}>
            {t("web-hunt-show")}
          </button>
        </div>
      ) : (
        <>
          {found.length > 0 && (
            <Solutions solutions={found.flatMap((at) => solutions[at] ?? [])} openFirst={false} />
          )}
          {found.length > 0 && rest.length > 0 && <h3>{t("web-hunt-rest")}</h3>}
          {rest.length > 0 && <Solutions solutions={rest} openFirst={false} />}
        </>
      )}
      {stage === "offered" && props.children}
    </>
  );
}

/** The board, which is set up again after each solution. */
function Attempts(
  props: Props & {
    address: string;
    found: number[];
    go: (stage: State["stage"], found?: number[]) => void;
  },
) {
  const { address, won, ways, solutions, count, found, go } = props;
  const [, redraw] = useReducer((draws: number) => draws + 1, 0);
  const [finds, setFinds] = useState<Find[]>([]);
  const last = finds.at(-1);
  const news = t("web-hunt-news", {
    outcome: last?.outcome ?? "none",
    solution: solutions[last?.place ?? -1]?.text ?? "",
  });
  const dealt = useAsync(address, (signal) => deal(address, signal));
  const attempt = useMemo(
    () =>
      dealt.value &&
      new Attempt(dealt.value, { id: "verbatim", args: { text: news } }, () => redraw(undefined)),
    [dealt.value, finds],
  );
  const round = (attempt ? attempt.view.round : null) as Round<ArithmeticBoard> | null;
  const solved = round?.status === "won" ? round : undefined;
  const judged = useAsync(
    solved,
    solved &&
      (async (signal) => {
        const places = Uint32Array.from(found);
        const find = await engine.run(
          "judgeFind",
          [address, won, solved.moves, ways, places],
          signal,
        );
        setFinds([...finds, find]);
        if (find.outcome === "new") go("hunting", [...found, find.place as number]);
      }),
  );
  useLayoutEffect(() => {
    if (round?.status === "lost") go("shown");
  }, [round?.status]);

  useLayoutEffect(() => {
    const tally = t("web-hunt-count", { found: found.length, count });
    if (last) announce(list("list-sentences", [news, tally]));
  }, [last]);
  const error = dealt.error ?? judged.error;
  return (
    <>
      {error && <p class="error">{error.message}</p>}
      {attempt && round && (
        <div key={finds.length} class="round arithmetic">
          <Board controller={attempt} round={round} over={false} />
        </div>
      )}
    </>
  );
}
