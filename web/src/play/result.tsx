import { ArrowRight, Share2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { boardOf } from "../boards";
import { formatDuration } from "../format";
import { useKeys } from "../ui/keys";
import { announce } from "../ui/messages";
import { GuardedButton } from "../ui/taps";
import type { RoundView, Share } from "../wasm/core";
import { list, t } from "../words";
import type { Verdict } from "./board-api";
import { ShareDialog } from "./share";

export interface Summary extends Verdict {
  won: boolean;
  facts: string;
}

interface Props extends Summary {
  shares: Share[];
  next: { label: string; go: () => void; busy?: boolean };
  children: ComponentChildren;
}

export function summaryOf(game: string, round: RoundView): Summary {
  const { verdict, hasHints } = boardOf(game);
  const facts = [
    round.attempts !== null && t("count-guesses", { guesses: round.attempts }),
    round.points !== null && t("count-points", { points: round.points }),
    formatDuration(round.elapsed_ms),
    hasHints && t("count-hints", { hints: round.hints }),
  ];
  const won = round.status === "won";
  return { ...verdict(round), won, facts: list("web-list-facts", facts.filter(Boolean)) };
}

export function Result({ won, badge, title, facts, spoken, shares, next, children }: Props) {
  const [sharing, setSharing] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  useKeys((key) => key === "n" && next.go());
  useLayoutEffect(() => {
    heading.current?.focus();
    // A screen reader pauses at a comma, and would name a middle dot.
    announce(
      t("web-result-spoken", { title, facts: facts.replaceAll(" ·", ","), more: spoken ?? "" }),
    );
  }, [title, facts, spoken]);

  return (
    <div class="result" data-won={won}>
      <div class="verdict">
        <div class="badge fold" aria-hidden="true">
          {badge}
        </div>
        <div>
          <h2 ref={heading} tabIndex={-1}>
            {title}
          </h2>
          <p>{facts}</p>
        </div>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section class="debrief" aria-label={t("web-result-debrief")} tabIndex={0}>
        {children}
      </section>
      <div class="buttons">
        {shares.length > 0 && (
          <button type="button" class="button" onClick={() => setSharing(true)}>
            <Share2 size={20} />
            {t("web-result-share")}
          </button>
        )}
        <GuardedButton class="button primary" onPress={next.go}>
          {next.label}
          {next.busy ? <span class="spinner" /> : <ArrowRight size={20} />}
        </GuardedButton>
      </div>
      {sharing && <ShareDialog shares={shares} onClose={() => setSharing(false)} />}
    </div>
  );
}
