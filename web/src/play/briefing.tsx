import { Play as PlayIcon } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { Emblem } from "../boards";
import { formatDuration } from "../format";
import { useKeys } from "../ui/keys";
import { announce } from "../ui/messages";
import { GuardedButton } from "../ui/taps";
import { list, say, t } from "../words";
import type { Play } from "./play";

/** What comes before a Sprint, a run or a timed round, or a return to one: the clock waits. */
export function Briefing({ play }: { play: Play }) {
  const { game, briefing, sprint, clock } = play.view;
  const start = () => void (play.isPaused ? play.resume() : play.next());
  const time = formatDuration(Math.ceil(play.timeLeft() / 1000) * 1000);
  const sentences = play.isPaused ? [t("web-briefing-paused", { time })] : briefing.map(say);
  useKeys((key) => key === "enter" && start());
  useLayoutEffect(() => announce(list("list-sentences", sentences)), []);
  return (
    <div class="briefing">
      <div class="badge fold">
        <Emblem game={game} />
      </div>
      <h2>
        {sprint
          ? t("web-briefing-sprint")
          : clock && !play.link.challenge
            ? t("web-briefing-clock")
            : t("web-briefing-challenge")}
      </h2>
      {sentences.map((sentence, at) => (
        <p key={at}>{sentence}</p>
      ))}
      <GuardedButton class="button primary" onPress={start}>
        {play.dealing ? <span class="spinner" /> : <PlayIcon size={20} />}
        {t("web-briefing-start")}
      </GuardedButton>
    </div>
  );
}
