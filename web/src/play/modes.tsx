import { formatDay, today } from "../format";
import { gameOf, modesOf, optionsOf, settingOf, variantsOf } from "../games";
import { addressOf, dailyAddress, type Values } from "../routes";
import { type Destination, type GameInfo, type Message, readLink } from "../wasm/core";
import { t } from "../words";
import { isTables, PlayPresets, presetOf, timesTableOf } from "./presets";

/** How a game is being played, in a word or two. */
export function modeOf({ game: name, challenge, values }: Destination): string {
  if (challenge) return t("web-mode-challenge");
  if (values.daily) return formatDay(values.daily);
  const game = gameOf(name);
  const mode = modesOf(game).find(({ name }) => name in values)?.name;
  const isCustom = Object.keys(values).some(
    (name) => ![mode, "level", "entry", "seed"].includes(name),
  );
  const level = values.level && t("level", { level: values.level });
  const puzzles = isCustom ? presetName(game, values) : level;
  const modeName = mode && t("web-mode-name", { mode });
  if (puzzles && modeName) return t("web-mode-summary-both", { puzzles, mode: modeName });
  if (puzzles || modeName) return t("web-mode-summary", { words: puzzles || modeName });
  return settingOf(game, "level") ? t("web-mode-any-level") : t("web-mode-free");
}

function presetName(game: GameInfo, values: Values): string {
  const preset = presetOf(game, values);
  if (!preset && isTables(game, values)) return t("web-mode-tables");
  const table = preset && timesTableOf(preset);
  return table ? t("web-mode-table", { table }) : t("web-mode-preset", { preset: preset?.name });
}

/** The levels and modes, each with the settings that are in force. */
export function Modes({ link, onChoose }: { link: Destination; onChoose: () => void }) {
  const played = gameOf(link.game);
  // A variant with no daily of its own offers its parent's modes.
  const game = settingOf(played, "daily") ? played : gameOf(played.parent ?? link.game);
  const others = [...variantsOf(game), ...(game.parent ? [gameOf(game.parent)] : [])];
  const isVariant = game.name !== link.game;
  const values: Values = isVariant ? {} : readLink(link.more, today()).values;
  const free = { ...values, ...Object.fromEntries(modesOf(game).map(({ name }) => [name])) };
  const isDaily = !link.challenge && link.values.daily !== undefined;
  const isDealt = !isVariant && !link.once;
  const mode = modesOf(game).find(({ name }) => name in values);
  const daily = settingOf(game, "daily");
  const levels = optionsOf(settingOf(game, "level"));

  type Words = string | Message | null;
  const choice = (name: Words, about: Words, href: string, isCurrent: boolean) => (
    <a key={href} href={href} aria-current={isCurrent} onClick={onChoose}>
      <strong>{t("verbatim", { text: name })}</strong>{" "}
      <span>{t("sentence", { clause: about })}</span>
    </a>
  );
  return (
    <>
      {levels.length > 0 && (
        <nav class="segments" aria-label={t("web-mode-levels")}>
          {[undefined, ...levels].map((level) => (
            <a
              key={level}
              href={addressOf(game.name, { ...values, level })}
              aria-current={isDealt && level === values.level}
              onClick={onChoose}
            >
              {level ? t("level-title", { level }) : t("web-level-any")}
            </a>
          ))}
        </nav>
      )}
      <nav class="modes" aria-label={t("web-mode-list")}>
        {choice(
          t("web-mode-free"),
          t("web-mode-free-about"),
          addressOf(game.name, free),
          isDealt && !mode,
        )}
        {modesOf(game).map(({ name, label, about }) => {
          const href = addressOf(game.name, { ...free, [name]: "" });
          return choice(label, about, href, isDealt && name === mode?.name);
        })}
        {daily && choice(daily.label, daily.about, dailyAddress(game.name), isDaily)}
        {game.duel_setting &&
          choice(
            t("web-mode-duel"),
            t("web-mode-duel-about"),
            addressOf(`duel/${game.name}`, free),
            false,
          )}
        {others.map(({ name, title, about }) =>
          choice(title, about, addressOf(name), name === link.game && !link.once),
        )}
      </nav>
      {game.presets.length > 0 && (
        <details class="more">
          <summary>{t("web-mode-presets")}</summary>
          <PlayPresets game={game} values={values} onChoose={onChoose} />
        </details>
      )}
      <p class="small">{t("web-mode-game-waits")}</p>
    </>
  );
}
