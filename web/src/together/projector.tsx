/** A room, for its host and for the class to look at. */

import { ArrowLeft, ArrowRight, Eye, Play } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { boardOf, Emblem } from "../boards";
import { gameOf } from "../games";
import { GuardedButton } from "../ui/taps";
import { useTitle } from "../ui/title";
import type { RoomView } from "../wasm/core";
import { list, say, t } from "../words";
import { ConnectionNotice, Names, RoomClock, rematch, Standings } from "./parts";
import type { Room } from "./room";

interface Props {
  room: Room;
  snapshot: RoomView;
  home: string;
  /** How to join, in full and in a line. A starter has neither. */
  invitation?: ComponentChildren;
  code?: string;
  /** The host's other controls. */
  children?: ComponentChildren;
}

export function Projector({ room, snapshot, home, invitation, code, children }: Props) {
  const { game, kind, state, standings, rounds, options, duel } = snapshot;
  const shownKind = snapshot.due_ms ? "homework" : code ? kind : "starter";
  const title = t("web-room-title", {
    kind: t("web-room-kind", { kind: shownKind }),
    game: gameOf(game).title,
  });
  useTitle(title);
  const isLesson = kind === "class" && state === "playing";
  const people =
    options.standings && state !== "lobby" && !isLesson && !duel ? (
      <Standings standings={standings} rounds={rounds} />
    ) : (
      <Names standings={standings} />
    );
  const done = standings.filter((player) => player.done).length;
  const count =
    state === "playing" && !duel
      ? t("web-projector-finished", { done, players: standings.length })
      : t("web-projector-players", { players: standings.length });
  return (
    <div class="projector" data-game={game}>
      <header>
        <a class="icon-button" href={home} aria-label={t("web-room-leave")}>
          <ArrowLeft />
        </a>
        <h1>{title}</h1>
        {isLesson && (
          <span>
            {code
              ? t("web-projector-place", { code, round: snapshot.round, rounds })
              : t("web-play-place", { round: snapshot.round, rounds })}
          </span>
        )}
        <RoomClock room={room} />
      </header>
      <ConnectionNotice room={room} />
      <div class="scene" data-lesson={isLesson}>
        {isLesson ? (
          <Lesson snapshot={snapshot} />
        ) : state === "over" ? (
          <h2 class="headline">{duel?.news ? say(duel.news) : t("web-room-over")}</h2>
        ) : (
          invitation
        )}
        {code && (
          <section
            class="people"
            aria-labelledby="people"
            // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
            tabIndex={0}
            data-many={standings.length > 12}
          >
            <h2 id="people">{state === "playing" && duel ? duel.news && say(duel.news) : count}</h2>
            {people}
          </section>
        )}
      </div>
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

function Lesson({ snapshot: { game, play, ways } }: { snapshot: RoomView }) {
  const { Poster } = boardOf(game);
  const way = ways.at(-1);
  if (!play) return null;
  return (
    <section class="lesson" aria-label={t("web-projector-puzzle")}>
      {Poster ? (
        <Poster round={play} />
      ) : (
        <div class="poster">
          <Emblem game={game} />
          <h2>{say(play.rule)}</h2>
        </div>
      )}
      <div class="way" role="status">
        {way && (
          <p key={ways.length}>
            <strong>{say(way.text)}</strong>
            <span>{list("list-commas", way.names)}</span>
          </p>
        )}
      </div>
    </section>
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
  const { kind, state, round, rounds, ways, ways_left } = snapshot;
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
  return (
    <>
      {canReveal && (
        <GuardedButton class="button primary" onPress={() => room.order("reveal")}>
          <Eye />
          {ways.length === 0
            ? t("web-projector-reveal")
            : t("web-projector-reveal-another", { left: ways_left })}
        </GuardedButton>
      )}
      <GuardedButton
        class="button"
        meaning={`${canReveal}`}
        onPress={() => room.order({ next: round })}
      >
        {round < rounds ? t("web-projector-next") : t("web-projector-finish")}
        <ArrowRight />
      </GuardedButton>
    </>
  );
}
