/**
 * A player who is given names in English, and finds them in another language.
 *
 * That is the pseudo-language, to find English that bypasses the catalogue. Under `make
 * test-languages` it is the real one that `TOUR` names: every screen must then fit a phone, and its
 * picture is kept for whoever checks the translation.
 */

import { createHash } from "node:crypto";
import { type BrowserContext, test } from "@playwright/test";
import { expect, Player } from "./harness";
import { cyrillic, expectNoLatin, speakPseudo } from "./pseudo";
import { translations } from "./translations";

const { TOUR } = process.env;
const real = TOUR ? translations(TOUR) : undefined;

/** What an English name becomes. A `part` may be a few words of a longer text. */
export const named = (english: string, part = false) => real?.(english, part) ?? cyrillic(english);

/** Switches a device to the language of the tour, which may gather into `texts` all that it shows. */
export async function translate(context: BrowserContext, texts: Set<string>): Promise<void> {
  if (!TOUR) return speakPseudo(context, texts);
  await context.addInitScript((language) => {
    Object.defineProperty(navigator, "languages", { value: [language] });
  }, TOUR);
}

export const expectNoEnglish = (texts: Set<string>) => TOUR || expectNoLatin(texts);

/** Runs in the page, and gives each text that is cut off, or spills out of its control. */
function clippedTexts(): string[] {
  const clipped = [...document.querySelectorAll<HTMLElement>("#app *:not(svg *)")].filter((it) => {
    const texts = [...it.childNodes].filter((node) => node instanceof Text && node.data.trim());
    if (texts.length === 0 || !it.checkVisibility() || it.closest(".unseen, .marks")) return false;
    const box = (
      it.closest("a, button, label, th, td, li, p, h1, h2") ?? it
    ).getBoundingClientRect();
    const range = document.createRange();
    range.selectNodeContents(texts.at(-1) as Node);
    const { left, right, top, bottom, width } = range.getBoundingClientRect();
    const sideways = Math.max(box.left - left, right - box.right);
    const upright = Math.max(box.top - top, bottom - box.bottom);
    const isCut =
      getComputedStyle(it).overflowY === "hidden" && it.scrollHeight > it.clientHeight + 4;
    return width > 1 && box.width > 1 && (sideways > 1 || upright > 8 || isCut);
  });
  const { scrollWidth, scrollHeight } = document.documentElement;
  const mustFit = document.querySelector(".play:not(:has(.room-end, .names))");
  const scrolls = scrollWidth > innerWidth || (mustFit && scrollHeight > innerHeight);
  return [...clipped.map((it) => it.textContent), ...(scrolls ? ["the page scrolls"] : [])];
}

export class Tourist extends Player {
  #seen = new Set<string>();

  override async idle(): Promise<void> {
    await super.idle();
    if (!TOUR) return;
    // Screens that differ only in their numbers are one.
    const words = (await this.page.locator("#app").innerText()).replace(/[^\p{L}]/gu, "");
    if (this.#seen.has(words)) return;
    this.#seen.add(words);
    const name = createHash("sha1").update(words).digest("hex").slice(0, 6);
    const file = `${test.info().line}-${String(this.#seen.size).padStart(2, "0")}-${name}.png`;
    await this.page.screenshot({ path: `../target/screens/${TOUR}/${file}`, fullPage: true });
    expect.soft(await this.page.evaluate(clippedTexts), file).toEqual([]);
  }

  override button(name: string) {
    return this.page.getByRole("button", { name: named(name), exact: true });
  }

  override link(name: string) {
    return super.link(named(name));
  }

  field(label: string) {
    return this.page.getByLabel(named(label), { exact: true });
  }

  /** Presses buttons in turn. It sends no pointer events, so none is dropped as a double tap. */
  async click(...names: string[]): Promise<void> {
    for (const name of names) {
      await expect(this.button(name).first()).toBeEnabled();
      await this.button(name).first().dispatchEvent("click");
      await this.idle();
    }
  }

  /** Opens a sheet, and closes it again. */
  async peek(...names: string[]): Promise<void> {
    for (const name of names) {
      await this.page
        .getByRole("button", { name: named(name, true) })
        .first()
        .dispatchEvent("click");
      await expect(this.page.getByRole("dialog")).toBeVisible();
      await this.idle();
      await this.click("Close");
      await expect(this.page.getByRole("dialog")).toBeHidden();
    }
  }

  /** Goes to an address without loading the app again. */
  async visit(address: string): Promise<void> {
    const before = await this.page.locator("main").elementHandle();
    await this.go(address);
    await before?.waitForElementState("hidden");
    await this.idle();
  }

  async type(keys: string): Promise<void> {
    await this.page.keyboard.type(keys);
    await this.idle();
  }

  async hints(count: number): Promise<void> {
    for (let taken = 0; taken < count; taken++) await this.type("h");
    await expect(this.message).toHaveAttribute("data-kind", "hint");
  }

  async refused(keys: string): Promise<void> {
    await this.type(keys);
    await expect(this.message).toHaveAttribute("data-kind", "refusal");
  }

  async ends(keys: string): Promise<void> {
    await this.type(keys);
    await expect(this.verdict).toBeVisible();
    await this.idle();
  }

  sees(words: string) {
    return expect(this.page.locator("#app")).toContainText(named(words, true));
  }
}
