import { useMemo, useState } from "preact/hooks";
import { Emblem } from "../boards";
import { engine, useAsync, useAsyncKeepingLast } from "../engine";
import { formatCount, formatDuration, formatPercent } from "../format";
import { games, titleOf } from "../games";
import { addressOf } from "../routes";
import { readHistory } from "../storage/history";
import { Busy } from "../ui/busy";
import { Licences } from "../ui/licences";
import { useTitle } from "../ui/title";
import type { Charted, GameStats } from "../wasm/core";
import { say, t } from "../words";
import { HandMap } from "./hand-map";
import { PastGames, Sprints, useListed } from "./past-games";
import { Chart } from "./skill-chart";
import { useSummary } from "./summary";
import { Transfer, uncounted } from "./transfer";

export function Stats() {
  useTitle(t("web-stats-title"));
  const [listed, showMore] = useListed();
  const { summary, refresh } = useSummary(listed);
  const { value, busy, error } = summary;
  const hands = useAsyncKeepingLast(value, async (signal) =>
    value?.games.some(({ game }) => game === "24")
      ? engine.run("hands", [(await readHistory()).parts], signal)
      : undefined,
  );
  // It is too large to draw again as each chart arrives.
  const map = useMemo(
    () => hands.value && <HandMap key="map" hands={hands.value} />,
    [hands.value],
  );
  const rank = ({ game }: GameStats) => games().findIndex(({ name }) => name === game);
  const played = value?.games.toSorted((a, b) => rank(a) - rank(b)) ?? [];
  // One game at a time, since a code game's takes seconds.
  const [charts, setCharts] = useState(new Map<string, Charted>());
  const skills = useAsync(value, async (signal) => {
    const { parts } = await readHistory();
    for (const { game } of played) {
      const chart = await engine.run("skill", [parts, game], signal);
      setCharts((charts) => new Map(charts).set(game, chart));
    }
  });
  return (
    <div class="page">
      <h1>{t("web-stats-title")}</h1>
      {busy && !value && <Busy>{t("web-stats-busy")}</Busy>}
      {error && <p class="error">{error.message}</p>}
      {value?.whole === false && <p class="error">{t("web-stats-partial")}</p>}
      {value?.whole && value.games.length === 0 && <p class="lead">{t("web-stats-empty")}</p>}
      <div class="cards" aria-busy={busy}>
        {played.flatMap((stats) => [
          <Card key={stats.game} stats={stats} chart={charts.get(stats.game)} />,
          stats.game === "24" && map,
        ])}
      </div>
      {value && <p class="small">{uncounted(value)}</p>}
      {value?.sprints[0] && <Sprints sprints={value.sprints} />}
      {value?.latest[0] && (
        <PastGames games={value.latest} isSettled={!skills.busy && !hands.busy} onMore={showMore} />
      )}
      <Transfer whole={value?.whole !== false} busy={busy} onImport={refresh} />
      <Licences />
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
