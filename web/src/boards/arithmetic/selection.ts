/** Turns taps and keys into moves: a tile, an operator, and for most, another tile. */

import { useLayoutEffect, useState } from "preact/hooks";
import { isUnary } from "../../notation";
import { operatorOf } from "../../play/controls";
import { spokenValue } from "../../speech";
import { useKeys } from "../../ui/keys";
import { announce } from "../../ui/messages";
import { t } from "../../words";
import type { Place } from "./places";

interface Selection {
  /** The place of the selected tile. */
  left?: string;
  operator?: string;
  /** Digits that do not yet single out a tile. */
  typed?: string;
  /** The number of steps to expect if the move just sent is accepted. */
  sent?: number;
}

interface SelectionInput {
  places: Place[];
  /** The tile that the last move made. */
  made: string | undefined;
  /** How many steps stand. */
  steps: number;
  operators: string[];
  /** Whether a house rule can join the tile in a place to another. */
  joins: (name?: string) => boolean;
  /** Whether an event is in flight. */
  waiting: boolean;
  merge: (left: string, operator: string, right: string) => void;
  undo: () => void;
  stop: () => void;
}

export function useSelection(
  { places, made, steps, operators, joins, waiting, merge, undo, stop }: SelectionInput,
  active: boolean,
) {
  const [held, setSelection] = useState<Selection>({ left: made });
  /** Keys that wait for the outcome of a move, since that decides which tiles there are. */
  const [queue, setQueue] = useState<string[]>([]);
  const tiles = places.filter((place) => place.value !== undefined);
  // A move may have been refused. An undo, or another tab, may have taken the selected tile away.
  const isRefused = !waiting && held.sent !== undefined && held.sent !== steps;
  const kept = held.left && held.sent === steps ? { ...held, left: made } : held;
  const isGone = isRefused || (kept.left && !tiles.some((tile) => tile.name === kept.left));
  const selection: Selection = !active ? { left: made } : isGone ? {} : kept;

  const withTile = ({ left, operator }: Selection, name: string): Selection => {
    if (left && operator && left !== name && (operator !== "&" || joins(name))) {
      merge(left, operator, name);
      return { left: name, sent: steps + 1 };
    }
    const value = tiles.find((tile) => tile.name === name)?.value ?? "";
    announce(t("web-tiles-selected", { value: spokenValue(value) }));
    return { left: name };
  };

  /**
   * The tiles that start with the digits, the selected one first. A tile cannot combine with
   * itself.
   */
  const tilesStartingWith = (digits: string) =>
    tiles
      .filter((tile) => tile.value?.startsWith(digits) && !tile.value.includes("/"))
      .filter((tile) => !selection.operator || tile.name !== selection.left)
      .sort((a, b) => Number(b.name === selection.left) - Number(a.name === selection.left));

  const tileNamedBy = (digits = "") =>
    tilesStartingWith(digits).find((tile) => tile.value === digits)?.name;

  /**
   * The longest tile that some digits begin with, and the digits after it, which begin the next
   * number. So 12 may be 1 and then 2, but 10 is not 1 unless there is a tile 0.
   */
  const split = (digits: string) => {
    for (let end = digits.length; end > 0; end--) {
      const name = tileNamedBy(digits.slice(0, end));
      if (name && (digits[end] !== "0" || tileNamedBy("0")))
        return { name, rest: [...digits.slice(end)] };
    }
  };

  /** Acts on a key, and returns the keys that are still to be acted on. */
  const apply = (key: string): string[] => {
    const { left, sent, typed = "" } = selection;
    const isDigit = /^[\d.]$/.test(key);
    const digits = isDigit ? typed + key : typed;
    const candidates = tilesStartingWith(digits);
    const operator = operatorOf(key, operators);

    if (key === "escape") setSelection({});
    else if (key === "backspace" && typed) setSelection({ ...selection, typed: undefined });
    else if (key === "backspace" && selection.operator) setSelection({ left });
    else if (key === "backspace" || key === "u") {
      setSelection({});
      // A step that is typed, but not yet taken, is the last step.
      if (!(typed && selection.operator)) undo();
    } else if (isDigit && candidates.some((tile) => tile.value !== digits)) {
      setSelection({ ...selection, typed: digits });
    } else if (digits && !candidates.some((tile) => tile.name === key)) {
      // The number cannot go on, so it is taken before whatever has ended it.
      const number = split(digits);
      setSelection(number ? withTile(selection, number.name) : { ...selection, typed: undefined });
      if (isDigit) return number?.rest ?? (typed ? [key] : []);
      return [...(number?.rest ?? []), key];
    } else if (left && operator && isUnary(operator)) {
      merge(left, operator, left);
      setSelection({ left, sent: steps + 1 });
    } else if (operator === "&" && !joins(left)) setSelection({ left, sent });
    else if (operator) setSelection({ left, sent, operator: left && operator });
    else if (key === "stop") stop();
    else if (isPlace(key)) setSelection(withTile(selection, key));
    return [];
  };

  const isPlace = (key: string) => tiles.some((tile) => tile.name === key);

  /** Takes a key, the key that a tap stands for, or `stop`. */
  const press = (key: string) =>
    setQueue(waiting || queue.length > 0 ? [...queue, key] : apply(key));

  useLayoutEffect(() => {
    const [key, ...later] = queue;
    if (key && !waiting) setQueue(active ? [...apply(key), ...later] : []);
  }, [queue, waiting]);

  useKeys((key) => {
    const isOwn =
      operatorOf(key, operators) || isPlace(key) || /^([\d.]|u|backspace|escape)$/.test(key);
    const endsNumber = ["enter", " ", "="].includes(key) && (selection.typed || queue.length > 0);
    return active && (isOwn || endsNumber) ? press(key) : false;
  });

  return { ...selection, pending: tileNamedBy(selection.typed), press };
}
