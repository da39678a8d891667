/** What a result means for its player. It comes before any working. */

import { Star, Trophy } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { dailyAddress } from "../routes";
import type { Figures, HandView, Stars } from "../wasm/core";
import { say, t } from "../words";

const MINUTE_MS = 60_000;

/** Each star with what earns it, so that the rule needs no other telling. */
export function EarnedStars({ stars }: { stars: Stars }) {
  return (
    <ul class="standing stars">
      {stars.map((earned, star) => (
        <li key={star} data-earned={earned}>
          <Star size={28} role="img" aria-label={t("web-result-star-earned", { earned })} />
          {t("web-result-star", { star })}
        </li>
      ))}
    </ul>
  );
}

export function Figure({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** `game` is named where its next daily is to be told. The row keeps its height while it waits. */
export function Standing({ figures, game }: { figures?: Figures; game?: string }) {
  return (
    <>
      <dl class="standing">
        {figures?.figures.map(({ label, value, change }, at) => (
          <Figure key={at} label={say(label)}>
            {say(value)} {change && <small>{say(change)}</small>}
          </Figure>
        ))}
        {game && figures?.daily_is_played != null && (
          <Figure label={t("web-result-next-daily")}>
            {figures.daily_is_played ? (
              <TillMidnight />
            ) : (
              <a href={dailyAddress(game)}>{t("web-result-daily-now")}</a>
            )}
          </Figure>
        )}
      </dl>
      {figures?.best && (
        <p class="personal-best">
          <Trophy size={18} /> {say(figures.best)}
        </p>
      )}
    </>
  );
}

function TillMidnight() {
  const [midnight] = useState(() => new Date().setHours(24, 0, 0, 0));
  const minutesLeft = () => Math.max(0, Math.ceil((midnight - Date.now()) / MINUTE_MS));
  const [left, setLeft] = useState(minutesLeft);
  useEffect(() => {
    const timer = setInterval(() => setLeft(minutesLeft()), 1000);
    return () => clearInterval(timer);
  }, []);
  return <>{t("web-result-daily-in", { hours: Math.floor(left / 60), minutes: left % 60 })}</>;
}

/** The hands of a Sprint or a five. A tap plays one again. */
export function Hands({ hands }: { hands: HandView[] }) {
  return (
    <ol class="played-hands" aria-label={t("web-result-hands")}>
      {hands.map(({ address, cards, result, stars }, at) => (
        <li key={at}>
          <a href={`#/${address}`}>
            <strong>{say(cards)}</strong> {say(result)}
            {stars && (
              <span
                role="img"
                aria-label={t("count-stars", { stars: stars.filter(Boolean).length })}
              >
                {stars.map((earned, star) => (
                  <Star key={star} size={18} data-earned={earned} />
                ))}
              </span>
            )}
          </a>
        </li>
      ))}
    </ol>
  );
}
