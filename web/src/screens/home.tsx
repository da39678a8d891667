import { ArrowRight, CalendarDays, Check, Flame } from "lucide-preact";
import { useState } from "preact/hooks";
import { Emblem } from "../boards";
import { useAsyncKeepingLast } from "../engine";
import { dayBefore, formatDay } from "../format";
import { gameOf, games, labelOf, modesOf, settingOf, titleOf, variantsOf } from "../games";
import { modeOf } from "../play/modes";
import { PlayPresets } from "../play/presets";
import { addressOf, dailyAddress, parseRoute } from "../routes";
import { useOpenAssignment } from "../storage/assignment";
import { type Saved, savedGames } from "../storage/saved";
import { Dialog } from "../ui/dialog";
import { strong, unseen } from "../ui/markup";
import { useTitle } from "../ui/title";
import type { GameInfo, Summary } from "../wasm/core";
import { list, say, t } from "../words";
import { useChanges, useSummary } from "./summary";
import { Reminder } from "./transfer";

async function readSaves() {
  return (await savedGames()).flatMap(({ address, saved }) => {
    const route = parseRoute(address);
    return route.screen === "play" ? [{ ...route.link, stage: saved.stage }] : [];
  });
}

export function Home() {
  useTitle(t("web-home-title"));
  const { date, summary } = useSummary();
  const assignment = useOpenAssignment();
  const [changes] = useChanges();
  const saves = useAsyncKeepingLast(changes, readSaves).value;
  // The links to continue go at the top, so rendering without them would shift the layout later.
  if (!saves) return null;
  const figures = summary.value?.date === date ? summary.value : undefined;
  const latest = saves.find(({ stage }) => stage === "under way");
  // A daily that was begun yesterday can still be finished, and has no other way back to it.
  const unfinished = saves.filter(
    (save) =>
      save === latest || (save.values.daily === dayBefore(date) && save.stage !== "finished"),
  );
  const saveOf = (game: string, daily?: string) =>
    saves.find((save) => save.game === game && save.values.daily === daily && !save.challenge);
  /** Where a variant was last played, or else where it starts a newcomer. */
  const variantAddress = ({ name, for_newcomers }: GameInfo) => {
    const last = saves.find((save) => save.game === name && !save.once);
    const isNew = for_newcomers && !figures?.games.some(({ game }) => game === name);
    return `#/${for_newcomers && last ? last.more : isNew ? `${name}?${for_newcomers}` : name}`;
  };
  // A save holds only the latest round, which may have no move yet.
  const isPlayed = (name: string) =>
    saves.some(
      ({ game, stage, values }) => game === name && (stage !== "opened" || "practice" in values),
    ) || !!summary.value?.games.some(({ game }) => game === name);
  const listed = games().filter(({ parent }) => !parent);
  return (
    <div class="page home">
      <h1 class="unseen">{t("web-home-heading")}</h1>
      {assignment && (
        <a class="resume" href={assignment}>
          {t("web-assignment-resume")}
          <ArrowRight size={20} />
        </a>
      )}
      {unfinished.map((link) => (
        <a key={link.address} class="resume" data-game={link.game} href={`#/${link.address}`}>
          <span>
            {t("web-home-resume", { strong, game: titleOf(link.game), mode: modeOf(link) })}
          </span>
          <ArrowRight size={20} />
        </a>
      ))}
      <section aria-labelledby="today">
        <h2 id="today">
          {t("web-home-today")}{" "}
          <a href="#/dailies" aria-label={t("web-home-past-dailies", { date: formatDay(date) })}>
            {formatDay(date)} <CalendarDays size={18} />
          </a>
        </h2>
        <div class="dailies">
          {listed
            .filter((game) => settingOf(game, "daily"))
            .map(({ name }) => (
              <Daily
                key={name}
                game={name}
                five={settingOf(gameOf(name), "five") && (figures?.five ?? [])}
                stage={saveOf(name, date)?.stage}
                number={figures?.dailies[name]}
                streak={figures?.games.find(({ game }) => game === name)?.daily_streak}
              />
            ))}
        </div>
        {figures?.whole && <Reminder hasGames={figures.games.length > 0} />}
      </section>
      <section aria-labelledby="games">
        <h2 id="games">
          {t("web-home-games")} <span>{t("web-home-games-note")}</span>
        </h2>
        <ul class="games">
          {listed.map((game) => (
            <Card
              key={game.name}
              game={game}
              level={saveOf(game.name)?.values.level}
              isPlayed={isPlayed(game.name)}
              variantAddress={variantAddress}
            />
          ))}
        </ul>
        <a class="aside" href="#/homework">
          {t("web-home-homework")}
        </a>
      </section>
    </div>
  );
}

interface DailyProps {
  game: string;
  stage?: Saved["stage"];
  /** Its number in the history, if it is there. */
  number?: number;
  streak?: number;
  /** In a game with a daily five, the stars of each hand that has been played. */
  five?: Summary["five"];
}

function Daily({ game, stage, number, streak, five }: DailyProps) {
  const hands = five?.filter((stars) => stars != null) ?? [];
  const isSaved = stage === "finished";
  const isPlayed = five
    ? hands.length > 0 && hands.length === five.length
    : isSaved || number !== undefined;
  const href = isPlayed && !isSaved && !five ? `#/games/${number}` : dailyAddress(game);
  const state = () => {
    if (five && isPlayed)
      return t("web-home-daily-stars", { stars: hands.reduce((a, b) => a + b) });
    if (hands.length > 0)
      return t("web-home-daily-hands", { played: hands.length, hands: five?.length });
    if (isPlayed) return t("web-home-daily-played");
    return stage === "under way" ? t("web-home-daily-continue") : t("web-home-daily-play");
  };
  return (
    <a class="daily fold" data-game={game} href={href}>
      <Emblem game={game} />
      {t("web-home-daily", { unseen, game: <strong>{titleOf(game)}</strong> })}
      <span class="state">
        {isPlayed && <Check size={16} />}
        {state()}
        {streak ? (
          <span class="streak" role="img" aria-label={t("web-home-streak", { days: streak })}>
            <Flame size={16} />
            {streak}
          </span>
        ) : null}
      </span>
    </a>
  );
}

/** `level` is the one last played. */
function Card(props: {
  game: GameInfo;
  level?: string;
  isPlayed: boolean;
  variantAddress: (variant: GameInfo) => string;
}) {
  const { game, level, isPlayed, variantAddress } = props;
  const { name, title, about } = game;
  const [isChoosing, setChoosing] = useState(false);
  const close = () => setChoosing(false);
  // The presets rise in difficulty, so those before the usual game are for young players.
  const usual = game.presets.findIndex(({ settings }) => !settings);
  const young = { ...game, presets: game.presets.slice(0, usual) };
  const modes = [
    // One mode is offered here, and practice too once there are games to go by.
    ...modesOf(game)
      .filter(
        (mode, at) => at === 0 || (mode.name === "practice" && isPlayed && !game.duel_setting),
      )
      .map((mode) => [labelOf(game, mode.name), addressOf(name, { level, [mode.name]: "" })]),
    ...variantsOf(game).map((variant) => [
      t("web-home-variant", { name: variant.name, title: variant.title }),
      variantAddress(variant),
      t("web-home-variant-note", { name: variant.name }),
    ]),
    ...(game.duel_setting ? [[t("web-mode-duel"), `#/duel/${name}`]] : []),
  ];
  return (
    <li data-game={name}>
      <span class="badge fold">
        <Emblem game={name} />
      </span>
      <div>
        <h3>
          <a href={addressOf(name, { level })}>{say(title)}</a>
        </h3>
        <p>{t("sentence", { clause: about })}</p>
      </div>
      <div class="chips">
        {modes.map(([mode, href, note]) => (
          <a
            key={mode}
            href={href ?? ""}
            aria-label={t("web-home-game-mode", {
              game: title,
              mode: note ? list("list-commas", [mode ?? "", note]) : mode,
            })}
          >
            {mode} {note && <small>{note}</small>}
          </a>
        ))}
        {young.presets.length > 0 && (
          <button type="button" aria-haspopup="dialog" onClick={() => setChoosing(true)}>
            {t("web-home-young")}
          </button>
        )}
      </div>
      {isChoosing && (
        <Dialog title={t("web-home-young")} onClose={close}>
          <PlayPresets game={young} values={{}} onChoose={close} />
        </Dialog>
      )}
    </li>
  );
}
