/** The command line's settings in the browser, and its games reopened there. */

import { readFileSync } from "node:fs";
import { readCatalogue } from "../scripts/catalogue";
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

test("any setup has a link and a QR code, with its level", async ({ player, page }) => {
  const link = page.getByLabel("A link that plays it");
  const shares = async (address: string) => {
    await page.getByText("A link and QR code").tap();
    await expect(link).toHaveValue(`${player.site}#/${address}`);
    await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  };
  await player.open("24?preset=small-24&level=hard");
  await player.button("Settings").tap();
  await shares("24?level=hard&max=9&whole");

  await player.open("mastermind?length=5");
  await player.button("Settings").tap();
  await shares("mastermind?length=5");
  await page.getByRole("textbox", { name: "Symbols" }).fill("8");
  await expect(link).toHaveValue(/\?length=5&symbols=8$/);
  await page.getByRole("textbox", { name: "Symbols" }).fill("80");
  await expect(page.getByText("There is no link yet")).toContainText("2 to 10 symbols");

  await player.go("worksheets");
  await player.button("24 from small numbers").tap();
  await page.getByLabel("Easy").check();
  await shares("24?level=easy&max=9&whole");
});

test("settings that deal nothing return to the field in the way", async ({ player, page }) => {
  const [form, highest] = [
    page.getByRole("dialog"),
    page.getByRole("textbox", { name: "Highest" }),
  ];
  await player.open("24");
  await player.button("Settings").tap();
  await highest.fill("1");
  await player.button("Play").tap();
  await expect(highest).toBeFocused();
  await expect(highest).toHaveValue("1");
  await expect(highest).toHaveAccessibleDescription(
    "Highest: There is no solvable puzzle with these settings; try another highest number.",
  );
  await expect(form.getByRole("alert")).toBeInViewport();
  await expect(player.button("Try again")).toHaveCount(0);
  // On a slow phone, Enter can follow the last digit with no frame between them.
  await highest.evaluate(async (input: HTMLInputElement) => {
    input.value = "9";
    input.dispatchEvent(new Event("input", { bubbles: true }));
    await Promise.resolve();
    input.form?.requestSubmit();
  });
  await expect(player.tiles).toHaveCount(4);

  await player.go("starter/24?max=1");
  await expect(highest).toBeFocused();
  await page.keyboard.press("Escape");
  await player.button("Change the settings").tap();
  await highest.fill("9");
  await highest.press("Enter");
  await expect(page.locator(".poster li")).toHaveCount(4);

  await player.go("24?numbers=1,1,1,1");
  await expect(page.getByRole("textbox", { name: "Your own numbers" })).toBeFocused();
  await player.go("bulls-clues?length=1&level=expert");
  await expect(form.getByLabel("Expert")).toBeFocused();
});

test("one's own numbers clear what only a deal can use", async ({ player, page }) => {
  await player.open("24?level=hard&max=9&sprint");
  await player.button("Settings").tap();
  await page.getByRole("textbox", { name: "Your own numbers" }).fill("3 3 8 8");
  await player.button("Play").tap();
  await expect(player.tiles).toHaveText(["3", "3", "8", "8"]);
  await expect(page).not.toHaveURL(/level|sprint/);
});

test("each choice has one home, and the mode sheet fits a phone", async ({ player, page }) => {
  const sheet = page.getByRole("dialog");
  await player.open("");
  await expect(player.link("24: Classic, left to right")).toContainText("left to right");
  for (const game of ["24", "countdown", "classic", "bulls", "mastermind-clues"]) {
    await player.go(game);
    await expect(page.locator(`.play[data-game="${game}"] .message`)).toBeVisible();
    await page.getByRole("button", { name: "Mode" }).press("Enter");
    await expect(sheet.getByText("will wait for you"), game).toBeInViewport({ ratio: 1 });
    await page.keyboard.press("Escape");
    await player.button("Settings").press("Enter");
    await expect(sheet.getByLabel("Seed")).toBeAttached();
    await expect(sheet.getByLabel("Seed")).toBeHidden();
    await expect(sheet).not.toContainText(/Level|Sprint|Practice|Clock|Adversary/);
    await expect(sheet.getByLabel("Times table")).toHaveCount(game === "countdown" ? 1 : 0);
    await page.keyboard.press("Escape");
    await page.waitForFunction(() => !history.state?.sheet);
  }
  await player.open("24?level=hard&max=9&practice");
  await player.button("Settings").press("Enter");
  for (const name of ["Reset", "Play"]) await player.button(name).press("Enter");
  await expect(page).toHaveURL(/24\?level=hard&practice$/);
});

test("a guessed digit is neutral, and Mastermind's keep their colours", async ({ player }) => {
  const fills = async (game: string) => {
    await player.open(`${game}?secret=5431`);
    await player.guess("1234");
    await expect(player.guesses).toHaveCount(1);
    return player.guesses
      .locator(".symbol")
      .evaluateAll((symbols) => symbols.map((symbol) => getComputedStyle(symbol).backgroundColor));
  };
  for (const fill of await fills("bulls")) {
    const [red = 0, green = 0] = fill.match(/[\d.]+/g)?.map(Number) ?? [];
    expect(green).toBeLessThan(red);
  }
  expect(new Set(await fills("mastermind")).size).toBe(4);
});

test("a bad number is told its own range, and a hint is in plain words", async ({
  player,
  page,
}) => {
  await player.open("24");
  await player.button("Settings").tap();
  await page.getByText("House rules and more").press("Enter");
  for (const [name, text, range] of [
    ["Numbers", "-1", "from 1 to 8"],
    ["Highest", "99999999999", "from 1 to 9999"],
    ["Seed", "-1", "from 0 up"],
  ] as const) {
    const field = page.getByRole("textbox", { name, exact: true });
    await field.fill(text);
    await field.press("Enter");
    await expect(page.locator(".error")).toHaveText(
      `${name}: "${text}" is not a whole number ${range}.`,
    );
    await field.fill("");
  }
  await player.go("countdown?table=seven");
  await expect(page.locator(".problem")).toContainText("from 2 to 100");
  await player.go("hilo?secret=-5");
  await expect(page.locator(".problem")).toContainText("from 1 to 100.");
  expect(readCatalogue("en")).not.toMatch(/heuristic/i);
});

test("each game's worksheet has its own settings, and needs a step", async ({ player, page }) => {
  const preview = page.getByRole("img", { name: "The first page" });
  const field = (name: string) => page.getByRole("textbox", { name, exact: true });
  await player.open("worksheets");
  await player.button("Add and take away").tap();
  await page.getByLabel("Countdown", { exact: true }).check();
  await expect(page.getByText("In force")).toBeHidden();
  await page.getByLabel("24", { exact: true }).check();
  await expect(player.button("Add and take away")).toHaveAttribute("aria-pressed", "true");
  await expect(preview).toContainText("Make");

  await page.getByText("Younger classes").tap();
  await field("Numbers").fill("1");
  await page.getByText("Younger classes").click();
  await player.button("Download the PDF").tap();
  await expect(field("Numbers")).toBeFocused();
  await expect(field("Numbers")).toHaveAccessibleDescription(/needs no step/);
});

test("no header is wider than a narrow phone", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await player.open("");
  for (const address of [
    "countdown?practice",
    "countdown?practice&level=medium",
    "countdown?clock&large=1",
    "24?preset=within-20&practice",
    "mastermind?adversary&length=3",
    "mastermind-clues?practice&level=medium",
    "mastermind-clues?daily=2026-09-30",
    "hilo?max=9",
  ]) {
    const before = await page.locator("main").elementHandle();
    await player.go(address);
    await before?.waitForElementState("hidden");
    await player.idle();
    await expect(player.button("How to play"), address).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth), address).toBe(360);
  }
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
    await player.idle();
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
