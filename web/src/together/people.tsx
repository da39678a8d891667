/** The players, on the projector. It shows who leads, and never who is last. */

import type { RoomView } from "../wasm/core";
import { say, t } from "../words";
import { useFit } from "./fit";
import { hasPoints, Names, Standings, scoreOf } from "./parts";

export function People({ snapshot }: { snapshot: RoomView }) {
  const { kind, state, standings, podium, teams, absent, rounds, duel } = snapshot;
  const box = useFit<HTMLElement>(snapshot);
  const showsScores = !duel && (state === "over" || (state === "playing" && kind === "race"));
  const isPodium = showsScores && state === "over";
  const done = standings.filter((player) => player.done).length;
  const progress = duel?.news
    ? say(duel.news)
    : t("web-projector-finished", { done, players: standings.length });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section ref={box} class="people fitted" aria-labelledby="people" tabIndex={0}>
      <div>
        <h2 id="people">
          {state === "playing"
            ? progress
            : t("web-projector-players", { players: standings.length })}
        </h2>
        {isPodium && podium.length > 0 && <Podium snapshot={snapshot} />}
        {showsScores && !isPodium && podium.length > 0 && (
          <Standings standings={podium} rounds={rounds} />
        )}
        {showsScores && teams.length > 0 && (
          <ul class="teams" aria-label={t("web-projector-teams")}>
            {teams.map((team) => (
              <li key={team.name}>
                <bdi>{team.name}</bdi> <strong>{scoreOf(team, hasPoints(teams))}</strong>{" "}
                <span>{t("web-projector-players", { players: team.players })}</span>
              </li>
            ))}
          </ul>
        )}
        {!isPodium && <Names standings={standings} absent={state === "lobby" ? absent : []} />}
      </div>
    </section>
  );
}

function Podium({ snapshot: { podium, standings } }: { snapshot: RoomView }) {
  const places = [...new Set(podium.map(({ place }) => place))];
  return (
    <ol class="podium" aria-label={t("web-projector-podium")}>
      {places.map((place) => {
        const level = podium.filter((player) => player.place === place);
        return (
          <li key={place} data-place={place} data-crowded={level.length > 3}>
            <p>
              {level.map(({ id, name }) => (
                <bdi key={id}>{name}</bdi>
              ))}
            </p>
            <p class="badge fold">
              <strong>{place}</strong> {level[0] && scoreOf(level[0], hasPoints(standings))}
            </p>
          </li>
        );
      })}
    </ol>
  );
}
