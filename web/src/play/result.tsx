import { ArrowRight, Share2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { kitOf } from "../boards";
import { formatDuration } from "../format";
import { useKeys } from "../ui/keys";
import { announce } from "../ui/messages";
import { Guarded } from "../ui/taps";
import type { RoundView, Share } from "../wasm/core";
import { list, t } from "../words";
import type { Verdict } from "./seat";
import { ShareDialog } from "./share";

interface Summary extends Verdict {
  won: boolean;
  facts: string;
}

interface Props extends Summary {
  shares: Share[];
  onward: { label: string; go: () => void; busy?: boolean; waitMs?: number };
  children: ComponentChildren;
}

export function summaryOf(game: string, round: RoundView): Summary {
  const { verdict, hasHints } = kitOf(game);
  const facts = [
    round.attempts !== null && t("count-guesses", { guesses: round.attempts }),
    round.points !== null && t("count-points", { points: round.points }),
    formatDuration(round.elapsed_ms),
    hasHints && t("count-hints", { hints: round.hints }),
  ];
  const won = round.status === "won";
  return { ...verdict(round), won, facts: list("web-list-facts", facts.filter(Boolean)) };
}

export function Result({ won, badge, title, facts, aloud, shares, onward, children }: Props) {
  const [sharing, setSharing] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  useKeys((key) => key === "n" && onward.go());
  useLayoutEffect(() => {
    heading.current?.focus();
    // A screen reader pauses at a comma, and would name a middle dot.
    announce(
      t("web-result-spoken", { title, facts: facts.replaceAll(" ·", ","), more: aloud ?? "" }),
    );
  }, [title, facts, aloud]);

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
      <section class="afterword" aria-label={t("web-result-debrief")} tabIndex={0}>
        {children}
      </section>
      <div class="buttons">
        <button type="button" class="button" onClick={() => setSharing(true)}>
          <Share2 size={20} />
          {t("web-result-share")}
        </button>
        <Guarded class="button primary" waitMs={onward.waitMs} onPress={onward.go}>
          {onward.label}
          {onward.busy ? <span class="spinner" /> : <ArrowRight size={20} />}
        </Guarded>
      </div>
      {sharing && <ShareDialog shares={shares} onClose={() => setSharing(false)} />}
    </div>
  );
}
