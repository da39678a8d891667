import { Check } from "lucide-preact";
import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { formatCount } from "../../format";
import { useBatches } from "../../ui/batches";
import { Pegs } from "../../ui/symbols";
import type { DrawnReview, Message, ReviewRow } from "../../wasm/core";
import { say, t } from "../../words";

/** Each guess of a finished game: the secrets that it left, and how it compares with the best. */
export function Review({ turns, secrets: left, par }: DrawnReview) {
  const secrets = turns[0]?.before ?? 1;
  return (
    <>
      <table class="review" style={{ "--length": turns[0]?.guess.length }}>
        <caption class="unseen">{t("web-review-title")}</caption>
        <thead>
          <tr>
            <th scope="col">{t("web-review-guess")}</th>
            <th scope="col">{t("web-review-secrets-left")}</th>
            <th scope="col">{t("web-review-against-best")}</th>
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row" class="small">
              {t("web-review-start")}
            </th>
            <td>
              <Bar share={1} label={formatCount(secrets)} />
            </td>
            <td />
          </tr>
          {useBatches(turns).map((row, at) => (
            <Fragment key={at}>
              <Row turn={at + 1} row={row} secrets={secrets} />
              <tr class="lesson-row">
                <td colSpan={3}>
                  {say(row.explanation)}
                  {row.after > 1 && <Secrets count={row.after} list={left[at] ?? ""} />}
                </td>
              </tr>
            </Fragment>
          ))}
        </tbody>
      </table>
      {par && (
        <p class="small">{t("web-review-key", { estimated: turns.some((row) => !row.exact) })}</p>
      )}
    </>
  );
}

function Row({ turn, row, secrets }: { turn: number; row: ReviewRow<Message>; secrets: number }) {
  return (
    <tr>
      <th scope="row">
        <span class="guess">
          <span class="turn">{turn}</span> {row.guess} <Pegs turn={row} />
        </span>
      </th>
      <td>
        {/* On a log scale, equal steps are equal amounts learnt. */}
        <Bar
          share={Math.log(row.after) / Math.log(Math.max(2, secrets))}
          label={formatCount(row.after)}
        />
      </td>
      <td>
        {row.loss === 0 || row.best_known ? (
          <span class="best">
            <Check size={16} /> {row.exact ? t("web-review-best") : t("web-review-best-known")}
          </span>
        ) : (
          <span class="loss" style={{ "--share": Math.min(1, row.loss) }}>
            {t("web-review-loss", { exact: row.exact, loss: Math.max(0.01, row.loss) })}{" "}
            <small>{t("web-review-versus", { guess: row.best_guess })}</small>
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
      <summary>{t("web-review-still-fit", { count })}</summary>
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
