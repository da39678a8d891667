/** The parts that every board shares. */

import { Ban, CircleAlert, Flag, Lightbulb, Pointer } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { isUnary, OPERATORS, signOf } from "../notation";
import { spokenOperator } from "../speech";
import { useKeys } from "../ui/keys";
import { announce } from "../ui/messages";
import { GuardedButton } from "../ui/taps";
import { say, t } from "../words";
import type { Controller } from "./board-api";

/**
 * Shows the refusal or the hint, followed by `prompt`, which says what to do next. With none of
 * those, it shows the game's rule.
 */
export function StatusLine({
  controller,
  prompt,
}: {
  controller: Controller;
  prompt?: string | null;
}) {
  const { hint, rule } = controller.view.round ?? {};
  const news = controller.refusal ?? (hint ? say(hint) : undefined);
  const kind = controller.refusal ? "refusal" : hint ? "hint" : "plain";
  return (
    <p class="message" data-kind={kind}>
      {kind === "refusal" && <CircleAlert size={18} />}
      {kind === "hint" && <Lightbulb size={18} />}
      <span>
        {news ?? prompt ?? (rule && say(rule))}
        {!news && !prompt && controller.view.note && (
          <span class="prompt"> {say(controller.view.note)}</span>
        )}
        {news && prompt && <span class="prompt"> {prompt}</span>}
      </span>
    </p>
  );
}

const SLOW_HINT_MS = 500;

/** Turns into Cancel only once a hint is slow, so that a double tap does not cancel it. */
export function HintButton({ controller }: { controller: Controller }) {
  const { pendingHint } = controller;
  const [slow, setSlow] = useState<AbortController>();
  useEffect(() => {
    const timer = pendingHint && setTimeout(() => setSlow(pendingHint), SLOW_HINT_MS);
    return () => clearTimeout(timer);
  }, [pendingHint]);
  const isSlow = pendingHint !== undefined && slow === pendingHint;
  const press = () => void (isSlow ? pendingHint.abort() : controller.hint());
  useKeys((key) => key === "h" && controller.allowsHints && press());
  if (!controller.allowsHints) return null;
  return (
    <GuardedButton class="action" aria-busy={pendingHint !== undefined} onPress={press}>
      {isSlow ? <span class="spinner" /> : <Lightbulb size={20} />}
      {isSlow ? t("web-cancel") : t("web-board-hint")}
    </GuardedButton>
  );
}

const CONFIRM_MS = 4000;

/** Ends the round, after a confirmation. A tap in a Sprint needs none. */
export function StopButton({
  controller,
  action = "give-up",
  onStop = () => controller.send("stop"),
}: {
  controller: Controller;
  action?: "give-up" | "skip" | "declare" | "claim";
  onStop?: () => void;
}) {
  const [asking, setAsking] = useState(false);
  useEffect(() => {
    const timer = asking ? setTimeout(() => setAsking(false), CONFIRM_MS) : undefined;
    return () => clearTimeout(timer);
  }, [asking]);
  const press = (isSure: boolean) => {
    if (isSure) return onStop();
    setAsking(true);
    announce(t("web-board-stop-again", { action }));
  };
  useKeys((key) => key === (action === "claim" ? "s" : "g") && press(asking));
  const isLit = !asking && controller.view.round?.highlight?.button === action;
  const tap = () => press(asking || controller.view.sprint !== null);
  return (
    <GuardedButton class="action" data-on={asking} data-lit={isLit} onPress={tap}>
      {action === "claim" ? <Ban size={20} /> : <Flag size={20} />}
      {asking ? t("web-board-stop-confirm") : t("web-board-stop", { action })}
    </GuardedButton>
  );
}

/** The operator that a key stands for. Those of the house rules count only if they are `allowed`. */
export function operatorOf(key: string, allowed: string[] = []): string | undefined {
  const operator = { x: "*", ":": "/", r: "√" }[key] ?? key;
  return [...OPERATORS, ...allowed].find((it) => it === operator);
}

/** What an operator's button shows. */
export function faceOf(operator: string) {
  if (operator === "&") return <small>{t("web-tiles-join")}</small>;
  return operator === "^" ? (
    <small>
      x<sup>y</sup>
    </small>
  ) : (
    signOf(operator)
  );
}

/** The pointing finger of the first-move animation, and of a hint. */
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
  /** The one that a hint speaks of, and what it says to tap next. */
  lit?: string | null;
  next?: string;
  /** One that the selected tile cannot take. */
  barred?: string;
  toggles?: boolean;
  onPick: (operator: string) => void;
}) {
  const { allowed = OPERATORS } = props;
  const rows = allowed.length > 5 ? 2 : 1;
  return (
    <div
      class="operators"
      data-rows={rows}
      style={{ "--across": Math.ceil(allowed.length / rows) }}
    >
      {allowed.map((operator) => (
        <button
          key={operator}
          type="button"
          aria-label={spokenOperator(operator)}
          aria-pressed={props.toggles && !isUnary(operator) ? operator === props.chosen : undefined}
          aria-disabled={operator === props.barred || undefined}
          data-demo={operator === props.shown ? "tap" : undefined}
          data-lit={operator === props.lit}
          onClick={() => props.onPick(operator)}
        >
          {faceOf(operator)}
          {(operator === props.shown || operator === props.next) && <Finger />}
        </button>
      ))}
    </div>
  );
}
