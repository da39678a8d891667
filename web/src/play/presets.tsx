/** The row of presets, from easiest to hardest, shown wherever puzzles are chosen. */

import { useEffect, useRef } from "preact/hooks";
import { today } from "../format";
import type { Values } from "../routes";
import { type GameInfo, type Preset, readLink } from "../wasm/core";
import { say, t } from "../words";

/** The settings that choosing a preset does not change. */
const KEPT = ["level", "entry", "seed", "sprint", "practice"];

const valuesOf = (game: GameInfo, { settings }: Preset): Values =>
  readLink(`${game.name}?${settings}`, today()).values;

/** A canonical form of the settings that a preset controls, with defaults filled in. */
const presetKey = (game: GameInfo, values: Values) =>
  game.settings
    .map(({ name, usual }) => (KEPT.includes(name) ? "" : (values[name] ?? usual)))
    .join("&");

export const presetOf = (game: GameInfo, values: Values) =>
  game.presets.find((it) => presetKey(game, valuesOf(game, it)) === presetKey(game, values));

/** The times table that a preset drills, if it is one of those. */
export const timesTableOf = ({ name }: Preset) => name.match(/^table-(\d+)$/)?.[1];

export function Presets(props: {
  game: GameInfo;
  values: Values;
  onChoose: (values: Values) => void;
}) {
  const { game, values, onChoose } = props;
  const chosen = presetOf(game, values);
  const row = useRef<HTMLDivElement>(null);
  // On a phone the row scrolls. Centre the chosen preset, unless it is the default: that is near
  // the end, and would hide the easiest ones.
  useEffect(() => {
    const chip = row.current?.querySelector<HTMLElement>("[aria-pressed=true]");
    if (row.current && chip && chosen?.settings) {
      row.current.scrollLeft = chip.offsetLeft - (row.current.clientWidth - chip.offsetWidth) / 2;
    }
  }, []);
  if (game.presets.length === 0) return null;
  const kept = Object.fromEntries(KEPT.map((name) => [name, values[name]]));
  return (
    <fieldset class="field presets">
      <legend>{t("web-presets")}</legend>
      <div class="chips" ref={row}>
        {game.presets.map((preset) => (
          <button
            key={preset.name}
            type="button"
            aria-label={say(preset.title)}
            aria-pressed={preset === chosen}
            onClick={() => onChoose({ ...kept, ...valuesOf(game, preset) })}
          >
            {timesTableOf(preset) ? `×${timesTableOf(preset)}` : say(preset.title)}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
