import { boardOf } from "../boards";
import { useAsync } from "../engine";
import type { Comparison, RoundView } from "../wasm/core";
import { say, t } from "../words";
import type { Play } from "./play";
import { Result, summaryOf } from "./result";

/** The result of a round or of a whole Sprint, with the button that continues. */
export function Ending({ play, round }: { play: Play; round: RoundView }) {
  const { game, phase, sprint, tally, comparison, share, share_run } = play.view;
  const { Debrief } = boardOf(game);
  const debrief = useAsync(play.id, (signal) => play.debrief(signal));
  const summary = sprint
    ? {
        won: tally.solved > 0,
        badge: tally.solved,
        title: t("web-result-time-up"),
        facts: say(sprint.result),
      }
    : summaryOf(game, round);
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
      {sprint && <h3>{t("web-result-last-puzzle")}</h3>}
      <Debrief round={round} debrief={debrief} />
    </Result>
  );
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
