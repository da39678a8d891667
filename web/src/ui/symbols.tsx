/** Codes and their feedback. A symbol always shows its digit, and pegs differ in shape. */

import type { CodeTurn } from "../wasm/core";
import { t } from "../words";
import { optional, strong } from "./markup";

export type Turn = Pick<CodeTurn, "guess" | "in_place" | "out_of_place">;

export function Symbols(props: { code: string; length?: number; marks?: Record<string, string> }) {
  const { code, length = code.length, marks = {} } = props;
  return (
    <span class="symbols" role="img" aria-label={[...code].join(" ") || t("web-spoken-no-symbols")}>
      {Array.from({ length }, (_, at) => code[at]).map((symbol, at) => (
        <span
          key={at}
          class="symbol"
          data-symbol={symbol}
          data-mark={symbol && marks[symbol]}
          data-next={at === code.length}
        >
          {symbol}
        </span>
      ))}
    </span>
  );
}

export const feedbackWords = (turn: Turn) =>
  t("web-feedback", { in_place: turn.in_place, out_of_place: turn.out_of_place });

export function Pegs({ turn }: { turn: Turn }) {
  const matched = turn.in_place + turn.out_of_place;
  const kinds = [...turn.guess].map((_, at) =>
    at < turn.in_place ? "in_place" : at < matched ? "out_of_place" : "not_exist",
  );
  return (
    <span
      class="pegs"
      role="img"
      aria-label={feedbackWords(turn)}
      style={{ "--across": Math.ceil(kinds.length / 2) }}
    >
      {kinds.map((kind, at) => (
        <span key={at} data-peg={kind} />
      ))}
    </span>
  );
}

export function Feedback({ turn }: { turn: Turn }) {
  return (
    <span class="feedback">
      <Pegs turn={turn} />
      <span aria-hidden="true">
        <span>{t("web-feedback-in-place", { count: turn.in_place, strong, optional })}</span>
        <span>
          {t("web-feedback-out-of-place", { count: turn.out_of_place, strong, optional })}
        </span>
      </span>
    </span>
  );
}
