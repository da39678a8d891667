/** The lists on the Stats screen. */

import { ChevronRight } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Emblem } from "../boards";
import { formatMoment } from "../format";
import { titleOf } from "../games";
import { printed } from "../notation";
import { isPlainClick, remember } from "../ui/session-history";
import type { Entry, SprintScore } from "../wasm/core";
import { list, say, t } from "../words";
import { ShareSprint } from "./share-sprint";

/** How many recent Sprints are listed. Personal bests are listed whatever their age. */
const LATEST_SPRINTS = 5;
const FIRST_LISTED = 8;
const MORE_LISTED = 40;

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
      value: list(
        "list-commas",
        value.split(",").map((value) => t("setting-value", { value: printed(value) })),
      ),
    }),
  );

function headingOf({ title, mode, puzzle }: Pick<Entry, "title" | "mode" | "puzzle">): string {
  const game = mode ? t("web-past-game-mode", { game: title, mode }) : say(title);
  return say(puzzle) ? t("web-past-game-puzzle", { game, puzzle }) : game;
}

/** How many games to list, and a way to list more. Back returns to as many. */
export function useListed(): [number, () => void] {
  const [listed, setListed] = useState<number>(history.state?.listed ?? FIRST_LISTED);
  const showMore = () => {
    remember({ listed: listed + MORE_LISTED });
    setListed(listed + MORE_LISTED);
  };
  return [listed, showMore];
}

/** Marks the game's entry in the tab's history, so that its own arrow can go back to the list. */
function openGame(event: MouseEvent): void {
  if (!isPlainClick(event)) return;
  event.preventDefault();
  location.assign((event.currentTarget as HTMLAnchorElement).href);
  remember({ followsList: true });
}

export function PastGames({ games, onMore }: { games: Entry[]; onMore: () => void }) {
  const section = useRef<HTMLElement>(null);
  const top = () => section.current?.getBoundingClientRect().top ?? 0;
  useLayoutEffect(() => {
    // The browser cannot restore the scroll position itself, since the list is drawn too late. Whoever
    // has scrolled in the meantime stays where they are.
    const wasLeftAt: number | undefined = history.state?.listTop;
    if (wasLeftAt !== undefined && scrollY === 0) scrollBy(0, top() - wasLeftAt);
    const keepPlace = () => remember({ listTop: top() });
    addEventListener("click", keepPlace, { capture: true });
    return () => removeEventListener("click", keepPlace, { capture: true });
  }, []);
  return (
    <section class="past" aria-labelledby="past" ref={section}>
      <h2 id="past">{t("web-past-games")}</h2>
      <ul>
        {games.map(({ number, game, result, ended_ms, won, ...entry }) => (
          <li key={number} data-game={game} data-lost={!won}>
            <a href={`#/games/${number}`} onClick={openGame}>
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
