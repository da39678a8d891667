/** A room, for its host and for the class to look at. */

import { ArrowLeft, QrCode } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { boardOf, Emblem } from "../boards";
import { gameOf } from "../games";
import { Dialog } from "../ui/dialog";
import { stacked } from "../ui/maths";
import { useTitle } from "../ui/title";
import type { RoomView } from "../wasm/core";
import { list, say, t } from "../words";
import { useFit } from "./fit";
import { ClockButtons, NextButtons } from "./lesson-buttons";
import { ConnectionNotice, endingOf, isTimeUp, RoomClock, siteOf } from "./parts";
import { People } from "./people";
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
  const { game, kind, state, standings, rounds, options, duel, round, ways, paused } = snapshot;
  const shownKind = snapshot.due_ms ? "homework" : code ? kind : "starter";
  const title = t("web-room-title", {
    kind: t("web-room-kind", { kind: shownKind }),
    game: snapshot.title || gameOf(game).title,
  });
  useTitle(title);
  const isLesson = kind === "class" && state === "playing";
  const isJoinable = !options.locked && !(duel && state !== "lobby");
  const hasSpace = state === "lobby" || (state === "playing" && standings.length <= FEW_PLAYERS);
  const showsInvitation = isJoinable && hasSpace && !isLesson;
  const people = code && <People snapshot={snapshot} />;
  // A starter works through each solution. `steps` counts those on show, for the solution `of`.
  const [stepped, setStepped] = useState({ of: "", steps: 0 });
  const of = `${snapshot.rematches} ${round} ${ways.length}`;
  const steps = code ? 0 : stepped.of === of ? stepped.steps : 1;
  const hasMoreSteps = !code && steps < (ways.at(-1)?.steps.length ?? 0);
  const buttons = { room, snapshot, hasPlayers: code !== undefined };
  return (
    <div class="projector" aria-busy={room.waiting} data-game={game}>
      <header>
        <a class="icon-button" href={home} aria-label={t("web-room-leave")}>
          <ArrowLeft />
        </a>
        <h1>{title}</h1>
        {isLesson && <span>{t("web-play-place", { round: snapshot.round, rounds })}</span>}
        <RoomClock room={room} />
        <strong class="time-up" role="status">
          {paused
            ? t("web-room-paused")
            : isLesson && isTimeUp(snapshot) && t("web-result-time-up")}
        </strong>
      </header>
      {code && options.locked && <p class="way-in">{t("web-projector-locked", { code })}</p>}
      {code && isJoinable && !showsInvitation && (
        <WayIn code={code} link={link} invitation={invitation} />
      )}
      <ConnectionNotice room={room} />
      {isLesson ? (
        <Lesson snapshot={snapshot} people={people} steps={steps} />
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
        <ClockButtons {...buttons} />
        <NextButtons
          {...buttons}
          onStep={hasMoreSteps ? () => setStepped({ of, steps: steps + 1 }) : undefined}
        />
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

/** The puzzle, and next to it the players, until the solutions take their place. */
function Lesson({
  snapshot,
  people,
  steps,
}: {
  snapshot: RoomView;
  people: ComponentChildren;
  steps: number;
}) {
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
        {way && !ways_are_steps && <Solution key={ways.length} way={way} steps={steps} />}
        {way && ways_are_steps && <Steps steps={ways} isComplete={ways_left === 0} />}
      </div>
    </section>
  );
}

type Way = RoomView["ways"][number];

/** The first of its `steps`, and once none is left to come, all of it. */
function Solution({ way, steps }: { way: Way; steps: number }) {
  const box = useFit<HTMLDivElement>(`${steps} ${way.names}`);
  // Lines break between names, and not within them.
  const names = way.names.map((name) => name.replaceAll(" ", "\u00a0"));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div ref={box} class="fitted" tabIndex={0}>
      <p>
        {way.steps.slice(0, steps).map((step, at) => (
          <span key={at} class="step">
            {stacked(say(step))}
          </span>
        ))}
        {(steps === 0 || steps >= way.steps.length) && <strong>{stacked(say(way.text))}</strong>}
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
