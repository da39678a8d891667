/** Values, steps and solutions, set as on paper. */

import { useState } from "preact/hooks";
import { signOf, typeset } from "../notation";
import type { DrawnStep, Rated, Working } from "../wasm/core";
import { list, t } from "../words";
import { strong } from "./markup";

const FIRST_SHOWN = 6;
const MORE_SHOWN = 50;

/** A value such as `24` or `-8/3`. */
export function Value({ value }: { value: string }) {
  const sign = value.startsWith("-") ? "−" : "";
  const [top, bottom] = value.replace("-", "").split("/");
  return (
    <span class="value">
      {sign}
      {bottom === undefined ? (
        top
      ) : (
        <span class="fraction">
          <span>{top}</span>
          <span class="unseen"> {t("web-spoken-fraction-bar")} </span>
          <span>{bottom}</span>
        </span>
      )}
    </span>
  );
}

export function Steps({ steps }: { steps: DrawnStep[] }) {
  return (
    <ol class="steps">
      {steps.map(({ left, operator, right, result }, at) => (
        <li key={at}>
          <Value value={left} /> {signOf(operator)} {right.startsWith("-") && "("}
          <Value value={right} />
          {right.startsWith("-") && ")"} ={" "}
          <strong>
            <Value value={result} />
          </strong>
        </li>
      ))}
    </ol>
  );
}

/** A list of solutions, each of which expands to show its steps. */
export function Solutions({ solutions, openFirst }: { solutions: Working[]; openFirst: boolean }) {
  const [shown, setShown] = useState(FIRST_SHOWN);
  return (
    <>
      <ul class="solutions">
        {solutions.slice(0, shown).map(({ text, steps }, at) => (
          <li key={at}>
            <details open={openFirst && at === 0}>
              <summary class="expression">{typeset(text)}</summary>
              <Steps steps={steps} />
            </details>
          </li>
        ))}
      </ul>
      {solutions.length > shown && (
        <button type="button" class="button" onClick={() => setShown(shown + MORE_SHOWN)}>
          {t("web-show-more")}
        </button>
      )}
    </>
  );
}

export function Rating({ level, reasons }: Rated) {
  return (
    <p class="small">
      {t("web-rating", {
        strong,
        level: t("level-title", { level }),
        reasons: list("list-sentences", reasons),
      })}
    </p>
  );
}
