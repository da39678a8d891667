/**
 * Which language the app speaks. `index.html` makes the first choice, so that its catalogue loads
 * beside the script: that of `lang` in the address, the one chosen here before, or the browser's.
 */

import catalogues from "catalogues";
import { keepLanguage } from "./engine/caches";
import * as local from "./storage/local";
import { addToCatalogue, setCatalogue, t } from "./words";

const CHOICE = "fourfold:language";

/** A key of `catalogues`. */
let current = document.documentElement.lang;
let hasTeaching = false;
/** Counts the requests, so that a slow one does not undo a later one. */
let requests = 0;

export const currentLanguage = () => current;

async function fetchPart(language: string, part: "play" | "teach"): Promise<string> {
  const response = await fetch(catalogues[language]?.[part] ?? "");
  if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
  return response.text();
}

/** If the catalogue cannot be fetched, it throws, and the language stays as it is. */
async function speak(language: string): Promise<void> {
  const request = ++requests;
  const play = await fetchPart(language, "play");
  if (request !== requests) return;
  current = language;
  hasTeaching = false;
  setCatalogue(language, play);
  document.documentElement.lang = t("language-tag");
  void keepLanguage(catalogues[language]?.play ?? "", play);
}

export async function chooseLanguage(language: string): Promise<void> {
  await speak(language);
  local.write(CHOICE, current);
}

/** Takes `lang` out of the address, where it would pass for a setting, and gives its language. */
export function takeLanguageFromAddress(): string | undefined {
  const [pair, tag] = location.href.match(/(?<=[?&])lang=([a-z]*)[^&#]*&?/i) ?? [];
  if (!pair) return undefined;
  const rest = location.href.replace(pair, "").replace(/[?&](#|$)/g, "$1");
  history.replaceState(history.state, "", rest);
  return Object.keys(catalogues).find((language) => language === tag?.toLowerCase());
}

/** Offline, the first choice may never have been fetched. One that was is then better than none. */
export async function loadFirstLanguage(): Promise<void> {
  const asked = takeLanguageFromAddress();
  try {
    await (asked ? chooseLanguage(asked) : speak(current));
  } catch (error) {
    for (const [language, { play }] of Object.entries(catalogues)) {
      if (await globalThis.caches?.match(play, { ignoreVary: true })) return speak(language);
    }
    throw error;
  }
}

export const hasTeachingWords = () => hasTeaching;

/** Adds the sentences of teaching and rooms to this language. */
export async function loadTeachingWords(): Promise<void> {
  const language = current;
  const words = await fetchPart(language, "teach");
  if (language !== current) return;
  addToCatalogue(words);
  hasTeaching = true;
}
