/** What the host's and the players' screens share. */

import { Check, WifiOff } from "lucide-preact";
import { useEffect, useReducer } from "preact/hooks";
import { formatDuration, formatMoment } from "../format";
import { Qr } from "../ui/qr";
import type { HostOrder, Standing } from "../wasm/core";
import { t } from "../words";
import type { Room } from "./room";

const TICK_MS = 250;

/** A server chooses its own seed. */
export const rematch = (): HostOrder => ({ rematch: Math.floor(Math.random() * 2 ** 53) });

export function Invitation({ code, link }: { code: string; link: string }) {
  const site = link.replace(/^https?:\/\/|\/?#.*/g, "");
  return (
    <div class="invitation">
      <Qr text={link} />
      <div>
        <p>{t("web-join-invitation", { site: <b>{site}</b> })}</p>
        <p class="room-code">{code}</p>
      </div>
    </div>
  );
}

/** Counts down if there is a time limit, and otherwise up. Homework shows when it is due. */
export function RoomClock({ room }: { room: Room }) {
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  useEffect(() => {
    const timer = setInterval(() => tick(undefined), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const { left_ms, elapsed_ms = 0, due_ms, closed, state } = room.snapshot ?? {};
  if (due_ms) return <span class="due">{t("web-room-due", { when: formatMoment(due_ms) })}</span>;
  if (closed || state !== "playing") return null;
  const ms = left_ms === null ? elapsed_ms + room.sinceSnapshot() : room.timeLeft() + 999;
  return <strong role="timer">{formatDuration(ms)}</strong>;
}

export function ConnectionNotice({ room }: { room: Room }) {
  return (
    <div role="status">
      {room.isDisconnected && (
        <p class="notice cut-off">
          <WifiOff size={18} /> {t("web-room-reconnecting", { waiting: room.waiting })}
        </p>
      )}
    </div>
  );
}

export const scoreOf = ({ solved, points }: Standing) =>
  points == null ? t("web-room-solved", { solved }) : t("count-points", { points });

export function Standings(props: { standings: Standing[]; rounds: number; me?: number }) {
  return (
    <ol class="standings" aria-label={t("web-room-standings")}>
      {props.standings.map((player) => (
        <li
          key={player.id}
          aria-current={player.id === props.me}
          style={{ "--share": player.solved / props.rounds }}
        >
          <span class="rank">{player.place}</span>
          <bdi>{player.name}</bdi>
          <span>{scoreOf(player)}</span>
        </li>
      ))}
    </ol>
  );
}

/** Everyone by name, with no scores. Those who are done are ticked. */
export function Names({ standings }: { standings: Standing[] }) {
  return (
    <ul class="names" aria-label={t("web-room-players")}>
      {standings
        .toSorted((a, b) => a.id - b.id)
        .map(({ id, name, done }) => (
          <li key={id} data-done={done}>
            {done && <Check role="img" aria-label={t("web-room-player-finished")} />}
            <bdi>{name}</bdi>
          </li>
        ))}
    </ul>
  );
}
