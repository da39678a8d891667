/** The address after `#`. It never reaches a server, so the app works from any folder. */

import { faultOf } from "./fault";
import { today } from "./format";
import { gameOf, settingOf } from "./games";
import { hasServer } from "./site";
import { type Destination, readLink } from "./wasm/core";
import { t } from "./words";

/** A screen that loads apart from play. */
export type ApartRoute =
  | { screen: "worksheets" | "together" }
  | { screen: "room" | "host" | "results"; code: string; token?: string }
  | { screen: "duel" | "starter"; link: Destination }
  | { screen: "teach"; path: string[] }
  /** `text` holds its code. */
  | { screen: "homework" | "hand-in"; text?: string };

export type Route =
  | ApartRoute
  | { screen: "home" }
  | { screen: "stats" }
  | { screen: "dailies" }
  | { screen: "solver"; codes: boolean }
  | { screen: "play"; link: Destination }
  | { screen: "game"; number: number }
  /** `game` is the one whose settings were refused. */
  | { screen: "problem"; reason: string; game?: string };

/** Values by their settings' names. A switch that is on is empty. */
export type Values = Record<string, string | undefined>;

export function addressOf(game: string, values: Values = {}): string {
  const query = Object.entries(values).flatMap(([name, value]) => {
    if (value === undefined) return [];
    return value === "" ? name : `${name}=${encodeURIComponent(value)}`;
  });
  return `#/${game}${query.length > 0 ? "?" : ""}${query.join("&")}`;
}

/** A room's code, as it was typed. */
export const readCode = (typed: string) =>
  typed
    .normalize("NFKC")
    .replace(/[^a-z0-9]/gi, "")
    .toUpperCase();

/** The route in the address bar. Today's daily gets its date there, so it outlasts midnight. */
export function readRoute(): Route {
  const route = parseRoute(location.hash);
  if (route.screen === "play" && route.link.values.daily) {
    history.replaceState(history.state, "", `#/${route.link.address}`);
  }
  return route;
}

export function parseRoute(hash: string): Route {
  // A link in a sentence often takes the punctuation after it along.
  const path = hash.replace(/^#\/?|\?.*|[.,;:!)\]/]+$/g, "");
  if (path === "") return { screen: "home" };
  if (path === "stats" || path === "worksheets" || path === "dailies") return { screen: path };
  if (path === "solver") return { screen: "solver", codes: false };
  if (path === "solver/codes") return { screen: "solver", codes: true };
  const number = path.match(/^games\/(\d{1,9})$/)?.[1];
  if (number) return { screen: "game", number: Number(number) };
  const [first = "", code, token] = path.split("/");
  if (first === "teach") return { screen: first, path: path.split("/").slice(1) };
  if (first === "homework") return { screen: first };
  if (/^homework-/i.test(first)) return { screen: "homework", text: hash };
  if (/^handin-/i.test(first)) return { screen: "hand-in", text: hash };
  if (["together", "room", "host", "results"].includes(first) && !hasServer) {
    return { screen: "problem", reason: t("web-link-no-server") };
  }
  if (path === "together") return { screen: path };
  if ((first === "room" || first === "host" || first === "results") && code) {
    return { screen: first, code: readCode(code), token };
  }
  try {
    if (first === "duel" || first === "starter") {
      return { screen: first, link: readLink(hash.replace(`${first}/`, ""), today()) };
    }
    return { screen: "play", link: readLink(hash, today()) };
  } catch (error) {
    const { kind, message, setting } = faultOf(error);
    if (kind === "no_such_game") {
      return { screen: "problem", reason: t("web-link-no-page") };
    }
    const reason = setting ? t("web-link-setting-refused", { setting, reason: message }) : message;
    return { screen: "problem", reason, game: path };
  }
}

/** A date's daily, or else today's. It is the five in a game that has one. */
export const dailyAddress = (game: string, daily = "") =>
  addressOf(game, { daily, five: settingOf(gameOf(game), "five") && "" });
