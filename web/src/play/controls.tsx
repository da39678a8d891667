/** The parts that every board shares. */

import { CircleAlert, Flag, Lightbulb, Pointer } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { OPERATORS, signOf, typeset } from "../notation";
import { spokenOperator } from "../speech";
import { useKeys } from "../ui/keys";
import { announce } from "../ui/messages";
import { Guarded } from "../ui/taps";
import { t } from "../words";
import type { Seat } from "./seat";

/**
 * A refusal or else the hint, and under it `prompt`, which says what to do next. With none of
 * those, it gives the rule.
 */
export function Message({ seat, prompt }: { seat: Seat; prompt?: string }) {
  const { hint, rule } = seat.view.round ?? {};
  const news = seat.refusal ?? (hint ? typeset(hint.text) : undefined);
  const kind = seat.refusal ? "refusal" : hint ? "hint" : "plain";
  return (
    <p class="message" data-kind={kind}>
      {kind === "refusal" && <CircleAlert size={18} />}
      {kind === "hint" && <Lightbulb size={18} />}
      <span>
        {news ?? prompt ?? rule}
        {!news && !prompt && seat.view.note && <span class="prompt"> {seat.view.note}</span>}
        {news && prompt && <span class="prompt"> {prompt}</span>}
      </span>
    </p>
  );
}

const PATIENCE_MS = 500;

/** It offers to cancel only a hint that keeps the player waiting, so that quick taps cancel nothing. */
export function HintButton({ seat }: { seat: Seat }) {
  const { thinking } = seat;
  const [slow, setSlow] = useState<AbortController>();
  useEffect(() => {
    const timer = thinking && setTimeout(() => setSlow(thinking), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [thinking]);
  const isSlow = thinking !== undefined && slow === thinking;
  const press = () => void (isSlow ? thinking.abort() : seat.hint());
  useKeys((key) => key === "h" && seat.allowsHints && press());
  if (!seat.allowsHints) return null;
  return (
    <Guarded class="action" aria-busy={thinking !== undefined} onPress={press}>
      {isSlow ? <span class="spinner" /> : <Lightbulb size={20} />}
      {isSlow ? t("web-cancel") : t("web-board-hint")}
    </Guarded>
  );
}

const CONFIRM_MS = 4000;

/** Ends the round. It asks first, except of a tap in a Sprint. */
export function StopButton({
  seat,
  action = "give-up",
}: {
  seat: Seat;
  action?: "give-up" | "skip" | "declare";
}) {
  const [asking, setAsking] = useState(false);
  useEffect(() => {
    const timer = asking ? setTimeout(() => setAsking(false), CONFIRM_MS) : undefined;
    return () => clearTimeout(timer);
  }, [asking]);
  const press = (isSure: boolean) => {
    if (isSure) return seat.send("stop");
    setAsking(true);
    announce(t("web-board-stop-again", { action }));
  };
  useKeys((key) => key === "g" && press(asking));
  const tap = () => press(asking || seat.view.sprint !== null);
  return (
    <Guarded class="action" data-on={asking} meaning={`${asking}`} onPress={tap}>
      <Flag size={20} />
      {asking ? t("web-board-stop-confirm") : t("web-board-stop", { action })}
    </Guarded>
  );
}

/** The operator that a key stands for. */
export function operatorOf(key: string): string | undefined {
  return OPERATORS.includes(key) ? key : { x: "*", ":": "/" }[key];
}

/** A demonstration's tap. */
export function Finger() {
  return (
    <span class="finger">
      <Pointer size={52} strokeWidth={1.5} />
    </span>
  );
}

export function Operators(props: {
  allowed?: string[];
  chosen?: string;
  /** The one that a demonstration is tapping. */
  shown?: string;
  toggles?: boolean;
  onPick: (operator: string) => void;
}) {
  return (
    <div class="operators">
      {(props.allowed ?? OPERATORS).map((operator) => (
        <button
          key={operator}
          type="button"
          aria-label={spokenOperator(operator)}
          aria-pressed={props.toggles ? operator === props.chosen : undefined}
          data-demo={operator === props.shown ? "tap" : undefined}
          onClick={() => props.onPick(operator)}
        >
          {signOf(operator)}
          {operator === props.shown && <Finger />}
        </button>
      ))}
    </div>
  );
}
