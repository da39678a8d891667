import { useMemo, useRef } from "preact/hooks";
import { Emblem } from "../boards";
import { formatCount, formatDuration, formatPercent } from "../format";
import { games, titleOf } from "../games";
import { addressOf } from "../routes";
import { Busy } from "../ui/busy";
import { Licences } from "../ui/licences";
import { useTitle } from "../ui/title";
import type { Charted, GameStats } from "../wasm/core";
import { say, t } from "../words";
import { HandMap } from "./hand-map";
import { PastGames, Sprints, useListed } from "./past-games";
import { useProgress } from "./progress";
import { Chart } from "./skill-chart";
import { useSummary } from "./summary";
import { Transfer, uncounted } from "./transfer";

const rank = ({ game }: GameStats) => games().findIndex(({ name }) => name === game);

export function Stats() {
  useTitle(t("web-stats-title"));
  const [listed, showMore] = useListed();
  const { summary, refresh } = useSummary(listed);
  const { value, error } = summary;
  const played = useMemo(() => value?.games.toSorted((a, b) => rank(a) - rank(b)) ?? [], [value]);
  const { progress, busy: isCharting } = useProgress(played);
  const busy = summary.busy || isCharting;
  const hands = progress.get("24")?.hands;
  // It is too large to draw again as each chart arrives.
  const map = useMemo(() => hands && <HandMap key="map" hands={hands} />, [hands]);
  // The page fills from the top, so that no chart pushes a button from under a finger.
  const isFilled = useRef(false);
  isFilled.current ||= !busy;
  return (
    <div class="page">
      <h1>{t("web-stats-title")}</h1>
      {error && <p class="error">{error.message}</p>}
      {value?.whole === false && <p class="error">{t("web-stats-partial")}</p>}
      {value?.whole && value.games.length === 0 && <p class="lead">{t("web-stats-empty")}</p>}
      <div class="cards" aria-busy={busy}>
        {played.flatMap((stats) => [
          <Card key={stats.game} stats={stats} chart={progress.get(stats.game)?.chart} />,
          stats.game === "24" && map,
        ])}
      </div>
      {value && <p class="small">{uncounted(value)}</p>}
      {isFilled.current ? (
        <>
          {value?.sprints[0] && <Sprints sprints={value.sprints} />}
          {value?.latest[0] && <PastGames games={value.latest} onMore={showMore} />}
          <Transfer whole={value?.whole !== false} busy={busy} onImport={refresh} />
          <Licences />
        </>
      ) : (
        <Busy>{t("web-stats-busy")}</Busy>
      )}
    </div>
  );
}

function Card({ stats, chart }: { stats: GameStats; chart?: Charted }) {
  const { game, played, won, best_ms, median_ms, hints, points } = stats;
  const name = titleOf(game);
  const figures: [name: string, value: string, note?: string][] = [
    [t("web-stats-played"), formatCount(played), t("web-stats-hints", { hints })],
    [t("web-stats-won"), formatCount(won), formatPercent(Math.floor((100 * won) / played) / 100)],
    [
      t("web-stats-streak"),
      formatCount(stats.streak),
      t("web-stats-best-streak", { streak: stats.best_streak }),
    ],
  ];
  if (stats.best_daily_streak > 0)
    figures.push([
      t("web-stats-daily-streak"),
      formatCount(stats.daily_streak),
      t("web-stats-best-streak", { streak: stats.best_daily_streak }),
    ]);
  if (best_ms !== null && median_ms !== null)
    figures.push([
      t("web-stats-usual-time"),
      formatDuration(median_ms),
      t("web-stats-best-time", { time: formatDuration(best_ms) }),
    ]);
  if (points !== null) figures.push([t("web-stats-points"), formatCount(points)]);
  const attempts = Object.entries(stats.attempts);
  const most = Math.max(...attempts.map(([, wins]) => wins));
  return (
    <section class="card fold" data-game={game} aria-label={name}>
      <h2>
        <Emblem game={game} />
        {name}
      </h2>
      <dl class="figures">
        {figures.map(([name, value, note]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              {value} <small>{note}</small>
            </dd>
          </div>
        ))}
      </dl>
      {useMemo(() => chart && <Chart {...chart} />, [chart])}
      {chart && (
        <p class="skill">
          {say(chart.skill.words)}
          <a
            class="button"
            href={addressOf(game, { practice: "" })}
            aria-label={t("web-stats-practise-game", { game: name })}
          >
            {t("web-stats-practise")}
          </a>
        </p>
      )}
      {attempts.length > 0 && (
        <table class="spread">
          <caption>{t("web-stats-spread")}</caption>
          <tbody>
            {attempts.map(([guesses, wins]) => (
              <tr key={guesses}>
                <th scope="row">{guesses}</th>
                <td>
                  <span class="bar" style={{ "--share": wins / most }}>
                    {formatCount(wins)}
                  </span>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
