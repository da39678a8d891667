/** Turns taps and keys into moves: a tile, an operator, and another tile. */

import { useState } from "preact/hooks";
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
  /** The tile count to expect if the move just sent is accepted. */
  sent?: number;
}

interface SelectionInput {
  places: Place[];
  /** The tile that the last move made. */
  made: string | undefined;
  /** Whether a move is in flight. */
  waiting: boolean;
  merge: (left: string, operator: string, right: string) => void;
  undo: () => void;
}

export function useSelection(
  { places, made, waiting, merge, undo }: SelectionInput,
  active: boolean,
) {
  const [held, setSelection] = useState<Selection>({ left: made });
  const tiles = places.filter((place) => place.value !== undefined);
  // A move may have been refused. An undo, or another tab, may have taken the selected tile away.
  const isRefused = !waiting && held.sent !== undefined && held.sent !== tiles.length;
  const isGone = isRefused || (held.left && !tiles.some((tile) => tile.name === held.left));
  const selection: Selection = !active ? { left: made } : isGone ? {} : held;

  const withTile = ({ left, operator }: Selection, name: string): Selection => {
    if (left && operator && left !== name) {
      merge(left, operator, name);
      return { left: name, sent: tiles.length - 1 };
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

  /** The selection once the digits typed are taken as a whole number. */
  const settled = (): Selection => {
    const name = tileNamedBy(selection.typed);
    return name ? withTile(selection, name) : { ...selection, typed: undefined };
  };

  const type = (digit: string) => {
    const typed = [(selection.typed ?? "") + digit, digit].find(
      (text) => tilesStartingWith(text).length > 0,
    );
    const name = tileNamedBy(typed);
    const isCertain = name && tilesStartingWith(typed ?? "").every((tile) => tile.value === typed);
    setSelection(isCertain ? withTile(selection, name) : { ...selection, typed });
  };

  const pickTile = (name: string) => setSelection(withTile(selection, name));

  const pickOperator = (operator: string) => {
    const { left, sent } = settled();
    setSelection({ left, sent, operator: left && operator });
  };

  const back = () => {
    setSelection({});
    undo();
  };

  useKeys((key) => {
    const operator = operatorOf(key);
    if (!active) return false;
    if (operator) return pickOperator(operator);
    if (/^\d$/.test(key)) return type(key);
    if (tiles.some((tile) => tile.name === key)) return setSelection(withTile(selection, key));
    if (["enter", " ", "="].includes(key) && selection.typed) return setSelection(settled());
    if (key === "escape") return setSelection({});
    if (key === "backspace" && selection.typed)
      return setSelection({ ...selection, typed: undefined });
    if (key === "backspace" && selection.operator) return setSelection({ left: selection.left });
    return (key === "backspace" || key === "u") && back();
  });

  return { ...selection, pending: tileNamedBy(selection.typed), pickTile, pickOperator, back };
}
