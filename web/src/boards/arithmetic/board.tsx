import { Undo2 } from "lucide-preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { isUnary } from "../../notation";
import type { BoardProps, Controller, Round } from "../../play/board-api";
import { Clock } from "../../play/clock";
import { HintButton, Operators, StatusLine, StopButton } from "../../play/controls";
import { spokenOperator, spokenValue } from "../../speech";
import { strong } from "../../ui/markup";
import { inText, Steps, Sum } from "../../ui/maths";
import { announce } from "../../ui/messages";
import { GuardedButton } from "../../ui/taps";
import type { ArithmeticBoard, DrawnStep, Message } from "../../wasm/core";
import { list, say, t } from "../../words";
import { useDemo } from "./demo";
import { LineEntry, ResultEntry } from "./entry";
import { useMerge } from "./merge";
import { useMoves } from "./moves";
import { layOut, type Place } from "./places";
import { pointAt } from "./pointing";
import { useSelection } from "./selection";
import { Tiles } from "./tiles";

export function Board({ controller, round, over }: BoardProps<ArithmeticBoard>) {
  const { target, steps, tiles, closest, operators, advice, in_order, claim, reply } = round.board;
  const { sprint, clock } = controller.view;
  const timer = sprint ?? clock;
  const { places, made, used } = layOut(round.board, controller.notes.taps);
  const playing = round.status === "playing";

  const isLine = playing && round.board.entry === "line";

  const { merge, joins, swap, ...moves } = useMoves(controller, round.board, places);
  const question = playing ? moves.question : undefined;
  const undo = () => steps.length > 0 && controller.send("undo");
  const stop = () => controller.send("stop");
  const selection = useSelection(
    {
      places,
      made,
      steps: steps.length,
      operators,
      joins,
      waiting: controller.waiting,
      merge,
      undo,
      stop,
    },
    playing && !isLine && !question,
  );
  const takeTyped = () => selection.press("enter");
  useRoomDeadline(controller, !timer && selection.typed ? takeTyped : undefined);
  const isUntouched = playing && !timer && !round.hint && selection.left === undefined;
  const demo = useDemo(round.board, isUntouched);
  useCommentary(round, places, sprint?.score);
  const stage = useMerge(steps.length, used, made);
  const { lit, next } = pointAt(round.highlight, places, joins, selection);

  const typing = selection.typed && t("web-tiles-typed", { digits: selection.typed });
  const news = (question?.isAnswered && reply) || advice;
  const hasNoStep =
    places.length === 1 &&
    round.points === null &&
    (tiles[0]?.value === `${target}` || !operators.some(isUnary));
  return (
    <>
      <div class="brief">
        <div class="goal">
          <h2>{t("web-board-make", { target: inText(target), strong })}</h2>
          {timer && !over ? (
            <Clock
              controller={controller}
              lengthMs={timer.length_ms}
              caption={sprint ? say(sprint.score) : t("web-tiles-closest-caption", { closest })}
              onTimeUp={takeTyped}
            />
          ) : (
            closest !== null &&
            steps.length > 0 && (
              <p class="tally">
                {t("web-tiles-closest", { closest, strong })}
                <span>{t("count-points", { points: round.points ?? 0 })}</span>
              </p>
            )
          )}
        </div>
        <StatusLine
          controller={controller}
          prompt={typing || (round.status === "won" ? t("web-tiles-solved") : news && say(news))}
        />
      </div>
      <div class="stage" inert={!playing} ref={stage}>
        {isLine ? (
          <LineEntry controller={controller} round={round} places={places} lit={lit} />
        ) : question ? (
          <ResultEntry board={round.board} {...question} />
        ) : (
          <>
            <Tiles
              places={places}
              inOrder={in_order}
              selection={selection}
              demo={demo}
              lit={lit}
              next={next}
              onPress={selection.press}
            />
            {hasNoStep ? (
              <button
                type="button"
                class="button primary"
                onClick={() => controller.send({ move: `${tiles[0]?.written}` })}
              >
                {t("web-board-check")}
              </button>
            ) : (
              <Operators
                toggles
                allowed={operators}
                chosen={selection.operator}
                barred={selection.left && !joins(selection.left) ? "&" : undefined}
                shown={demo.operator}
                lit={round.highlight?.operator}
                next={next}
                onPick={selection.press}
              />
            )}
          </>
        )}
      </div>
      {!over && (
        <>
          {!isLine && (
            <section class="log" aria-label={t("web-tiles-steps")}>
              {swap ? (
                <button type="button" class="button primary" onClick={swap.take}>
                  <Sum {...swap.sum} />
                </button>
              ) : steps.length > 0 ? (
                <Steps steps={steps} />
              ) : (
                places.length > 1 && !question && <p class="small">{t("web-tiles-how-to-move")}</p>
              )}
            </section>
          )}
          <div class="actions">
            {!isLine && (
              <GuardedButton
                class="action"
                data-lit={round.highlight?.button === "undo"}
                aria-disabled={steps.length === 0 && !selection.typed && !question}
                onPress={question ? question.cancel : () => selection.press("u")}
              >
                <Undo2 size={20} />
                {t("web-tiles-undo")}
              </GuardedButton>
            )}
            <HintButton controller={controller} />
            {claim && (
              <StopButton
                controller={controller}
                action="claim"
                onStop={() => controller.send({ move: claim })}
              />
            )}
            <StopButton
              controller={controller}
              action={round.points ? "declare" : sprint ? "skip" : "give-up"}
              onStop={() => selection.press("stop")}
            />
          </div>
        </>
      )}
    </>
  );
}

/** The time allowed for a move to reach the server. */
const DELIVERY_MS = 1000;

/** A room's time is kept by its server, so a last move must set out before that is up. */
function useRoomDeadline(controller: Controller, sendLastMove?: () => void): void {
  useEffect(() => {
    const left = controller.timeLeft();
    // A timer overflows after some weeks, and homework may be due later than that.
    if (!sendLastMove || left === 0 || left > 2 ** 30) return;
    const timer = setTimeout(sendLastMove, Math.max(left - DELIVERY_MS, left / 2));
    return () => clearTimeout(timer);
  });
}

/** Announces the deal and each move. The result screen announces the final one. */
function useCommentary(round: Round<ArithmeticBoard>, places: Place[], score?: Message): void {
  const { steps, reply } = round.board;
  const target = spokenValue(`${round.board.target}`);
  const before = useRef<number>(undefined);
  useLayoutEffect(() => {
    const last = steps.at(-1);
    const opening = score
      ? t("web-tiles-dealt-in-sprint", { score, target })
      : t("web-tiles-dealt", { target });
    const change =
      last && steps.length > (before.current ?? 0) ? spokenStep(last) : t("web-tiles-undone");
    const values = places.flatMap(({ value }) => (value ? spokenValue(value) : []));
    const tiles = t("web-tiles-left", { tiles: list("list-commas", values) });
    const news = [before.current === undefined ? opening : change, tiles, round.board.advice];
    if (round.status === "playing") announce(list("list-sentences", news.filter(Boolean)));
    before.current = steps.length;
  }, [steps.length]);
  useLayoutEffect(() => {
    if (reply && round.status === "playing") announce(say(reply));
  }, [round.moves.length]);
}

const spokenStep = ({ left, operator, right, result }: DrawnStep) =>
  t("web-tiles-step", {
    form: operator === "√" ? "before" : right ? "between" : "after",
    left: spokenValue(left),
    operator: spokenOperator(operator),
    right: spokenValue(right),
    result: spokenValue(result),
  });
