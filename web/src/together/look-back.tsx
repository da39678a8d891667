import { useState } from "preact/hooks";
import { boardOf } from "../boards";
import { engine, useAsync } from "../engine";
import { Busy } from "../ui/busy";
import type { Finished, LookBack as LookedBack } from "../wasm/core";
import { say, t } from "../words";

/** Each finished round opens to its solutions or its review, which this device works out. */
export function LookBack(props: { game: string; finished: Finished[]; openFirst: boolean }) {
  return (
    <ul class="solutions look-back">
      {props.finished.map((round, at) => (
        <FinishedRound
          key={at}
          game={props.game}
          finished={round}
          starts={props.openFirst && at === 0}
        />
      ))}
    </ul>
  );
}

function FinishedRound({
  game,
  finished,
  starts,
}: {
  game: string;
  finished: Finished;
  starts: boolean;
}) {
  const [open, setOpen] = useState(starts);
  const { value, error, busy } = useAsync<LookedBack>(
    open,
    open ? (signal, onDraft) => engine.run("lookBack", [finished], signal, { onDraft }) : undefined,
  );
  const { Debrief } = boardOf(game);
  return (
    <li>
      <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          <span>
            {t("web-room-round-result", {
              round: <bdi>{say(finished.title)}</bdi>,
              result: finished.result,
            })}
          </span>
        </summary>
        <div class="debrief">
          {busy && !value && <Busy>{t("web-past-busy")}</Busy>}
          {error && <p class="error">{error.message}</p>}
          {value && (
            <Debrief
              readOnly
              round={value.round}
              debrief={{ value: value.debrief ?? null, busy }}
            />
          )}
        </div>
      </details>
    </li>
  );
}
