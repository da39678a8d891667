/** The presets, from easiest to hardest, shown wherever puzzles are chosen. */

import { ChevronDown } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { today } from "../format";
import { addressOf, type Values } from "../routes";
import { CheckboxGroup } from "../ui/fields";
import { navigate } from "../ui/session-history";
import { type GameInfo, type Preset, readLink } from "../wasm/core";
import { say, t } from "../words";

/** The settings that choosing a preset does not change. */
const KEPT = ["level", "entry", "seed", "sprint", "practice"];

const valuesOf = (game: GameInfo, settings: string): Values =>
  readLink(`${game.name}?${settings}`, today()).values;

/** A canonical form of the settings that a preset controls, with defaults filled in. */
const presetKey = (game: GameInfo, values: Values) =>
  game.settings
    .map(({ name, usual }) => (KEPT.includes(name) ? "" : (values[name] ?? usual)))
    .join("&");

export const presetOf = (game: GameInfo, values: Values) =>
  game.presets.find(
    ({ settings }) => presetKey(game, valuesOf(game, settings)) === presetKey(game, values),
  );

/** The times table that a preset drills, if it is one of those. */
export const timesTableOf = ({ name }: Preset) => name.match(/^table-(\d+)$/)?.[1];

/** The presets of some tables as one, whose targets span them all. */
function mixOf(game: GameInfo, table = ""): Values | undefined {
  const mixed = game.presets
    .filter(({ name }) => table.split(",").some((it) => name === `table-${it}`))
    .map(({ settings }) => valuesOf(game, settings));
  const ends = mixed.flatMap(({ target }) => target?.match(/\d+/g) ?? []);
  return mixed[0] && { ...mixed[0], table, target: `${ends[0]}..${ends.at(-1)}` };
}

/** Whether these are the presets of one or more times tables, with nothing changed. */
export function isTables(game: GameInfo, values: Values): boolean {
  const mix = mixOf(game, values.table);
  return !!mix && presetKey(game, mix) === presetKey(game, values);
}

/** Where there are presets, the times tables are chosen among them, and have no other field. */
export const isOfPresets = (game: GameInfo, { name }: { name: string }) =>
  name === "table" && game.presets.length > 0;

interface Props {
  game: GameInfo;
  values: Values;
}

export function Presets(
  props: Props & {
    onChoose: (values: Values) => void;
    /** Takes the place of `onChoose` for a tick of a times table, which others may follow. */
    onTick?: (values: Values) => void;
  },
) {
  const { game, values, onChoose, onTick = onChoose } = props;
  const [wantsTables, setWantsTables] = useState<boolean>();
  const chosen = presetOf(game, values);
  const row = useRef<HTMLDivElement>(null);
  // On a phone the row scrolls. Centre the chosen preset, unless it is the default: that would
  // hide the easiest ones.
  useEffect(() => {
    const chip = row.current?.querySelector<HTMLElement>(
      "[aria-pressed=true], [aria-current=true]",
    );
    if (row.current && chip && chosen?.settings !== "") {
      row.current.scrollLeft = chip.offsetLeft - (row.current.clientWidth - chip.offsetWidth) / 2;
    }
  }, []);
  if (game.presets.length === 0) return null;
  const kept = Object.fromEntries(KEPT.map((name) => [name, values[name]]));
  const tables = game.presets.filter(timesTableOf);
  // In a sheet they would hide the later presets, so there they wait to be asked for.
  const showsTables = wantsTables ?? (!props.onTick && !!values.table);
  const tick = (table: string) => {
    setWantsTables(true);
    // Tables that were given other cards or another target keep them.
    const isCustom = table && values.table && !isTables(game, values);
    onTick(isCustom ? { ...values, table } : { ...kept, ...mixOf(game, table) });
  };
  const choose = ({ settings }: Preset) => {
    setWantsTables(undefined);
    onChoose({ ...kept, ...valuesOf(game, settings) });
  };
  return (
    <fieldset class="field presets">
      <legend>{t("web-presets")}</legend>
      <div class="chips" ref={row}>
        {game.presets.map((preset) =>
          preset === tables[0] ? (
            <button
              key={preset.name}
              type="button"
              aria-expanded={showsTables}
              aria-current={!!values.table}
              onClick={() => setWantsTables(!showsTables)}
            >
              {t("web-presets-tables")}
              <ChevronDown size={16} />
            </button>
          ) : (
            !tables.includes(preset) && (
              <button
                key={preset.name}
                type="button"
                aria-pressed={preset === chosen}
                onClick={() => choose(preset)}
              >
                {say(preset.title)}
              </button>
            )
          ),
        )}
      </div>
      {showsTables && (
        <CheckboxGroup
          label={t("web-presets-tick")}
          setting="table"
          separator=","
          options={tables.map((it) => [
            `${timesTableOf(it)}`,
            `${timesTableOf(it)}`,
            say(it.title),
          ])}
          value={values.table?.replace(/\D+/g, ",") ?? ""}
          onChange={tick}
        />
      )}
    </fieldset>
  );
}

/** In a sheet, a preset starts a game at once, and times tables wait until all are ticked. */
export function PlayPresets({ game, values, onChoose }: Props & { onChoose: () => void }) {
  const [draft, setDraft] = useState<Values>();
  const play = (values: Values) => {
    navigate(addressOf(game.name, values));
    onChoose();
  };
  return (
    <div class="settings">
      <Presets game={game} values={draft ?? values} onChoose={play} onTick={setDraft} />
      {draft?.table && (
        <div class="buttons">
          <button type="button" class="button primary" onClick={() => play(draft)}>
            {t("web-settings-play")}
          </button>
        </div>
      )}
    </div>
  );
}
