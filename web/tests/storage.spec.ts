/** Nothing is lost: to a reload, a second tab, storage that fails, or an import. */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { challenge } from "./challenge";
import { fourfold, home, jsonLines } from "./cli";
import { expect, type Player, test } from "./harness";

test("a reload and a closed tab resume the game", async ({ player, page }) => {
  await player.open("countdown");
  await page.keyboard.type("a+b");
  const tiles = await player.tiles.allTextContents();
  await player.reload();
  await expect(player.tiles).toHaveText(tiles);
  await player.press("Undo");
  await expect(player.tiles).toHaveCount(6);

  await player.open("bulls");
  await player.guess("0123");
  await page.keyboard.type("m9m45");
  const tab = await player.newTab();
  await page.close();
  await tab.open("bulls");
  await expect(tab.guesses).toHaveCount(1);
  await expect(tab.page.locator(".draft .symbols")).toHaveText("45");
  await expect(tab.button("9, ruled out")).toBeVisible();
});

test("a finished game is recorded once, however often it is reloaded", async ({ player }) => {
  await player.open(challenge("bulls 5831"));
  await player.guess("5831");
  await player.reload();
  await player.reload();
  await expect(player.verdict).toContainText("Cracked!");
  expect(await player.records()).toHaveLength(1);
});

// People's browsers hold data like this. Every release must read it.
test("storage of the first format is still read", async ({ player, page }) => {
  const stored: Record<string, unknown> = JSON.parse(
    readFileSync(new URL("storage-1.json", import.meta.url), "utf8"),
  );
  await player.open("solver");
  await page.evaluate(async ({ localStorage: local, indexedDB: archived }) => {
    for (const [key, value] of Object.entries(local as object))
      localStorage.setItem(key, `${JSON.stringify(value)}\n`);
    const opening = indexedDB.open("fourfold", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("history");
    await new Promise((done) => opening.addEventListener("success", done));
    const writing = opening.result.transaction("history", "readwrite");
    for (const [key, text] of Object.entries(archived as object))
      writing.objectStore("history").put(text, key);
    await new Promise((done) => writing.addEventListener("complete", done));
  }, stored);
  await player.open("24?sprint");
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toMatch(
    /fourfold:1:(?!form:)/,
  );
  await expect(player.tiles).toHaveText(["3", "8 over 3", "8"]);
  await expect(page.locator(".sprint")).toContainText("2 solved");
  await player.open("mastermind?daily=2027-01-01");
  await expect(player.message).toHaveText("256 secrets still fit.");
  await expect(player.button("4, ruled out")).toBeVisible();
  await player.guess("32");
  expect(await player.records()).toMatchObject([
    { game: "classic" },
    { game: "hilo" },
    { game: "mastermind", daily: "2027-01-01", won: true, hints: 1, moves: ["1122", "3632"] },
  ]);
});

test("a first-format save that lags behind its record shows the record", async ({
  player,
  page,
}) => {
  const line = fourfold("bulls --secret 5831 --json", "1234\n5831\n");
  const puzzle = { game: "bulls", secret: "5831" };
  const round = { puzzle, moves: ["1234"], stopped: false, hints: 0, asked: 0 };
  const saved = {
    id: "1-1-1",
    round,
    index: 0,
    elapsed_ms: 0,
    touched_ms: Date.now(),
    draft: "",
    marks: {},
  };
  await player.open("solver");
  await page.evaluate((stored) => Object.assign(localStorage, stored), {
    "fourfold:1:history:1-1-1": line,
    [`fourfold:1:game:#/${challenge("bulls 5831")}`]: JSON.stringify(saved),
  });
  await player.open("");
  await expect(page.locator(".resume")).toHaveCount(0);
  await player.open(challenge("bulls 5831"));
  await expect(player.verdict).toContainText("Cracked!2 guesses");
  expect(await player.exported()).toBe(line);
});

/** Fills the database from a sample. */
async function restore({ page }: Player, sample: string): Promise<void> {
  const stored = JSON.parse(readFileSync(new URL(sample, import.meta.url), "utf8"));
  await page.evaluate(async (entries: object) => {
    const opening = indexedDB.open("fourfold:2");
    await new Promise((done) => opening.addEventListener("success", done));
    const writing = opening.result.transaction("entries", "readwrite");
    for (const [key, text] of Object.entries(entries))
      writing.objectStore("entries").put(text, key);
    await new Promise((done) => writing.addEventListener("complete", done));
  }, stored);
}

// The same goes for these.
test("storage of the second format is still read", async ({ player }) => {
  await player.open("solver");
  await restore(player, "storage-2.json");
  await player.open("24?numbers=3,3,8,8");
  await expect(player.tiles).toHaveText(["3", "8 over 3", "8"]);
  expect(await player.records()).toMatchObject([{ game: "hilo", won: true }]);
});

test("storage of the third format is read, with its messages", async ({ player, page }) => {
  await player.open("solver");
  await restore(player, "storage-3.json");
  await player.open("24?numbers=3,3,8,8");
  await expect(player.message).toHaveText("Solution: 8 ÷ (3 − (8/3))");
  await player.open("starter/24?numbers=4,9,10,13");
  await expect(page.locator(".way")).toHaveText("(10 + 9 − 13) × 4");
});

test("a damaged saved game costs a notice, and a new one is dealt", async ({ player, page }) => {
  await player.open("solver");
  await page.evaluate(() => localStorage.setItem("fourfold:1:game:#/24", '{"round":{"moves":['));
  await player.open("24");
  await expect(page.locator(".notice")).toContainText("damaged");
  await expect(player.tiles).toHaveCount(4);
});

test("a second tab leaves the first its review", async ({ player }) => {
  await player.open("bulls?seed=1");
  await player.guess("7853");
  await player.idle();
  const other = await player.newTab();
  await other.open("bulls?seed=1");
  await other.guess("0123");
  await other.reload();
  await expect(player.verdict).toContainText("Cracked!");
  await player.press("Next");
  await expect(player.guesses).toHaveCount(1);
});

test("two tabs share a game, and keep each other's results", async ({ player }) => {
  const other = await player.newTab();
  await player.open(challenge("bulls 5831"));
  await other.open(challenge("bulls 5831"));
  await player.guess("1234");
  await expect(other.guesses).toHaveCount(1);
  await other.guess("5678");
  await expect(player.guesses).toHaveCount(2);
  await other.open(challenge("mastermind 3632"));
  await Promise.all([player.guess("5831"), other.guess("3632")]);
  await expect(player.verdict).toContainText("3 guesses");
  await expect
    .poll(async () => (await other.records()).map(({ game }) => game).sort())
    .toEqual(["bulls", "mastermind"]);
});

test("a history goes to and from the command line, with no loss and no duplicates", async ({
  player,
  page,
}) => {
  const file = join(home(), "history.jsonl");
  fourfold("bulls --secret 5831", "1234\n5831\n");
  const twin = fourfold("hilo --secret 50 --json", "50\n");
  const theirs = `${readFileSync(file, "utf8")}${twin}{"v":99,"game":"<b>new</b>"}\n{"v":1,"game":"bu\n`;

  await player.open(challenge("bulls 5831"));
  await player.guess("5831");
  const ours = await player.exported();
  await player.import(theirs);
  await expect(
    page.getByText(/^Imported 3 games.*1 line from a newer version and 1 damaged line/),
  ).toBeInViewport();
  await player.import(`\ufeff${(theirs + ours).replaceAll("\n", "\r\n")}`);
  await expect(page.getByText("Imported 0 games. Already here: 6.")).toBeVisible();
  await player.import("name,score\nAda,3\n");
  await expect(page.getByText(/Nothing was imported.*not a Fourfold history/)).toBeVisible();

  await player.reload();
  const merged = await player.exported();
  expect(merged).toBe(ours + theirs);
  writeFileSync(file, merged);
  const bulls = jsonLines(fourfold("stats --json")).find(({ game }) => game === "bulls");
  expect(bulls).toMatchObject({ played: 2, won: 2, streak: 2 });
  const card = page.getByRole("region", { name: "Bulls and Cows" });
  await expect(card).toContainText(/Played2.*Won2.*Streak2/);
  await expect(card.locator(".spread tr")).toHaveText(["11", "21"]);
});
