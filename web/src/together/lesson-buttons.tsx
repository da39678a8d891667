/** What takes a room on the projector from one moment to the next. */

import { ArrowRight, ChevronsRight, Eye, Pause, Play } from "lucide-preact";
import type { ComponentProps } from "preact";
import { formatDuration } from "../format";
import { GuardedButton } from "../ui/taps";
import type { RoomView } from "../wasm/core";
import { t } from "../words";
import { rematch } from "./parts";
import type { Room } from "./room";

const STARTER_SECONDS = [30, 60, 120, 180, 300];

interface Props {
  room: Room;
  snapshot: RoomView;
  hasPlayers: boolean;
  /** While a solution is being shown step by step, shows one more. */
  onStep?: () => void;
}

/** A room takes one order at a time, and its news may come before the last order's answer. */
function OrderButton({ room, ...props }: { room: Room } & ComponentProps<typeof GuardedButton>) {
  return <GuardedButton {...props} aria-disabled={room.waiting} />;
}

export function ClockButtons({ room, snapshot, hasPlayers }: Props) {
  const { state, paused, closed, due_ms, duel, seconds } = snapshot;
  if (state !== "playing" || due_ms || duel) return null;
  return (
    <>
      {!hasPlayers && (
        <select
          aria-label={t("web-projector-timer")}
          value={seconds ?? 0}
          onChange={(event) => room.order({ limit: Number(event.currentTarget.value) || null })}
        >
          <option value={0}>{t("web-projector-no-timer")}</option>
          {STARTER_SECONDS.map((seconds) => (
            <option key={seconds} value={seconds}>
              {t("web-projector-time-each", { time: formatDuration(1000 * seconds) })}
            </option>
          ))}
        </select>
      )}
      {!closed && (
        <OrderButton
          room={room}
          class={paused ? "button primary" : "button"}
          onPress={() => room.order({ pause: !paused })}
        >
          {paused ? <Play /> : <Pause />}
          {paused ? t("web-projector-resume") : t("web-projector-pause")}
        </OrderButton>
      )}
    </>
  );
}

export function NextButtons({ room, snapshot, hasPlayers, onStep }: Props) {
  const { kind, state, round, rounds, ways, ways_left, ways_are_steps } = snapshot;
  if (state === "over" && kind === "duel") {
    return (
      <OrderButton room={room} class="button primary" onPress={() => room.order(rematch())}>
        {t("web-room-rematch")}
      </OrderButton>
    );
  }
  if (state === "over") {
    const again = async () => (await room.order(rematch())) && room.order("start");
    // With players, a rematch wipes their results, so it is among the controls that ask first.
    return hasPlayers ? null : (
      <OrderButton room={room} class="button primary" onPress={again}>
        {t("web-projector-restart")}
      </OrderButton>
    );
  }
  if (state === "lobby" && kind !== "duel") {
    return (
      <OrderButton room={room} class="button primary" onPress={() => room.order("start")}>
        <Play />
        {t("web-projector-start")}
      </OrderButton>
    );
  }
  if (kind !== "class") return null;
  const canReveal = ways.length === 0 || ways_left > 0;
  const another = ways_are_steps
    ? t("web-projector-next-step", { left: ways_left })
    : t("web-projector-reveal-another", { left: ways_left });
  const revealAll = async () => {
    const isSameRound = () => room.snapshot?.round === round;
    for (let left = ways_left; left > 0 && isSameRound() && (await room.order("reveal")); left--);
  };
  return (
    <>
      {canReveal && ways_are_steps && (
        <OrderButton room={room} class="button" onPress={revealAll}>
          <ChevronsRight />
          {t("web-projector-last-step")}
        </OrderButton>
      )}
      {onStep && (
        <GuardedButton class="button primary" onPress={onStep}>
          <Eye />
          {t("web-projector-one-more-step")}
        </GuardedButton>
      )}
      {canReveal && !onStep && (
        <OrderButton room={room} class="button primary" onPress={() => room.order("reveal")}>
          <Eye />
          {ways.length === 0 ? t("web-projector-reveal") : another}
        </OrderButton>
      )}
      <OrderButton room={room} class="button" onPress={() => room.order({ next: round })}>
        {round < rounds ? t("web-projector-next") : t("web-projector-finish")}
        <ArrowRight />
      </OrderButton>
    </>
  );
}
