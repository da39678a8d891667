import { Undo2 } from "lucide-preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { signOf } from "../../notation";
import type { BoardProps, Controller, Round } from "../../play/board-api";
import { Clock } from "../../play/clock";
import { Finger, HintButton, Operators, StatusLine, StopButton } from "../../play/controls";
import { spokenOperator, spokenValue } from "../../speech";
import { strong } from "../../ui/markup";
import { Steps, Value } from "../../ui/maths";
import { announce } from "../../ui/messages";
import { GuardedButton } from "../../ui/taps";
import type { ArithmeticBoard, DrawnStep, Message } from "../../wasm/core";
import { list, say, t } from "../../words";
import { useDemo } from "./demo";
import { layOut, type Place } from "./places";
import { useSelection } from "./selection";

export function Board({ controller, round, over }: BoardProps<ArithmeticBoard>) {
  const { target, steps, tiles, closest, operators, advice } = round.board;
  const { sprint, clock } = controller.view;
  const timer = sprint ?? clock;
  const { places, made } = layOut(round.board, controller.notes.taps);
  const playing = round.status === "playing";

  const written = (name: string) => {
    const value = places.find((place) => place.name === name)?.value;
    return tiles.find((tile) => tile.value === value)?.written;
  };
  const merge = (left: string, operator: string, right: string) => {
    const taps = [...controller.notes.taps.slice(0, steps.length), left + operator + right];
    controller.send({ move: written(left) + operator + written(right) }, { taps });
  };
  const undo = () => steps.length > 0 && controller.send("undo");
  const stop = () => controller.send("stop");
  const selection = useSelection(
    { places, made, waiting: controller.waiting, merge, undo, stop },
    playing,
  );
  const takeTyped = () => selection.press("enter");
  useRoomDeadline(controller, !timer && selection.typed ? takeTyped : undefined);
  const isUntouched = playing && !timer && selection.left === undefined;
  const demo = useDemo(round.board, isUntouched);
  useCommentary(round, places, sprint?.score);

  const typing = selection.typed && t("web-tiles-typed", { digits: selection.typed });
  return (
    <>
      <div class="brief">
        <div class="goal">
          <h2>{t("web-board-make", { target, strong })}</h2>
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
          prompt={
            typing || (round.status === "won" ? t("web-tiles-solved") : advice && say(advice))
          }
        />
      </div>
      <div class="stage" inert={!playing}>
        <div class="tiles" data-count={places.length}>
          {places.map(({ name, value, made }, at) =>
            value === undefined ? (
              <div key={name} class="gap" />
            ) : (
              <button
                key={name}
                type="button"
                class="tile fold"
                aria-label={spokenValue(value)}
                aria-pressed={selection.left === name}
                data-made={made}
                data-demo={demo.tiles[at]}
                data-pending={selection.pending === name}
                style={{ "--digits": Math.max(...value.split("/").map((part) => part.length)) }}
                onClick={() => selection.press(name)}
              >
                <Value key={value} value={value} />
                {demo.tiles[at] === "tap" && <Finger />}
                {demo.tiles[at] === "made" && <span class="finger" data-result={demo.result} />}
                <span class="place" aria-hidden="true" data-name={name} />
                {selection.left === name && selection.operator && (
                  <span class="awaits" aria-hidden="true">
                    {signOf(selection.operator)}
                  </span>
                )}
              </button>
            ),
          )}
        </div>
        {places.length === 1 && round.points === null ? (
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
            shown={demo.operator}
            onPick={selection.press}
          />
        )}
      </div>
      {!over && (
        <>
          <section class="log" aria-label={t("web-tiles-steps")}>
            {steps.length > 0 ? (
              <Steps steps={steps} />
            ) : (
              places.length > 1 && <p class="small">{t("web-tiles-how-to-move")}</p>
            )}
          </section>
          <div class="actions">
            <GuardedButton
              class="action"
              aria-disabled={steps.length === 0 && !selection.typed}
              onPress={() => selection.press("u")}
            >
              <Undo2 size={20} />
              {t("web-tiles-undo")}
            </GuardedButton>
            <HintButton controller={controller} />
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
  const { steps, target } = round.board;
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
}

const spokenStep = ({ left, operator, right, result }: DrawnStep) =>
  t("web-tiles-step", {
    left: spokenValue(left),
    operator: spokenOperator(operator),
    right: spokenValue(right),
    result: spokenValue(result),
  });
