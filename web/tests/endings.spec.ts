/** The daily five, and what each ending shows. */

import { audit } from "./audit";
import { fourfold, jsonLines } from "./cli";
import { expect, type Player, test } from "./harness";

const standing = ({ page }: Player) => page.locator("dl.standing");

/** Solves the hand on the table by the command line's steps. */
async function solve(player: Player): Promise<void> {
  await expect(player.button("Hint")).toBeVisible();
  const tiles = (await player.tiles.allTextContents()).join(" ");
  const steps = fourfold(`24 solve ${tiles} --whole`).matchAll(/^ +(\d+) (.) (\d+) =/gm);
  for (const [, left, operator, right] of steps) {
    const chosen = player.page.locator(".tile[aria-pressed=true]");
    if (await chosen.count()) await chosen.press("Enter");
    await player.page.keyboard.type(`${left}${operator}${right}\n`);
  }
  await expect(player.verdict).toBeVisible();
}

test("the daily five is played in two visits, and ends on its stars", async ({ player, page }) => {
  await page.clock.install({ time: new Date("2027-01-15T18:30") });
  await player.open("");
  await page.getByRole("link", { name: "Daily 24" }).tap();
  await solve(player);
  await expect(page.locator(".stars [data-earned=true]")).toHaveCount(3);
  await expect(player.button("Share")).toHaveCount(0);
  await audit(player);
  await player.press("Next");
  await expect(page.locator(".mode")).toContainText("2 of 5");

  await player.open("");
  await page.getByRole("link", { name: "Daily 24 1 of 5" }).tap();
  await expect(player.button("Hint")).toBeVisible();
  await page.clock.fastForward("01:00");
  await solve(player);
  await expect(page.locator(".stars [data-earned=false]")).toHaveText("Under a minute");
  for (const hand of [3, 4, 5]) {
    await player.press("Next");
    await expect(page.locator(".mode")).toContainText(`${hand} of 5`);
    await player.stop();
    await expect(player.verdict).toBeVisible();
  }
  await expect(player.verdict).toContainText("5 of 15 stars");
  await expect(page.locator(".played-hands li")).toHaveCount(5);
  await expect(standing(player)).toContainText(/Next daily5 h 2\d min/);
  await audit(player);
  await player.button("Share").tap();
  await expect(page.getByRole("textbox")).toHaveValue(
    /^Fourfold 24, 2027-01-15\n.*\n★★★ ★★☆ ☆☆☆ ☆☆☆ ☆☆☆\nhttp.*#\/24\?daily=2027-01-15&five$/,
  );
  await player.open("");
  await expect(page.getByRole("link", { name: "Daily 24 5 ★" })).toBeVisible();
});

test("a hand that is finished elsewhere is not played twice", async ({ player, page }) => {
  await page.clock.install({ time: new Date("2027-01-15T18:30") });
  await player.open("24?five");
  await expect(player.tiles).toHaveCount(4);
  await player.open("");
  await expect(page.locator(".resume")).toHaveCount(0);
  await player.go("stats");
  await player.import(fourfold("24 daily --five --date 2027-01-15 --json", "skip\n"));
  await expect(page.getByText("1 game").first()).toBeVisible();
  await player.open("24?five");
  await expect(page.locator(".stars [data-earned=false]")).toHaveCount(3);
});

test("a five from the terminal is imported whole", async ({ player, page }) => {
  await page.clock.install({ time: new Date("2027-01-15T18:30") });
  const lines = fourfold("24 daily --five --date 2027-01-15 --json", "skip\n".repeat(5));
  await player.open("stats");
  await player.import(lines);
  await expect(page.getByText("5 games").first()).toBeVisible();
  await player.open("24?five");
  await expect(page.locator(".played-hands strong")).toHaveText(
    jsonLines(lines).map(({ puzzle }) => puzzle.numbers.join(" ")),
  );
  expect(await player.records()).toHaveLength(5);
});

test("a code game ends beside par, which its record keeps", async ({ player, page }) => {
  const [{ par }] = jsonLines(fourfold("bulls --secret 5831 --json", "5831\n"));
  await player.open("bulls?secret=5831");
  await player.guess("1234", "1243", "5831");
  await expect(standing(player).last()).toHaveText(`Your guesses3Par${par}`);
  await expect(page.getByText(/lost to skill: .* by luck/)).toBeVisible();
  await expect(standing(player).first()).toContainText("Wins in a row1");
  await audit(player);
  await player.follow("Ready");
  await expect(page).toHaveURL(/bulls\?daily=/);
  expect(await player.records()).toMatchObject([{ attempts: 3, par }]);
});

test("a Sprint ends on its hands, and not on the one cut short", async ({ player, page }) => {
  await page.clock.install();
  await player.startSprint("24?sprint&seed=7");
  const first = await player.tiles.allTextContents();
  await player.enter("5 + 8 + 7 + 4");
  await expect(player.tiles).toHaveCount(4);
  await page.clock.fastForward("03:00");
  await expect(page.locator(".played-hands strong")).toHaveText([first.join(" ")]);
  await expect(page.locator(".debrief")).not.toContainText("olution");
  await audit(player);
});
