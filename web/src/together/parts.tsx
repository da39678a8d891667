/** What the host's and the players' screens share. */

import { Check, WifiOff } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useReducer } from "preact/hooks";
import { formatDuration, formatMoment } from "../format";
import { unseen } from "../ui/markup";
import { Qr } from "../ui/qr";
import type { HostOrder, RoomView, Standing } from "../wasm/core";
import { list, say, t } from "../words";
import type { Room } from "./room";

const TICK_MS = 250;

/** A server chooses its own seed. */
export const rematch = (): HostOrder => ({ rematch: Math.floor(Math.random() * 2 ** 53) });

/** A link's site, as someone would type it. */
export const siteOf = (link: string) => link.replace(/^https?:\/\/|\/?#.*/g, "");

export function Invitation(props: { code: string; link: string; children?: ComponentChildren }) {
  const { code, link, children } = props;
  const site = siteOf(link);
  return (
    <div class="invitation">
      <Qr text={link} />
      <div>
        <p>{t("web-join-invitation", { site: <b>{site}</b> })}</p>
        <p class="room-code">{code}</p>
        {children}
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

/** The headline of a room that is over. */
export function endingOf({ kind, duel, timed_out }: RoomView): string {
  if (duel?.news) return say(duel.news);
  return kind === "race" && timed_out ? t("web-result-time-up") : t("web-room-over");
}

/** Whether the clock has closed a class's round, and the host has not yet gone on to its solutions. */
export const isTimeUp = ({ timed_out, ways }: RoomView) => timed_out && ways.length === 0;

type Score = { solved: number; points?: number | null };

/** In a game of points, someone who has finished no puzzle has no total yet. */
export const hasPoints = (scores: Score[]) => scores.some(({ points }) => points != null);

export const scoreOf = ({ solved, points }: Score, inPoints = points != null) =>
  inPoints ? t("count-points", { points: points ?? 0 }) : t("web-room-solved", { solved });

/** What sets a player apart from those with the same score. */
function TieBreak({ guesses, hints, seconds }: NonNullable<Standing["tie_break"]>) {
  const facts = [
    guesses != null && t("count-guesses", { guesses }),
    hints != null && t("count-hints", { hints }),
    seconds != null && formatDuration(seconds * 1000),
  ];
  return <span class="tie-break">{list("web-list-facts", facts.filter(Boolean))}</span>;
}

/** A bar is the share of the puzzles solved, or in a game of points the share of the best total. */
export function Standings(props: { standings: Standing[]; rounds: number; me?: number }) {
  const { standings, rounds, me } = props;
  const inPoints = hasPoints(standings);
  const best = Math.max(1, ...standings.map(({ points }) => points ?? 0));
  return (
    <ol class="standings" aria-label={t("web-room-standings")}>
      {standings.map((player) => (
        <li
          key={player.id}
          aria-current={player.id === me}
          style={{ "--share": inPoints ? (player.points ?? 0) / best : player.solved / rounds }}
        >
          <span class="rank">{player.place}</span>
          <bdi>{player.name}</bdi>
          <span class="score">{scoreOf(player, inPoints)}</span>
          {player.tie_break && <TieBreak {...player.tie_break} />}
        </li>
      ))}
    </ol>
  );
}

/** Everyone by name, with no scores. Those who are done are ticked, and the `absent` are faint. */
export function Names({ standings, absent = [] }: { standings: Standing[]; absent?: string[] }) {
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
      {absent.map((name) => (
        <li key={name} class="absent">
          {t("web-room-absent", { unseen, name: <bdi>{name}</bdi> })}
        </li>
      ))}
    </ul>
  );
}
