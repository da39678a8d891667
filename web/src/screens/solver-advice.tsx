/** What the Solver makes of a game played elsewhere: a guess, the secret, or a way to mend it. */

import { Steps } from "../boards/clues/steps";
import { Symbols } from "../ui/symbols";
import { GuardedButton } from "../ui/taps";
import type { Assistance, SlipAdvice } from "../wasm/core";
import { list, say, t } from "../words";
import type { Turn } from "./solver-turn";

/** If a mistyped turn has more possible corrections than this, none is offered. */
const MOST_CORRECTIONS = 3;

interface Actions {
  onPlay: (guess: string) => void;
  onCorrect: (number: number, turn: Turn) => void;
  onAllowZero: () => void;
}

const fitting = (count: number) => t("web-solver-secrets-fit", { count });

const buttonClass = (isMain: boolean) => (isMain ? "button primary" : "button");

/** The answer, for a screen reader. */
export function spoken(assistance: Assistance): string {
  const words = say(assistance.text);
  if (assistance.kind === "advice") {
    return t("web-solver-advice-spoken", { secrets: fitting(assistance.remaining), advice: words });
  }
  const { needs_zero, leading_zero, slip } = assistance;
  if (needs_zero && leading_zero) return say(leading_zero);
  return slip ? list("list-sentences", [words, slip.text]) : words;
}

export function Answer({ assistance, ...actions }: Actions & { assistance: Assistance }) {
  const needsZero = assistance.kind === "refused" && assistance.needs_zero;
  const zero = assistance.leading_zero && (
    <>
      <p>{say(assistance.leading_zero)}</p>
      <button type="button" class={buttonClass(needsZero)} onClick={actions.onAllowZero}>
        {t("web-solver-allow-zero")}
      </button>
    </>
  );
  if (assistance.kind === "advice") {
    const { remaining, suggestion, text, reasoning } = assistance;
    return (
      <>
        <h2>{fitting(remaining)}</h2>
        <div style={{ "--length": suggestion.length }} class="suggestion">
          <Symbols code={suggestion} />
        </div>
        <p>{say(text)}</p>
        {remaining > 1 && (
          <button type="button" class="button primary" onClick={() => actions.onPlay(suggestion)}>
            {t("web-solver-play-suggestion")}
          </button>
        )}
        {zero}
        {reasoning.length > 0 && (
          <>
            <h3>{t("web-solver-reasoning")}</h3>
            <Steps steps={reasoning} />
          </>
        )}
      </>
    );
  }
  return (
    <>
      {needsZero && zero}
      <p class={needsZero ? undefined : "error"}>{say(assistance.text)}</p>
      {assistance.slip && <Slip slip={assistance.slip} isMain={!needsZero} {...actions} />}
      {!needsZero && zero}
    </>
  );
}

function Slip(props: Actions & { slip: SlipAdvice; isMain: boolean }) {
  const { suggestion, text, corrections, unlikely } = props.slip;
  const isFound = corrections.length === 1;
  const offered = [[...corrections, ...unlikely], corrections].find(
    ({ length }) => length <= MOST_CORRECTIONS,
  );
  return (
    <>
      <p>{say(text)}</p>
      {offered?.map(([number, { guess, in_place, out_of_place }], at) => (
        <GuardedButton
          key={`${number} ${in_place} ${out_of_place}`}
          class={buttonClass(props.isMain && isFound && at === 0)}
          onPress={() =>
            props.onCorrect(number, {
              guess,
              inPlace: `${in_place}`,
              outOfPlace: `${out_of_place}`,
            })
          }
        >
          {t("web-solver-correct-turn", { turn: number, in_place, out_of_place })}
        </GuardedButton>
      ))}
      {suggestion && !isFound && (
        <button
          type="button"
          class={buttonClass(props.isMain)}
          onClick={() => props.onPlay(suggestion)}
        >
          {t("web-solver-play", { guess: suggestion })}
        </button>
      )}
    </>
  );
}
