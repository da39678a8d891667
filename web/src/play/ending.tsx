import { boardOf } from "../boards";
import { useAsync } from "../engine";
import { formatDuration } from "../format";
import type { Comparison, RoundView, View } from "../wasm/core";
import { say, t } from "../words";
import { EarnedStars, Hands, Standing } from "./figures";
import type { Play } from "./play";
import { Result, type Summary, summaryOf } from "./result";

/** The result of a round, or of a whole Sprint or five, with the button that continues. */
export function Ending({ play, round }: { play: Play; round: RoundView }) {
  const { game, phase, sprint, five, stars, hands, comparison, share, share_run } = play.view;
  const { Debrief } = boardOf(game);
  const figures = useAsync(play.id, (signal) => play.figures(signal));
  // The worker takes one job at a time, and a review may be a long one.
  const debrief = useAsync<unknown>(
    `${play.id} ${figures.busy}`,
    figures.busy || sprint ? undefined : (signal, onDraft) => play.debrief(signal, onDraft),
  );
  const summary = summaryOfRun(play.view) ?? summaryOf(game, round);
  const next =
    phase === "between"
      ? { label: t("web-result-next"), go: () => void play.next() }
      : sprint && !play.link.challenge
        ? { label: t("web-result-again"), go: () => play.again() }
        : { label: t("web-result-play-more"), go: () => location.assign(`#/${play.link.more}`) };
  return (
    <Result
      {...summary}
      shares={[share, share_run].filter((share) => share !== null)}
      next={{ ...next, busy: !!play.dealing }}
    >
      {comparison && <SideBySide {...comparison} />}
      {stars && !sprint && hands.length === 0 && <EarnedStars stars={stars} />}
      <Standing figures={figures.value} game={five && phase !== "over" ? undefined : game} />
      {hands.length > 0 && <Hands hands={hands} />}
      {!sprint && <Debrief round={round} debrief={figures.busy ? { busy: true } : debrief} />}
    </Result>
  );
}

function summaryOfRun({ phase, sprint, five, tally }: View): Summary | undefined {
  const won = tally.solved > 0;
  if (sprint) {
    return { won, badge: tally.solved, title: t("web-result-time-up"), facts: say(sprint.result) };
  }
  if (!five || phase !== "over") return;
  const [stars, most] = five;
  const facts = t("result-five", { stars, most, time: formatDuration(tally.elapsed_ms) });
  return { won, badge: stars, title: t("web-result-five"), facts };
}

function SideBySide({ verdict, totals, rounds }: Comparison) {
  const rows = (rows: Comparison["totals"]) =>
    rows.map(([name, yours, theirs], at) => (
      <tr key={at}>
        <th scope="row">{say(name)}</th>
        <td>{say(yours)}</td>
        <td>{say(theirs)}</td>
      </tr>
    ));
  return (
    <table class="comparison">
      <caption>{say(verdict)}</caption>
      <thead>
        <tr>
          <td />
          <th scope="col">{t("web-result-you")}</th>
          <th scope="col">{t("web-result-sender")}</th>
        </tr>
      </thead>
      <tbody>{rows(totals)}</tbody>
      {rounds.length > 0 && <tbody class="small">{rows(rounds)}</tbody>}
    </table>
  );
}
