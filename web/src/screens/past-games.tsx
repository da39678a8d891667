/** The lists on the Stats screen. */

import { ChevronRight } from "lucide-preact";
import { Emblem } from "../boards";
import { formatMoment } from "../format";
import { titleOf } from "../games";
import type { Entry, SprintScore } from "../wasm/core";
import { list, say, t } from "../words";
import { ShareSprint } from "./share-sprint";

/** How many recent Sprints are listed. Personal bests are listed whatever their age. */
const LATEST_SPRINTS = 5;

export function Sprints({ sprints }: { sprints: SprintScore[] }) {
  const shown = sprints.filter(({ best }, at) => best || at < LATEST_SPRINTS);
  return (
    <section class="past" aria-labelledby="sprints">
      <h2 id="sprints">{t("web-past-sprints")}</h2>
      <ul>
        {shown.map(({ game, settings, started_ms, score, best }) => (
          <li key={`${game} ${started_ms}`} class="shareable" data-game={game}>
            <a href={`#/${game}?sprint${settings && "&"}${settings}`}>
              <Badge game={game} />
              <span>
                <strong>
                  {t("web-past-sprint", { game: titleOf(game), score })}{" "}
                  {best && <mark>{t("web-past-sprint-best")}</mark>}
                </strong>
                <span class="small">
                  {list("web-list-facts", [formatMoment(started_ms), ...inWords(settings)])}
                </span>
              </span>
              <span class="small">{t("web-past-try-again")}</span>
            </a>
            <ShareSprint game={game} startedMs={started_ms} />
          </li>
        ))}
      </ul>
    </section>
  );
}

const inWords = (settings: string) =>
  [...new URLSearchParams(settings)].map(([name, value]) =>
    t("setting-caption", {
      name,
      value: name === "level" ? t("level", { level: value }) : value,
    }),
  );

function headingOf({ title, mode, puzzle }: Pick<Entry, "title" | "mode" | "puzzle">): string {
  const game = mode ? t("web-past-game-mode", { game: title, mode }) : say(title);
  return say(puzzle) ? t("web-past-game-puzzle", { game, puzzle }) : game;
}

export function PastGames({ games, onMore }: { games: Entry[]; onMore: () => void }) {
  return (
    <section class="past" aria-labelledby="past">
      <h2 id="past">{t("web-past-games")}</h2>
      <ul>
        {games.map(({ number, game, result, ended_ms, won, ...entry }) => (
          <li key={number} data-game={game} data-lost={!won}>
            <a href={`#/games/${number}`}>
              <Badge game={game} />
              <span>
                <strong>{headingOf(entry)}</strong>
                <span class="small">{say(result)}</span>
                <span class="small">{formatMoment(ended_ms)}</span>
              </span>
              <ChevronRight size={20} />
            </a>
          </li>
        ))}
      </ul>
      {games.at(-1)?.number !== 1 && (
        <button type="button" class="button" onClick={onMore}>
          {t("web-show-more")}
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
