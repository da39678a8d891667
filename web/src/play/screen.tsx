import { useLayoutEffect, useMemo, useReducer } from "preact/hooks";
import { boardOf } from "../boards";
import { gameOf, titleOf } from "../games";
import { Busy } from "../ui/busy";
import { useTitle } from "../ui/title";
import type { Destination, RoundView } from "../wasm/core";
import { t } from "../words";
import { Briefing } from "./briefing";
import { Ending } from "./ending";
import { Header } from "./header";
import { NotDealt } from "./not-dealt";
import { Play } from "./play";

export function PlayScreen({ link }: { link: Destination }) {
  const [, redraw] = useReducer((draws: number) => draws + 1, 0);
  const play = useMemo(() => new Play(link, () => redraw(undefined)), [link]);
  useLayoutEffect(() => {
    void play.open();
    return () => play.close();
  }, [play]);
  useTitle(titleOf(link.game));

  const { round } = play.view;
  return (
    <div class="play" data-game={link.game}>
      <Header link={link} view={play.isOpen ? play.view : undefined} />
      {play.failure ? (
        <NotDealt link={link} fault={play.failure} />
      ) : !play.isOpen ? (
        <Busy>{t("web-play-dealing")}</Busy>
      ) : round && !play.isPaused ? (
        <RoundScreen key={play.id} play={play} round={round} />
      ) : (
        <Briefing play={play} />
      )}
    </div>
  );
}

function RoundScreen({ play, round }: { play: Play; round: RoundView }) {
  const { game, phase, deals_at_once } = play.view;
  const { Board } = boardOf(game);

  const over = phase === "over" || (phase === "between" && !deals_at_once);
  return (
    <div class={`round ${gameOf(game).board}`} data-over={over} aria-busy={!!play.dealing}>
      <Board controller={play} round={round} over={over} />
      {over && <Ending play={play} round={round} />}
    </div>
  );
}
