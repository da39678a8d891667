import { formatCount, formatDay, isoDate } from "../format";
import type { SkillChart } from "../wasm/core";
import { t } from "../words";

const LEVELS = ["easy", "medium", "hard", "expert"];
/** The least height of the easy and expert bands, which have no end, in points of score. */
const OPEN_BAND = 130;

const percent = (share: number) => `${100 * share}%`;
const dateOf = (ms: number) => isoDate(new Date(ms));

/** A skill over time: against the levels, or in guesses lost. Either way, higher up is better. */
export function Chart({ points, levels }: SkillChart) {
  const dated = points.filter(([ms]) => !Number.isNaN(new Date(ms).getTime()));
  // Each day's last figure, once there are days enough to make a line.
  const days = [...new Map(dated.map((point) => [dateOf(point[0]), point])).values()];
  const shown = days.length > 2 ? days : dated;
  const [first, last] = [shown[0], shown.at(-1)];
  if (!first || !last || first[0] === last[0]) return null;

  const figures = shown.map(([, figure]) => figure);
  const [least, most] = [Math.min(...figures), Math.max(...figures)];
  const isScore = levels.length > 0;
  const bottom = isScore
    ? Math.min(least, Math.min(...levels) - OPEN_BAND)
    : Math.max(Math.ceil(2 * most), 1) / 2;
  const top = isScore ? Math.max(most, Math.max(...levels) + OPEN_BAND) : 0;
  const x = (ms: number) => (ms - first[0]) / (last[0] - first[0]);
  const y = (figure: number) => (top - figure) / (top - bottom);
  const edges = isScore ? [bottom, ...levels, top] : [bottom, bottom / 2, top];
  const levelOf = (figure: number) => LEVELS[levels.filter((lowest) => figure >= lowest).length];
  const inWords = (figure: number) =>
    isScore ? t("level", { level: levelOf(figure) }) : formatCount(Number(figure.toFixed(2)));
  const [from, to] = [formatDay(dateOf(first[0])), formatDay(dateOf(last[0]))];
  const labels = isScore
    ? LEVELS.map((level, at): [string, number] => [
        t("level-title", { level }),
        ((edges[at] ?? 0) + (edges[at + 1] ?? 0)) / 2,
      ])
    : edges.map((lost): [string, number] => [formatCount(lost), lost]);
  return (
    <figure class="chart">
      <figcaption>{isScore ? t("web-chart-levels") : t("web-chart-losses")}</figcaption>
      <div class="scale small" aria-hidden="true">
        {labels.map(([label, figure]) => (
          <span key={label} style={{ top: percent(y(figure)) }}>
            {label}
          </span>
        ))}
      </div>
      <svg
        role="img"
        aria-label={t("web-chart-spoken", {
          from,
          to,
          first: inWords(first[1]),
          last: inWords(last[1]),
        })}
      >
        {edges.map(y).map((at) => (
          <line key={at} x2="100%" y1={percent(at)} y2={percent(at)} />
        ))}
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <polyline points={shown.map(([ms, figure]) => `${x(ms)},${y(figure)}`).join(" ")} />
        </svg>
        <circle cx="100%" cy={percent(y(last[1]))} r="5" />
      </svg>
      <div class="dates small" aria-hidden="true">
        <span>{from}</span>
        {to !== from && <span>{to}</span>}
      </div>
    </figure>
  );
}
