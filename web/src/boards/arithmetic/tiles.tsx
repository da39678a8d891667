import { printed, signOf } from "../../notation";
import { Finger } from "../../play/controls";
import { spokenValue } from "../../speech";
import { Value, widthOf } from "../../ui/maths";
import type { Place } from "./places";

/** More tiles than this do not fit a phone in one row. */
const ONE_ROW = 6;

export function Tiles(props: {
  places: Place[];
  inOrder: boolean;
  /** With none, a tile is pressed and is not held. */
  selection?: { left?: string; operator?: string; pending?: string };
  demo?: { tiles: string[]; result?: string };
  /** The places that a hint speaks of, and the one to tap next. */
  lit?: string[];
  next?: string;
  onPress: (name: string) => void;
}) {
  const { places, inOrder, selection, demo, lit, next, onPress } = props;
  const isRow = inOrder && places.length <= ONE_ROW;
  return (
    <div
      class="tiles"
      data-count={isRow ? "row" : places.length}
      style={isRow ? { "--across": places.length } : undefined}
    >
      {places.map(({ name, value, madeBy, was }, at) =>
        value === undefined ? (
          <div
            key={name}
            class="gap"
            aria-hidden="true"
            data-place={name}
            data-was={was && printed(was)}
          />
        ) : (
          <button
            key={name}
            type="button"
            class="tile fold"
            aria-label={spokenValue(value)}
            aria-pressed={selection && selection.left === name}
            data-place={name}
            data-lit={lit?.includes(name)}
            data-made={madeBy && true}
            data-demo={demo?.tiles[at]}
            data-pending={selection?.pending === name}
            style={{ "--digits": widthOf(value) }}
            onClick={() => onPress(name)}
          >
            <Value key={value} value={value} />
            {(demo?.tiles[at] === "tap" || name === next) && <Finger />}
            {demo?.tiles[at] === "made" && <span class="finger" data-result={demo.result} />}
            <span class="place" aria-hidden="true" data-name={name} />
            {selection?.left === name && selection.operator && (
              <span class="awaits" aria-hidden="true">
                {signOf(selection.operator)}
              </span>
            )}
          </button>
        ),
      )}
    </div>
  );
}
