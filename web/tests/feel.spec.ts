/** What hints point at, and the motion, sound and vibration of play. */

import type { Page } from "@playwright/test";
import { audit } from "./audit";
import { expect, type Player, test } from "./harness";
import { beginHomework, makeClass, makeSet, work } from "./teacher";

const LOCK = "bulls-clues?length=3&leading-zero&clues=682=1,0+614=0,1+206=0,2+738=0,0+780=0,1";

const lit = (page: Page, part = "") => page.locator(`${part}[data-lit=true]`);

async function hint(player: Player, times = 1) {
  for (let time = 0; time < times; time++) {
    const before = await player.message.textContent();
    await player.press("Hint");
    await expect(player.message).not.toHaveText(before ?? "");
    await player.idle();
  }
}

test("a hint's finger leads through a move, and its light survives a reload", async ({
  player,
  page,
}) => {
  const finger = page.locator("button:has(.finger)");
  await player.open("24?numbers=3,3,8,8");
  await hint(player);
  await expect(lit(page)).toHaveText(["÷"]);
  await hint(player, 2);
  await player.reload();
  await expect(lit(page)).toHaveText(["3", "8", "÷"]);
  await audit(player);
  for (const name of ["8", "divided by", "3"]) {
    await expect(finger).toHaveAccessibleName(name);
    await finger.tap();
  }
  await expect(player.tiles).toHaveCount(3);
  await expect(lit(page)).toHaveCount(0);
  await player.enter("+ 8");
  await hint(player);
  await expect(lit(page)).toHaveText(["Undo"]);

  await player.go(LOCK);
  await expect(page.locator(".clue-list")).toBeVisible();
  await hint(player);
  await expect(lit(page, "li").locator(".turn")).toHaveText(["4"]);
  await expect(lit(page, "button")).toHaveText(["3", "7", "8"]);
  await page.emulateMedia({ colorScheme: "dark" });
  await audit(player);

  await player.go("mastermind?secret=1122");
  await expect(page.locator(".guesses")).toBeVisible();
  await player.guess("1111", "2222", "2211", "1212");
  await hint(player, 2);
  await page.emulateMedia({ forcedColors: "active" });
  await expect(lit(page).locator(".turn")).toHaveText(["3", "4"]);
  await expect(lit(page).first()).toHaveCSS("outline-style", "dashed");
  await hint(player, 2);
  for (let place = 0; place < 4; place++) await finger.tap();
  await player.press("Guess");
  await expect(player.verdict).toContainText("Cracked");
});

test("moves are felt only in the ways that the player wants", async ({ player, page }) => {
  await page.addInitScript(() => {
    const felt = new Set<string>();
    const { animate } = Element.prototype;
    const { start } = OscillatorNode.prototype;
    Element.prototype.animate = function (...args) {
      felt.add(this.matches(".gap") ? "merge" : "shake");
      return animate.apply(this, args);
    };
    OscillatorNode.prototype.start = function (when) {
      felt.add("sound");
      start.call(this, when);
    };
    navigator.vibrate = () => felt.add("buzz").size > 0;
    new MutationObserver(() => {
      const burst = document.querySelector(".confetti:not([data-seen])");
      burst?.setAttribute("data-seen", "");
      if (burst) felt.add(`confetti takes ${getComputedStyle(burst).pointerEvents}`);
    }).observe(document, { childList: true, subtree: true });
    Object.assign(window, { felt });
  });
  /** All that has been felt since the last call, up to the next frame. */
  const felt = () =>
    page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      const { felt } = window as unknown as { felt: Set<string> };
      const all = [...felt].sort();
      felt.clear();
      return all;
    });
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await player.open("24?numbers=2,4,8,10");
  await player.enter("2 + 4 + 8");
  expect(await felt()).toEqual(["merge"]);
  await player.enter("* 10");
  expect(await felt()).toEqual(["shake"]);
  await player.enter("14 + 10");
  expect(await felt()).toContain("confetti takes none");
  await expect(page.locator(".confetti")).toHaveCount(0);

  await player.button("Settings").tap();
  for (const name of ["Sound", "Vibration"]) await page.getByLabel(name).check();
  await page.keyboard.press("Escape");
  await page.waitForFunction(() => !history.state?.sheet);
  await player.reload();
  await expect(player.verdict).toBeVisible();
  expect(await felt()).toEqual([]);

  await player.go(LOCK);
  await expect(page.locator(".clue-list")).toBeVisible();
  await player.guess("124");
  expect(await felt()).toEqual(["buzz", "shake", "sound"]);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.guess("125", "042");
  expect(await felt()).toEqual(["buzz", "sound"]);

  // In homework, a win brings the next puzzle with it, and the last one the end.
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await makeClass(player, "5B", "Ann");
  await makeSet(player, "Gentle", ["2 3 = 6", "4 5 = 9"]);
  await player.follow("Assign");
  await player.button("Get the link").click();
  await beginHomework(player, await page.getByLabel("For the class").inputValue(), "Ann");
  await work(player, "2+3");
  expect(await felt()).toEqual(["buzz", "shake", "sound"]);
  for (const keys of ["2*3", "4+5"]) {
    await work(player, keys);
    expect(await felt()).toEqual(["buzz", "confetti takes none", "sound"]);
    await expect(page.locator(".confetti")).toHaveCount(0);
  }
});
