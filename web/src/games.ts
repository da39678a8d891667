/** The core's list of games. */

import { type Game, games as listed, type Setting } from "./wasm/core";

let all: Game[] | undefined;

export function games(): Game[] {
  all ??= listed();
  return all;
}

export const findGame = (name: string) => games().find((game) => game.name === name);

/** For a name that came from the core, and so is known to exist. */
export const gameOf = (name: string) => findGame(name) as Game;

/** A history may hold games that this release does not know. */
export const titleOf = (name: string) => findGame(name)?.title ?? name;

export const variantsOf = (game: Game) => games().filter(({ parent }) => parent === game.name);

export const settingOf = (game: Game, name: string) =>
  game.settings.find((setting) => setting.name === name);

/** The modes that are on-off settings, such as Sprint. */
export const modesOf = (game: Game) =>
  game.settings.filter(({ role, form }) => role === "mode" && form.kind === "switch");

export const optionsOf = (setting?: Setting) =>
  setting && "options" in setting.form ? setting.form.options : [];
