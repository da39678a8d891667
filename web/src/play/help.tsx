import { CircleHelp } from "lucide-preact";
import { boardOf } from "../boards";
import { gameOf } from "../games";
import type { Message } from "../wasm/core";
import { say, t } from "../words";

/** `rule` is that of the round in play, if there is one. */
export function Help({ game, rule }: { game: string; rule?: Message }) {
  const { tips, keys } = boardOf(game).guide(game);
  return (
    <>
      <p>
        <strong>{rule ? say(rule) : t("sentence", { clause: gameOf(game).about })}</strong>
      </p>
      {tips.map((tip) => (
        <p key={tip}>{tip}</p>
      ))}
      <h3>{t("web-help-keyboard")}</h3>
      <dl class="key-list">
        {keys.map(([key, action]) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

export function HelpButton({ onClick }: { onClick: () => void }) {
  return (
    <button type="button" class="icon-button" aria-label={t("web-help-title")} onClick={onClick}>
      <CircleHelp />
    </button>
  );
}
