/** Dailies, their calendar and their links; and what else the history must give back. */

import { fourfold } from "./cli";
import { expect, type Player, test } from "./harness";

test.use({ timezoneId: "America/New_York" });

const at = (time: string) => new Date(`${time}-05:00`);

/** Secrets of Bulls and Cows. */
const [DEC_25, JAN_1] = ["9324", "5371"];

const day = ({ page }: Player, name: string) => page.getByRole("link", { name });

async function sharedLink({ page }: Player): Promise<string> {
  return (await page.getByLabel("Your result").inputValue()).split("#/")[1] as string;
}

test("what `games --json` lists is imported as the same games", async ({ player, page }) => {
  const lines = fourfold("bulls --secret 5831 --json", "1234\n5831\n");
  const [listing, one] = [fourfold("games --json"), fourfold("games 1 --json")];
  await player.open("stats");
  // A file that holds both is what an export was, once it had been doubled.
  await player.import(listing + lines);
  await expect(page.getByText("Imported 1 game.")).toBeVisible();
  await player.import(listing + one);
  await expect(page.getByText("Imported 0 games. Already here: 1.")).toBeVisible();
  expect(await player.exported()).toBe(lines);
});

test("a daily's link is the friend's daily, and other tabs see the win", async ({
  player,
  page,
}) => {
  fourfold("bulls daily --date 2027-01-01", `1234\n5678\n${JAN_1}\n`);
  const link = fourfold("games 1").match(/challenge\/\S+/)?.[0] as string;
  await page.clock.install({ time: at("2027-01-01T12:00") });
  await player.open("bulls?daily");
  await player.guess("1234");
  const [home, calendar] = [await player.newTab(), await player.newTab()];
  await home.open("");
  await expect(home.page.locator(".resume")).toBeVisible();
  await calendar.open("dailies");
  await calendar.page.getByRole("combobox", { name: "Game" }).selectOption("bulls");
  await calendar.idle();

  await player.open(link);
  await expect(player.guesses).toHaveCount(1);
  await player.guess(JAN_1);
  await expect(page.locator(".comparison")).toContainText("You beat the sender.");
  await expect(day(home, "Daily Bulls and Cows Played streak of 1 day")).toBeVisible();
  await expect(home.page.locator(".resume")).toHaveCount(0);
  await expect(day(calendar, "Fri 1 Jan: won")).toBeVisible();
  await player.open("bulls?daily");
  await expect(player.verdict).toContainText("Cracked!2 guesses");
  expect(await player.records()).toMatchObject([{ daily: "2027-01-01", won: true }]);

  await page.clock.fastForward("12:00:00");
  await expect(day(calendar, "Sat 2 Jan: not played")).toHaveAttribute("aria-current", "date");
  await expect(day(home, "Daily Bulls and Cows Play streak of 1 day")).toBeVisible();
});

test("the calendar shows first tries, and a win off its date makes no streak", async ({
  player,
  page,
}) => {
  const retried = [false, true].map((won, later) => {
    const ended_ms = at("2026-12-24T12:00").getTime() + later;
    const game = { v: 1, game: "bulls", ended_ms, duration_ms: 1, daily: "2026-12-24" };
    return `${JSON.stringify({ ...game, won, hints: 0 })}\n`;
  });
  await page.clock.install({ time: at("2026-12-31T20:00") });
  await player.open("stats");
  await player.import(retried.join(""));
  await expect(page.getByText("Imported 2 games.")).toBeVisible();
  for (const [date, secret] of [
    ["2026-12-25", DEC_25],
    ["2027-01-01", JAN_1],
  ] as const) {
    await player.open(`bulls?daily=${date}`);
    await player.guess(secret);
    await expect(player.verdict).toContainText("Cracked!");
  }
  await player.go("dailies");
  await page.getByRole("combobox", { name: "Game" }).selectOption("bulls");
  await expect(day(player, "Thu 24 Dec: lost")).toHaveAttribute("href", "#/games/1");
  await expect(day(player, "Fri 25 Dec: won late")).toBeVisible();
  await page.clock.fastForward("05:00:00");
  await expect(day(player, "Fri 1 Jan: won early")).toBeVisible();
  await player.go("stats");
  await expect(page.getByRole("region", { name: "Bulls and Cows" })).toContainText("Played4");
  await expect(page.getByText("Daily streak")).toHaveCount(0);
});

test("Practice stays on Home, and its next day begins at midnight", async ({ player, page }) => {
  await page.clock.install({ time: at("2027-01-01T23:00") });
  await player.open("24");
  const missed = await player.tiles.allTextContents();
  await player.stop();
  await player.press("Next");
  await expect(player.verdict).toBeHidden();
  await player.go("");
  await page.clock.fastForward("02:00:00");
  await page.getByRole("link", { name: "24: Practice" }).tap();
  await expect(player.message).toContainText("This one got away yesterday.");
  await expect(player.tiles).toHaveText(missed);
});

test("Stats shares a Sprint whose result has been left", async ({ player, page }) => {
  await page.clock.install();
  await player.startSprint("24?sprint");
  const first = await player.tiles.allTextContents();
  await player.stop();
  await expect(player.tiles).not.toHaveText(first);
  await page.clock.fastForward("03:00");
  await player.button("Share").tap();
  const link = await sharedLink(player);
  await player.open("stats");
  await page.getByRole("button", { name: "Share the Sprint" }).tap();
  expect(await sharedLink(player)).toBe(link);
});
