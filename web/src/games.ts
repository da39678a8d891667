/** The core's list of games. */

import { type GameInfo, games as listed, type Setting } from "./wasm/core";
import { say } from "./words";

let all: GameInfo[] | undefined;

export function games(): GameInfo[] {
  all ??= listed();
  return all;
}

export const findGame = (name: string) => games().find((game) => game.name === name);

/** For a name that came from the core, and so is known to exist. */
export const gameOf = (name: string) => findGame(name) as GameInfo;

/** A history may hold games that this release does not know. */
export function titleOf(name: string): string {
  const game = findGame(name);
  return game ? say(game.title) : name;
}

export const variantsOf = (game: GameInfo) => games().filter(({ parent }) => parent === game.name);

export const settingOf = (game: GameInfo, name: string) =>
  game.settings.find((setting) => setting.name === name);

/** The modes that are on-off settings, such as Sprint. */
export const modesOf = (game: GameInfo) =>
  game.settings.filter(({ role, form }) => role === "mode" && form.kind === "switch");

/** The label of a setting's field, if the game has that setting and offers it in forms. */
export function labelOf(game: GameInfo, name: string): string | undefined {
  const label = settingOf(game, name)?.label;
  return label ? say(label) : undefined;
}

export const optionsOf = (setting?: Setting) =>
  setting && "options" in setting.form ? setting.form.options : [];
