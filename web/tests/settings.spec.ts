/** The command line's settings in the browser, and its games reopened there. */

import { readFileSync } from "node:fs";
import { fourfold } from "./cli";
import { expect, test } from "./harness";

test("an address takes the command's flags, and deals what it deals", async ({ player, page }) => {
  for (const [address, command] of [
    ["24?ops=%2B-&max=10&target=5-12&cards=3", "24 --ops +- --max 10 --target 5-12 --cards 3"],
    ["countdown?large=4", "countdown --large 4"],
  ]) {
    const { puzzle } = JSON.parse(fourfold(`${command} --seed 3 --json`, "skip\n"));
    await player.open(`${address}&seed=3`);
    await expect(player.tiles).toHaveText(puzzle.numbers.map(String));
    await expect(page.locator(".goal h2")).toHaveText(`Make ${puzzle.target}`);
    await expect(page.locator(".operators button")).toHaveCount(puzzle.ops.length);
  }
});

test("the sheet names a refused setting, and a save keeps the rest", async ({ player, page }) => {
  const fill = (name: string, text: string) => page.getByRole("textbox", { name }).fill(text);
  await player.open("mastermind");
  await player.button("Settings").tap();
  await fill("Length", "5");
  await fill("Symbols", "11");
  await player.button("Play").tap();
  await expect(page.getByRole("dialog")).toContainText("Symbols: There can be 2 to 10 symbols");
  await fill("Symbols", "8");
  await fill("Attempts", "2");
  await fill("Your own secret", "88123");
  await player.button("Play").tap();
  await expect(player.button("8")).toBeVisible();
  expect(page.url()).toContain("#/mastermind?attempts=2&length=5&secret=88123&symbols=8");
  await player.guess("81111");
  await player.reload();
  await expect(player.guesses).toContainText(["2 in place"]);
  await player.guess("88123");
  await expect(player.verdict).toContainText("Cracked!");
});

test("settings that deal nothing get a message, and can be changed", async ({ player, page }) => {
  await player.open("24?ops=%2B&max=3");
  await expect(page.getByRole("heading", { name: "No puzzle could be dealt" })).toBeVisible();
  await player.button("Settings").tap();
  await player.button("Reset").tap();
  await player.button("Play").tap();
  await expect(player.tiles).toHaveCount(4);
});

test("a hand of one number is checked as it lies", async ({ player }) => {
  await player.open("24?cards=1&target=7");
  await player.button("Check").tap();
  await expect(player.verdict).toContainText("Solved!");
});

test("the first release's games are listed, reopened and tried again", async ({ player, page }) => {
  const history = new URL("../../crates/core/tests/data/history-v1.jsonl", import.meta.url);
  const list = page.getByRole("region", { name: "Your games" }).getByRole("link");
  await player.open("stats");
  await player.import(readFileSync(history, "utf8"));
  await expect(list).toHaveCount(7);
  const shown = [
    "\\d solutions?",
    "too high",
    "A secret that fits",
    "Secrets left",
    "= 24",
    "= 950",
    "8 ÷ \\(3",
  ];
  for (const [at, text] of shown.entries()) {
    await player.go("stats");
    await list.nth(at).click({ position: { x: 20 + 30 * at, y: 9 } });
    await expect(page.locator(".debrief")).toContainText(new RegExp(text, "i"));
  }
  for (let tries = 0; tries < 2; tries++) {
    await player.go("games/1");
    await player.button("Try again").tap();
    await expect(player.button("Hint")).toBeVisible();
    await expect(player.tiles).toHaveText(["3", "3", "8", "8"]);
    await player.stop();
  }
  await player.go("games/99");
  await expect(page.locator(".problem")).toContainText("they run from 1 to 9");
});

test("an alphabet's letters are typed as symbols, and as no shortcut", async ({ player }) => {
  await player.open("mastermind?alphabet=rgbycm&secret=ggmr");
  await player.guess("ggmm", "GGMR");
  await expect(player.verdict).toContainText("Cracked!2 guesses");
});

test("settings that stall a deal are refused by name", async ({ player, page }) => {
  await player.open("24?cards=8&max=999&level=easy&seed=1");
  await expect(page.locator(".problem")).toContainText("try another level");
  await player.open("worksheets");
  await page.getByLabel("Countdown", { exact: true }).check();
  await page.getByText("Younger classes").tap();
  for (const name of ["times", "divided by"]) await page.getByRole("checkbox", { name }).uncheck();
  await page.getByRole("textbox", { name: "Highest" }).fill("10");
  await player.button("Download the PDF").tap();
  await expect(page.locator(".error")).toContainText(/^Operators: .*try more operators/);
});
