import { ArrowLeft } from "lucide-preact";
import { boardOf } from "../boards";
import { engine, useAsync } from "../engine";
import { formatMoment } from "../format";
import { Result, summaryOf } from "../play/result";
import { readHistory } from "../storage/history";
import { Busy } from "../ui/busy";
import { ErrorPage } from "../ui/error-page";
import { isPlainClick } from "../ui/session-history";
import { useTitle } from "../ui/title";
import type { Reopened } from "../wasm/core";
import { say, t } from "../words";

/** The list keeps its place in its own entry of the tab's history, which a link would not reach. */
function backToList(event: MouseEvent): void {
  if (!history.state?.followsList || !isPlainClick(event)) return;
  event.preventDefault();
  history.back();
}

/** A game from the history, with its review or its solutions. */
export function OldGame({ number }: { number: number }) {
  useTitle(t("web-past-game-number", { number }));
  const { value, error, busy } = useAsync<Reopened>(number, async (signal, onDraft) =>
    engine.run("recall", [(await readHistory()).parts, number], signal, { onDraft }),
  );
  if (error) return <ErrorPage title={t("web-past-not-opened")} reason={error.message} />;
  const header = (
    <div class="play-header">
      {/* biome-ignore lint/a11y/useValidAnchor: it leads to its address either way */}
      <a class="icon-button" href="#/stats" aria-label={t("web-stats-title")} onClick={backToList}>
        <ArrowLeft />
      </a>
      <h1>{value ? say(value.entry.title) : t("web-past-game-number", { number })}</h1>
      {value && <span class="mode small">{formatMoment(value.entry.ended_ms)}</span>}
    </div>
  );
  if (!value) {
    return (
      <div class="play old-game">
        {header}
        <Busy>{t("web-past-busy")}</Busy>
      </div>
    );
  }
  const { entry, view, debrief, missed, share } = value;
  const { Debrief } = boardOf(entry.game);
  return (
    <div class="play old-game" data-game={entry.game}>
      {header}
      <Result
        {...summaryOf(entry.game, view)}
        shares={[share]}
        next={{ label: t("web-past-try-again"), go: () => location.assign(`#/${entry.again}`) }}
      >
        <Debrief round={view} debrief={{ value: debrief ?? null, busy }} />
        {missed && <p class="small">{t("web-past-missed", { step: missed })}</p>}
      </Result>
    </div>
  );
}
