/** Values, steps and solutions, set as on paper. */

import { useState } from "preact/hooks";
import { printed, signOf, typeset } from "../notation";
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
        printed(top ?? "")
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

/** How many characters wide a value is drawn. */
export const widthOf = (value: string) => Math.max(...value.split("/").map((part) => part.length));

/** A value for running text, where only a fraction needs drawing. */
export const inText = (value: number | string) =>
  `${value}`.includes("/") ? <Value value={`${value}`} /> : printed(value);

/** A value within a sum. A negative one has brackets, as has a fraction under a power. */
export function Operand({ value, isBase }: { value: string; isBase?: boolean }) {
  const isBracketed = value.startsWith("-") || (isBase && value.includes("/"));
  return (
    <span class="value">
      {isBracketed && "("}
      <Value value={value} />
      {isBracketed && ")"}
    </span>
  );
}

/** A step without its result. */
export function Sum({ left, operator, right }: Omit<DrawnStep, "result">) {
  const first = <Operand value={left} isBase={operator === "^"} />;
  if (operator === "√") return <span>√{first}</span>;
  if (operator === "!") return <span>{first}!</span>;
  if (operator === "^") {
    return (
      <span>
        {first}
        <Exponent value={right} />
      </span>
    );
  }
  return (
    <>
      {operator === "&" ? <span>{first},</span> : first} {operator !== "&" && signOf(operator)}{" "}
      <Operand value={right} />
    </>
  );
}

export function Exponent({ value }: { value: string }) {
  return (
    <sup>
      <span class="unseen"> {t("web-spoken-power")} </span>
      {printed(value)}
    </sup>
  );
}

export function Steps({ steps }: { steps: DrawnStep[] }) {
  return (
    <ol class="steps">
      {steps.map((step, at) => (
        <li key={at}>
          <Sum {...step} /> {step.operator === "&" ? "→" : "="}{" "}
          <strong>
            <Value value={step.result} />
          </strong>
        </li>
      ))}
    </ol>
  );
}

/** Typeset text with its fractions stacked. They then need brackets only under a power. */
export const stacked = (text: string) =>
  text
    .replace(/\((\d+\/\d+)\)(?=[ )]|$)/g, "$1")
    .split(/(\d+\/\d+)/)
    .map((part, at) => (at % 2 ? <Value key={at} value={part} /> : part));

/** A list of solutions, each of which expands to show its steps. */
export function Solutions({ solutions, openFirst }: { solutions: Working[]; openFirst: boolean }) {
  const [shown, setShown] = useState(FIRST_SHOWN);
  return (
    <>
      <ul class="solutions">
        {solutions.slice(0, shown).map(({ text, steps }, at) => (
          <li key={at}>
            <details open={openFirst && at === 0}>
              <summary class="expression">
                <span>{stacked(typeset(text))}</span>
              </summary>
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
