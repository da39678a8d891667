import { Check } from "lucide-preact";
import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { grouped } from "../../text";
import { Pegs } from "../../ui/symbols";
import type { DrawnReview, ReviewRow } from "../../wasm/core";

/** Each guess of a finished game: the secrets that it left, and how it compares with the best. */
export function Review({ turns, secrets: left }: DrawnReview) {
  const secrets = turns[0]?.before ?? 1;
  return (
    <>
      <table class="review" style={{ "--length": turns[0]?.guess.length }}>
        <caption class="unseen">Review</caption>
        <thead>
          <tr>
            <th scope="col">Guess</th>
            <th scope="col">Secrets left</th>
            <th scope="col">Against the best</th>
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row" class="small">
              Start
            </th>
            <td>
              <Bar share={1} label={grouped(secrets)} />
            </td>
            <td />
          </tr>
          {turns.map((row, at) => (
            <Fragment key={at}>
              <Row row={row} secrets={secrets} />
              <tr class="lesson-row">
                <td colSpan={3}>
                  {row.explanation}
                  {row.after > 1 && <Secrets count={row.after} list={left[at] ?? ""} />}
                </td>
              </tr>
            </Fragment>
          ))}
        </tbody>
      </table>
      <p class="small">
        A figure such as +0.25 is the guesses that a move gave away on average, against the best
        one.
        {turns.some((row) => !row.exact) &&
          " ≈ marks an estimate, where too many secrets fit for a proof."}
      </p>
    </>
  );
}

function Row({ row, secrets }: { row: ReviewRow; secrets: number }) {
  const about = row.exact ? "" : "≈ ";
  return (
    <tr>
      <th scope="row">
        <span class="guess">
          {row.guess} <Pegs turn={row} />
        </span>
      </th>
      <td>
        {/* On a log scale, equal steps are equal amounts learnt. */}
        <Bar
          share={Math.log(row.after) / Math.log(Math.max(2, secrets))}
          label={grouped(row.after)}
        />
      </td>
      <td>
        {row.loss === 0 || row.best_known ? (
          <span class="best">
            <Check size={16} /> {row.exact ? "Best" : "Best known"}
          </span>
        ) : (
          <span class="loss" style={{ "--share": Math.min(1, row.loss) }}>
            {about}+{Math.max(0.01, row.loss).toFixed(2)} <small>vs {row.best_guess}</small>
          </span>
        )}
      </td>
    </tr>
  );
}

/** The list may be long, so it is drawn only once it is opened. */
function Secrets({ count, list }: { count: number; list: string }) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>The {grouped(count)} that still fit</summary>
      {open && <p class="fitting">{list}</p>}
    </details>
  );
}

function Bar({ share, label }: { share: number; label: string }) {
  return (
    <span class="bar" style={{ "--share": share }}>
      {label}
    </span>
  );
}
