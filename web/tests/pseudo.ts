/**
 * A pseudo-language, which has a Cyrillic letter for each Latin one. Any Latin word that appears in
 * it, however briefly, has not come from the catalogue.
 */

import { parse, serialize, type TextElement, Visitor } from "@fluent/syntax";
import type { BrowserContext } from "@playwright/test";
import { LANGUAGES, readCatalogue, staticText } from "../scripts/catalogue";
import { expect } from "./harness";

/** The same mapping as `pseudo()` in `crates/words`. */
export const cyrillic = (words: string) =>
  words.replace(/[a-z]/gi, (letter) =>
    String.fromCharCode(letter.charCodeAt(0) + "а".charCodeAt(0) - "a".charCodeAt(0)),
  );

class Transliterator extends Visitor {
  visitTextElement(text: TextElement): void {
    text.value = cyrillic(text.value);
  }
}

const catalogue = parse(readCatalogue("en"), { withSpans: false });
new Transliterator().visit(catalogue);

const ALLOWED = [
  /\bFourfold\b/g,
  // The switch names each language in itself.
  ...LANGUAGES.map((language) => new RegExp(`^${staticText(language).languageName}$`)),
  // Addresses, file names and room codes.
  /http:\/\/\S+|classroom\.test/g,
  /[\w-]+\.(jsonl?|pdf)\b/g,
  /\b[A-Z\d]{6}\b/g,
  /\b(HOMEWORK|HANDIN)-[\w-]+/g,
  // The names in dates, which come from `Intl`.
  /\b(Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b/g,
  // Settings, as the tests type them into links.
  /[“"](seed|length)[”"]/g,
];

/** Runs in the page, and reports each text that it ever holds. */
function watchTexts(): void {
  const reported = new Set<string>();
  const attributes = ["aria-label", "aria-description", "title", "placeholder", "alt"];
  const scan = () => {
    const texts = [document.title];
    // The worksheet's preview is the PDF writer's own page, which the Rust tests cover.
    for (const element of document.querySelectorAll("#app *:not(.preview *)")) {
      for (const name of attributes) texts.push(element.getAttribute(name) ?? "");
      for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
      if (element instanceof HTMLTextAreaElement) texts.push(element.value);
    }
    const fresh = texts.filter((text) => !reported.has(text) && reported.add(text));
    if (fresh.length > 0) console.debug(JSON.stringify(fresh));
  };
  const changes = { subtree: true, childList: true, characterData: true, attributes: true };
  new MutationObserver(scan).observe(document, changes);
}

/** Switches a device to the pseudo-language, and gathers into `texts` all that it shows. */
export async function speakPseudo(context: BrowserContext, texts: Set<string>): Promise<void> {
  await context.route("**/*catalogue-en-*", (route) =>
    route.fulfill({ body: serialize(catalogue, {}) }),
  );
  context.on("console", (message) => {
    if (message.type() === "debug") for (const text of JSON.parse(message.text())) texts.add(text);
  });
  await context.addInitScript(watchTexts);
}

export function expectNoLatin(texts: Set<string>): void {
  const rest = (text: string) => ALLOWED.reduce((text, it) => text.replace(it, ""), text);
  expect([...texts].filter((text) => /[a-z]{2}/i.test(rest(text)))).toEqual([]);
  expect([...texts].join()).toMatch(/[а-я]{2}/);
}
