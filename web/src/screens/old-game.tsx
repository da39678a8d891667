import { ArrowLeft } from "lucide-preact";
import { kitOf } from "../boards";
import { engine, useWork } from "../engine";
import { Result, summaryOf } from "../play/result";
import { readHistory } from "../storage/history";
import { whenOf } from "../text";
import { Busy } from "../ui/busy";
import { Problem } from "../ui/problem";
import { useTitle } from "../ui/title";

/** A game from the history, with its review or its solutions. */
export function OldGame({ number }: { number: number }) {
  useTitle(`Game ${number}`);
  const { value, error } = useWork(number, async (signal) =>
    engine.run("recall", [(await readHistory()).parts, number], signal),
  );
  if (error) return <Problem title="This game cannot be opened" reason={error.message} />;
  const header = (
    <div class="play-header">
      <a class="icon-button" href="#/stats" aria-label="Stats">
        <ArrowLeft />
      </a>
      <h1>{value?.entry.title ?? `Game ${number}`}</h1>
      {value && <span class="mode small">{whenOf(value.entry.ended_ms)}</span>}
    </div>
  );
  if (!value) {
    return (
      <div class="play old-game">
        {header}
        <Busy>Replaying</Busy>
      </div>
    );
  }
  const { entry, view, afterword, missed, share } = value;
  const { Afterword } = kitOf(entry.game);
  return (
    <div class="play old-game" data-game={entry.game}>
      {header}
      <Result
        {...summaryOf(entry.game, view)}
        shares={[share]}
        onward={{ label: "Try again", go: () => location.assign(`#/${entry.again}`) }}
      >
        <Afterword round={view} after={{ value: afterword ?? null, busy: false }} />
        {missed && <p class="small">The last step missed the target: {missed}</p>}
      </Result>
    </div>
  );
}
