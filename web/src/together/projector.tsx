/** A room, for its host and for the class to look at. */

import { ArrowLeft, ArrowRight, ChevronsRight, Eye, Play, QrCode } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { boardOf, Emblem } from "../boards";
import { gameOf } from "../games";
import { Dialog } from "../ui/dialog";
import { stacked } from "../ui/maths";
import { GuardedButton } from "../ui/taps";
import { useTitle } from "../ui/title";
import type { RoomView } from "../wasm/core";
import { list, say, t } from "../words";
import { useFit } from "./fit";
import {
  ConnectionNotice,
  endingOf,
  isTimeUp,
  Names,
  RoomClock,
  rematch,
  Standings,
  siteOf,
} from "./parts";
import type { Room } from "./room";

/** With more players than this, the standings take the whole width. */
const FEW_PLAYERS = 12;

interface Props {
  room: Room;
  snapshot: RoomView;
  home: string;
  /** How to join: in full, and its parts. A starter has none of these. */
  invitation?: ComponentChildren;
  code?: string;
  link?: string;
  /** The host's other controls. */
  children?: ComponentChildren;
}

export function Projector({ room, snapshot, home, invitation, code, link = "", children }: Props) {
  const { game, kind, state, standings, rounds, options, duel } = snapshot;
  const shownKind = snapshot.due_ms ? "homework" : code ? kind : "starter";
  const title = t("web-room-title", {
    kind: t("web-room-kind", { kind: shownKind }),
    game: gameOf(game).title,
  });
  useTitle(title);
  const isLesson = kind === "class" && state === "playing";
  const isJoinable = !options.locked && !(duel && state !== "lobby");
  const hasSpace = state === "lobby" || (state === "playing" && standings.length <= FEW_PLAYERS);
  const showsInvitation = isJoinable && hasSpace && !isLesson;
  const people = code && <People snapshot={snapshot} />;
  return (
    <div class="projector" data-game={game}>
      <header>
        <a class="icon-button" href={home} aria-label={t("web-room-leave")}>
          <ArrowLeft />
        </a>
        <h1>{title}</h1>
        {isLesson && <span>{t("web-play-place", { round: snapshot.round, rounds })}</span>}
        <RoomClock room={room} />
        <strong class="time-up" role="status">
          {isLesson && isTimeUp(snapshot) && t("web-result-time-up")}
        </strong>
      </header>
      {code && options.locked && <p class="way-in">{t("web-projector-locked", { code })}</p>}
      {code && isJoinable && !showsInvitation && (
        <WayIn code={code} link={link} invitation={invitation} />
      )}
      <ConnectionNotice room={room} />
      {isLesson ? (
        <Lesson snapshot={snapshot} people={people} />
      ) : (
        <div class="scene">
          {state === "over" && <h2 class="headline">{endingOf(snapshot)}</h2>}
          {showsInvitation && invitation}
          {people}
        </div>
      )}
      <footer>
        {children}
        <p class="error" role="alert">
          {room.refusal}
        </p>
        <NextButtons room={room} snapshot={snapshot} hasPlayers={code !== undefined} />
      </footer>
    </div>
  );
}

/** The invitation in one line, for a latecomer. */
function WayIn(props: { code: string; link: string; invitation: ComponentChildren }) {
  const [isOpen, setOpen] = useState(false);
  const [site, code] = [<b>{siteOf(props.link)}</b>, <b>{props.code}</b>];
  return (
    <div class="way-in">
      <p>{t("web-projector-way-in", { site, code })}</p>
      <button
        type="button"
        class="icon-button"
        aria-label={t("web-projector-show-qr")}
        onClick={() => setOpen(true)}
      >
        <QrCode />
      </button>
      {isOpen && (
        <Dialog title={t("web-join-title")} onClose={() => setOpen(false)}>
          {props.invitation}
        </Dialog>
      )}
    </div>
  );
}

/** Names, or standings once there are scores that the class may see. */
function People({ snapshot }: { snapshot: RoomView }) {
  const { kind, state, standings, rounds, options, duel } = snapshot;
  const box = useFit<HTMLElement>(snapshot);
  const isRanked =
    options.standings && !duel && (state === "over" || (state === "playing" && kind === "race"));
  const done = standings.filter((player) => player.done).length;
  const progress = duel?.news
    ? say(duel.news)
    : t("web-projector-finished", { done, players: standings.length });
  return (
    <section
      ref={box}
      class="people fitted"
      aria-labelledby="people"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
      data-many={standings.length > FEW_PLAYERS}
    >
      <div>
        <h2 id="people">
          {state === "playing"
            ? progress
            : t("web-projector-players", { players: standings.length })}
        </h2>
        {isRanked ? (
          <Standings standings={standings} rounds={rounds} />
        ) : (
          <Names standings={standings} />
        )}
      </div>
    </section>
  );
}

/** The puzzle, and next to it the players, until the solutions take their place. */
function Lesson({ snapshot, people }: { snapshot: RoomView; people: ComponentChildren }) {
  const { game, play, standings, ways, ways_left, ways_are_steps } = snapshot;
  const { Poster } = boardOf(game);
  const way = ways.at(-1);
  if (!play) return null;
  return (
    <section
      class="lesson"
      aria-label={t("web-projector-puzzle")}
      data-many={standings.length > FEW_PLAYERS}
    >
      {Poster ? (
        <Poster round={play} />
      ) : (
        <div class="poster">
          <Emblem game={game} />
          <h2>{say(play.rule)}</h2>
        </div>
      )}
      {!way && people}
      <div class="way" aria-live="polite">
        {way && !ways_are_steps && <Solution key={ways.length} way={way} />}
        {way && ways_are_steps && <Steps steps={ways} isComplete={ways_left === 0} />}
      </div>
    </section>
  );
}

type Way = RoomView["ways"][number];

function Solution({ way }: { way: Way }) {
  const box = useFit<HTMLDivElement>(way);
  // Lines break between names, and not within them.
  const names = way.names.map((name) => name.replaceAll(" ", "\u00a0"));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div ref={box} class="fitted" tabIndex={0}>
      <p>
        <strong>{stacked(say(way.text))}</strong>
        <span>{list("list-commas", names)}</span>
      </p>
    </div>
  );
}

/** An argument so far. Earlier steps scroll away, so that the newest is always in view. */
function Steps({ steps, isComplete }: { steps: Way[]; isComplete: boolean }) {
  const box = useFit<HTMLOListElement>(steps.length, (box) => box.scrollTo(0, box.scrollHeight));
  return (
    <ol
      ref={box}
      class="argument fitted"
      aria-label={t("web-projector-steps")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
      data-complete={isComplete}
    >
      {steps.map(({ text }, at) => (
        <li key={at}>{say(text)}</li>
      ))}
    </ol>
  );
}

function NextButtons({
  room,
  snapshot,
  hasPlayers,
}: {
  room: Room;
  snapshot: RoomView;
  hasPlayers: boolean;
}) {
  const { kind, state, round, rounds, ways, ways_left, ways_are_steps } = snapshot;
  if (state === "over" && kind === "duel") {
    return (
      <GuardedButton class="button primary" onPress={() => room.order(rematch())}>
        {t("web-room-rematch")}
      </GuardedButton>
    );
  }
  if (state === "over") {
    const again = async () => (await room.order(rematch())) && room.order("start");
    // With players, a rematch wipes their results, so it is among the controls that ask first.
    return hasPlayers ? null : (
      <GuardedButton class="button primary" onPress={again}>
        {t("web-projector-restart")}
      </GuardedButton>
    );
  }
  if (state === "lobby" && kind !== "duel") {
    return (
      <GuardedButton class="button primary" onPress={() => room.order("start")}>
        <Play />
        {t("web-projector-start")}
      </GuardedButton>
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
        <GuardedButton class="button" onPress={revealAll}>
          <ChevronsRight />
          {t("web-projector-last-step")}
        </GuardedButton>
      )}
      {canReveal && (
        <GuardedButton class="button primary" onPress={() => room.order("reveal")}>
          <Eye />
          {ways.length === 0 ? t("web-projector-reveal") : another}
        </GuardedButton>
      )}
      <GuardedButton class="button" onPress={() => room.order({ next: round })}>
        {round < rounds ? t("web-projector-next") : t("web-projector-finish")}
        <ArrowRight />
      </GuardedButton>
    </>
  );
}
