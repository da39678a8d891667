import { gameOf, modesOf, optionsOf, settingOf, variantsOf } from "../games";
import { addressOf, type Values } from "../routes";
import { capital, dayOf, today } from "../text";
import { type Destination, readLink } from "../wasm/core";
import { Presets, presetOf } from "./presets";

/** How a game is being played, in a word or two. */
export function modeOf({ game: name, challenge, values }: Destination): string {
  if (challenge) return "Challenge";
  if (values.daily) return dayOf(values.daily);
  const game = gameOf(name);
  const mode = modesOf(game).find(({ name }) => name in values)?.name;
  const isCustom = Object.keys(values).some((name) => ![mode, "level", "seed"].includes(name));
  const custom = presetOf(game, values)?.name.replace("-", " ") ?? "custom";
  const words = [isCustom ? custom : values.level, mode].filter(Boolean).join(" ");
  return capital(words) || (settingOf(game, "level") ? "Any level" : "Free play");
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

  const choice = (name: string | null, about: string, href: string, isCurrent: boolean) => (
    <a key={href} href={href} aria-current={isCurrent} onClick={onChoose}>
      <strong>{name}</strong> <span>{about}.</span>
    </a>
  );
  return (
    <>
      {levels.length > 0 && (
        <nav class="segments" aria-label="Level">
          {[undefined, ...levels].map((level) => (
            <a
              key={level}
              href={addressOf(game.name, { ...values, level })}
              aria-current={isDealt && level === values.level}
              onClick={onChoose}
            >
              {capital(level ?? "any")}
            </a>
          ))}
        </nav>
      )}
      <Presets
        game={game}
        values={values}
        onChoose={(values) => {
          location.assign(addressOf(game.name, values));
          onChoose();
        }}
      />
      <nav class="modes" aria-label="Mode">
        {choice(
          "Free play",
          "One puzzle after another, with no clock",
          addressOf(game.name, free),
          isDealt && !mode,
        )}
        {modesOf(game).map(({ name, label, help }) => {
          const href = addressOf(game.name, { ...free, [name]: "" });
          return choice(label, help, href, isDealt && name === mode?.name);
        })}
        {daily && choice(daily.label, daily.help, addressOf(game.name, { daily: "" }), isDaily)}
        {game.has_secret
          ? choice(
              "Duel",
              "Two players on this device, each with a secret",
              addressOf(`duel/${game.name}`, free),
              false,
            )
          : choice(
              "Projector",
              "Large cards and their solutions, to start a lesson",
              addressOf(`starter/${game.name}`, free),
              false,
            )}
        {others.map(({ name, title, about }) =>
          choice(title, about, addressOf(name), name === link.game && !link.once),
        )}
      </nav>
      <p class="small">The game that you leave will wait for you.</p>
    </>
  );
}
