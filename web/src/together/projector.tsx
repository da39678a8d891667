/** A room, for its host and for the class to look at. */

import { ArrowLeft, ArrowRight, Eye, Play } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Emblem, kitOf } from "../boards";
import { gameOf } from "../games";
import { counted, printed } from "../text";
import { Guarded } from "../ui/taps";
import { useTitle } from "../ui/title";
import type { RoomView } from "../wasm/core";
import { Clock, CutOff, KINDS, Names, rematch, Standings } from "./parts";
import type { Room } from "./room";

interface Props {
  room: Room;
  seen: RoomView;
  home: string;
  /** How to join, in full and in a line. A starter has neither. */
  invitation?: ComponentChildren;
  code?: string;
  /** The host's other controls. */
  children?: ComponentChildren;
}

export function Projector({ room, seen, home, invitation, code, children }: Props) {
  const { game, kind, state, standings, rounds, options, duel } = seen;
  const title = `${seen.due_ms ? "Homework" : code ? KINDS[kind] : "Starter"}: ${gameOf(game).title}`;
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
      ? `${done} of ${standings.length} finished`
      : counted(standings.length, "player");
  return (
    <div class="projector" data-game={game}>
      <header>
        <a class="icon-button" href={home} aria-label="Leave for now">
          <ArrowLeft />
        </a>
        <h1>{title}</h1>
        {isLesson && (
          <span>
            {code && `Code ${code} · `}
            {seen.round} of {rounds}
          </span>
        )}
        <Clock room={room} />
      </header>
      <CutOff room={room} />
      <div class="scene" data-lesson={isLesson}>
        {isLesson ? (
          <Lesson seen={seen} />
        ) : state === "over" ? (
          <h2 class="headline">{duel?.news ?? "That is the end"}</h2>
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
            <h2 id="people">{state === "playing" && duel ? duel.news : count}</h2>
            {people}
          </section>
        )}
      </div>
      <footer>
        {children}
        <p class="error" role="alert">
          {room.refusal}
        </p>
        <Onward room={room} seen={seen} hasPlayers={code !== undefined} />
      </footer>
    </div>
  );
}

function Lesson({ seen: { game, play, ways } }: { seen: RoomView }) {
  const { Poster } = kitOf(game);
  const way = ways.at(-1);
  if (!play) return null;
  return (
    <section class="lesson" aria-label="Puzzle">
      {Poster ? (
        <Poster round={play} />
      ) : (
        <div class="poster">
          <Emblem game={game} />
          <h2>{play.rule}</h2>
        </div>
      )}
      <div class="way" role="status">
        {way && (
          <p key={ways.length}>
            <strong>{printed(way.text)}</strong>
            <span>{way.names.join(", ")}</span>
          </p>
        )}
      </div>
    </section>
  );
}

function Onward({ room, seen, hasPlayers }: { room: Room; seen: RoomView; hasPlayers: boolean }) {
  const { kind, state, round, rounds, ways, ways_left } = seen;
  if (state === "over") {
    const again = async () => (await room.order(rematch())) && room.order("start");
    // With players, a rematch wipes their results, so it is among the controls that ask first.
    return hasPlayers ? null : (
      <Guarded class="button primary" onPress={again}>
        Start again
      </Guarded>
    );
  }
  if (state === "lobby" && kind !== "duel") {
    return (
      <Guarded class="button primary" onPress={() => room.order("start")}>
        <Play />
        Start
      </Guarded>
    );
  }
  if (kind !== "class") return null;
  const canReveal = ways.length === 0 || ways_left > 0;
  return (
    <>
      {canReveal && (
        <Guarded class="button primary" onPress={() => room.order("reveal")}>
          <Eye />
          {ways.length === 0 ? "Show a solution" : `Show another (${ways_left})`}
        </Guarded>
      )}
      <Guarded class="button" meaning={`${canReveal}`} onPress={() => room.order({ next: round })}>
        {round < rounds ? "Next puzzle" : "Finish"}
        <ArrowRight />
      </Guarded>
    </>
  );
}
