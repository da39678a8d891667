/** The lists on the Stats screen. */

import { ChevronRight } from "lucide-preact";
import { Emblem } from "../boards";
import { titleOf } from "../games";
import { whenOf } from "../text";
import type { Entry, SprintScore } from "../wasm/core";

/** Besides every best, which may be older. */
const LATEST_SPRINTS = 5;

export function Sprints({ sprints }: { sprints: SprintScore[] }) {
  const shown = sprints.filter(({ best }, at) => best || at < LATEST_SPRINTS);
  return (
    <section class="past" aria-labelledby="sprints">
      <h2 id="sprints">Sprints</h2>
      <ul>
        {shown.map(({ game, settings, started_ms, score, best }) => (
          <li key={`${game} ${started_ms}`} data-game={game}>
            <a href={`#/${game}?sprint${settings && "&"}${settings}`}>
              <Badge game={game} />
              <span>
                <strong>
                  {titleOf(game)}: {score} {best && <mark>Best</mark>}
                </strong>
                <span class="small">{[whenOf(started_ms), ...inWords(settings)].join(" · ")}</span>
              </span>
              <span class="small">Try again</span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

const inWords = (settings: string) =>
  [...new URLSearchParams(settings)].map((setting) => setting.join(" "));

export function PastGames({ games, onMore }: { games: Entry[]; onMore: () => void }) {
  return (
    <section class="past" aria-labelledby="past">
      <h2 id="past">Your games</h2>
      <ul>
        {games.map(({ number, game, title, mode, puzzle, result, ended_ms, won }) => (
          <li key={number} data-game={game} data-lost={!won}>
            <a href={`#/games/${number}`}>
              <Badge game={game} />
              <span>
                <strong>
                  {title}
                  {mode && ` ${mode}`}
                  {puzzle && `: ${puzzle}`}
                </strong>
                <span class="small">{result}</span>
                <span class="small">{whenOf(ended_ms)}</span>
              </span>
              <ChevronRight size={20} />
            </a>
          </li>
        ))}
      </ul>
      {games.at(-1)?.number !== 1 && (
        <button type="button" class="button" onClick={onMore}>
          Show more
        </button>
      )}
    </section>
  );
}

function Badge({ game }: { game: string }) {
  return (
    <span class="badge fold">
      <Emblem game={game} />
    </span>
  );
}
