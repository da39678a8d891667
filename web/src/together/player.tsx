/** A room, for someone who plays in it. */

import { ArrowLeft, RotateCcw, Trophy } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { boardOf, Emblem } from "../boards";
import { gameOf } from "../games";
import { FeelSettings } from "../play/feel-settings";
import { Help, HelpButton } from "../play/help";
import { Dialog } from "../ui/dialog";
import { unseen } from "../ui/markup";
import { GuardedButton } from "../ui/taps";
import { useTitle } from "../ui/title";
import type { RoomView } from "../wasm/core";
import { say, t } from "../words";
import { DuelLobby } from "./duel-lobby";
import { LookBack } from "./look-back";
import {
  ConnectionNotice,
  endingOf,
  isTimeUp,
  Names,
  RoomClock,
  rematch,
  Standings,
  scoreOf,
} from "./parts";
import type { Room } from "./room";

const SHEETS = {
  standings: () => t("web-room-standings"),
  help: () => t("web-help-title"),
  seat: () => t("web-room-other-seat-title"),
  restart: () => t("web-duel-restart"),
};

interface Props {
  room: Room;
  snapshot: RoomView;
  /** Where the back arrow leads. */
  home: string;
  /** How someone else takes over the device, where they can. */
  otherSeat?: ComponentChildren;
  /** One more button for the header. */
  tool?: ComponentChildren;
  /** The headline once it is over, if not the room's own. */
  ending?: string;
  /** How to ask others in. */
  invitation?: ComponentChildren;
  /** On a shared device, hands it over. */
  onPass?: () => void;
  /** What there is to do once it is over. */
  children?: ComponentChildren;
}

export function PlayerScreen(props: Props) {
  const { room, snapshot, home, otherSeat, invitation, onPass, children } = props;
  const [open, setOpen] = useState<keyof typeof SHEETS>();
  const { game, kind, state, play, me, standings, rounds, duel } = snapshot;
  useTitle(
    t("web-room-title", {
      kind: t("web-room-kind", { kind }),
      game: snapshot.title || gameOf(game).title,
    }),
  );
  const table = <Standings standings={standings} rounds={rounds} me={me?.id} />;
  const hasTable = standings.length > 0 && !duel;
  const restart = () => {
    setOpen(undefined);
    void room.order(rematch());
  };
  return (
    <div class="play in-room" data-game={game}>
      <div class="play-header">
        <a class="icon-button" href={home} aria-label={t("web-room-leave")}>
          <ArrowLeft />
        </a>
        <h1>
          {otherSeat ? (
            <button type="button" onClick={() => setOpen("seat")}>
              <bdi>{me?.name}</bdi>
            </button>
          ) : (
            <bdi>{me?.name}</bdi>
          )}
        </h1>
        {play && !duel && (
          <p class="progress">
            <span>{t("web-play-place", { round: snapshot.round, rounds })}</span>
            <RoomClock room={room} />
          </p>
        )}
        {play && hasTable && (
          <button type="button" class="icon-button" onClick={() => setOpen("standings")}>
            <Trophy size={20} />
            {t("web-room-your-place", { unseen, place: me?.place ?? "" })}
          </button>
        )}
        {onPass && state !== "over" && (
          <button
            type="button"
            class="icon-button"
            aria-label={t("web-duel-restart")}
            onClick={() => setOpen("restart")}
          >
            <RotateCcw size={20} />
          </button>
        )}
        {props.tool}
        <HelpButton onClick={() => setOpen("help")} />
      </div>
      <ConnectionNotice room={room} />
      {state === "lobby" && duel ? (
        <DuelLobby
          key={room.id}
          room={room}
          snapshot={snapshot}
          invitation={invitation}
          onPass={onPass}
        />
      ) : state === "lobby" ? (
        <Waiting game={game} title={t("web-room-joined")}>
          <p>{t("web-room-starts-soon")}</p>
          <Names standings={standings} />
        </Waiting>
      ) : play ? (
        <CurrentRound key={room.id} room={room} snapshot={snapshot} onPass={onPass} />
      ) : (
        <div class="room-end">
          <h2>
            {state === "over" ? (props.ending ?? endingOf(snapshot)) : t("web-room-finished")}
          </h2>
          {me && !duel && <p class="lead">{t("web-room-your-score", { score: scoreOf(me) })}</p>}
          {state !== "over" && <StillOpen snapshot={snapshot} />}
          {hasTable && standings.length > 1 && table}
          {room.refusal && <p class="error">{room.refusal}</p>}
          {children}
          <LookBack game={game} finished={snapshot.finished} openFirst={duel !== null} />
          {state !== "over" && isAlone(snapshot) && invitation}
        </div>
      )}
      {open && (
        <Dialog title={SHEETS[open]()} onClose={() => setOpen(undefined)}>
          {open === "help" && <Help game={game} rule={play?.rule} />}
          {open === "help" && <FeelSettings />}
          {open === "standings" && table}
          {open === "restart" && (
            <>
              <p>{t("web-duel-restart-about")}</p>
              <GuardedButton class="button primary" onPress={restart}>
                {t("web-duel-restart")}
              </GuardedButton>
            </>
          )}
          {open === "seat" && (
            <>
              <p>{t("web-room-other-seat", { name: <bdi>{me?.name}</bdi> })}</p>
              {otherSeat}
            </>
          )}
        </Dialog>
      )}
    </div>
  );
}

/** Whether a race is waiting for a second player. Homework waits only for its due date. */
const isAlone = ({ standings, due_ms }: RoomView) => standings.length === 1 && !due_ms;

/** For someone who has finished a race that goes on. */
function StillOpen({ snapshot }: { snapshot: RoomView }) {
  const { me, rounds } = snapshot;
  return (
    <>
      <p>{isAlone(snapshot) ? t("web-room-alone") : t("web-room-still-open")}</p>
      {me && me.solved < rounds && <p>{t("web-room-answers-later")}</p>}
    </>
  );
}

function CurrentRound({ room, snapshot, onPass }: Pick<Props, "room" | "snapshot" | "onPass">) {
  const { game, play, last, duel, can_move } = snapshot;
  const { Board, verdict } = boardOf(game);
  if (!play) return null;
  if (snapshot.paused) {
    return (
      <Waiting game={game} title={t("web-room-paused")}>
        <p>{t("web-room-paused-about")}</p>
      </Waiting>
    );
  }
  if (!can_move && !duel) {
    const closed = isTimeUp(snapshot) ? t("web-result-time-up") : t("web-room-round-closed");
    const title = play.status === "playing" ? closed : verdict(play).title;
    return (
      <Waiting game={game} title={title}>
        <p>{t("web-room-look-up")}</p>
      </Waiting>
    );
  }
  const before = last && verdict(last);
  const rivals = duel?.rival_moves.at(-1);
  return (
    <>
      <div class="room-news" role="status" data-mine={duel !== null && can_move}>
        {before && t("web-room-last-verdict", { round: snapshot.round - 1, verdict: before.title })}
        {duel && (
          <p>
            <strong>{duel.news && say(duel.news)}</strong>{" "}
            {rivals && t("web-duel-rival-tried", { rival: duel.rival, guess: rivals })}
          </p>
        )}
        {onPass && !can_move && (
          <GuardedButton class="button primary" onPress={onPass}>
            {t("web-duel-pass", { rival: duel?.rival })}
          </GuardedButton>
        )}
      </div>
      <div
        class={`round ${gameOf(game).board}`}
        data-over={false}
        aria-busy={room.waiting}
        inert={room.isInputBlocked}
      >
        <Board controller={room} round={play} over={false} />
      </div>
    </>
  );
}

function Waiting(props: { game: string; title: string; children: ComponentChildren }) {
  return (
    <div class="briefing" role="status">
      <div class="badge fold">
        <Emblem game={props.game} />
      </div>
      <h2>{props.title}</h2>
      {props.children}
    </div>
  );
}
