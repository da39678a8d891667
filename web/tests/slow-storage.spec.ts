/** A reload or another tab, while a write is still on its way to the database. */

import { expect, test } from "./harness";
import { holdDatabase } from "./hold";

test("a guess made just before a reload reaches a tab that shows its review", async ({
  player,
}) => {
  await player.open("bulls?seed=1");
  await player.guess("7853");
  const other = await player.newTab();
  await other.open("bulls?seed=1");
  await other.enter("0 1 2 3");
  await (await holdDatabase(other)).started();
  await other.press("Guess");
  await other.reload();
  await expect(other.guesses).toHaveCount(1);
  await expect(player.verdict).toContainText("Cracked!");
  await player.press("Next");
  await expect(player.guesses).toContainText(["0123"]);
  await expect(player.verdict).toHaveCount(0);
});

test("a win in a tab that closes at once reaches the other", async ({ player }) => {
  const other = await player.newTab();
  await player.open("bulls?secret=5831");
  await other.open("bulls?secret=5831");
  await holdDatabase(other);
  await other.guess("5831");
  await other.page.close();
  await expect(player.verdict).toContainText("Cracked!");
  expect(await player.records()).toMatchObject([{ won: true }]);
});

test("a guess made while another tab is reading the game reaches that tab", async ({ player }) => {
  await player.open("bulls?secret=5831");
  const other = await player.newTab();
  await other.open("solver");
  const hold = await holdDatabase(player);
  await other.go("bulls?secret=5831");
  await expect(other.page.locator(".play .spinner")).toBeAttached();
  await player.guess("1234");
  await hold.release();
  await expect(other.guesses).toHaveCount(1);
});

test("in a room, a digit erased just before a reload stays erased", async ({ player, page }) => {
  await player.open("");
  await page.getByRole("link", { name: "Duel" }).first().tap();
  for (const next of ["Player 2", "Player 1"]) {
    await page.getByLabel("Your secret").fill("5678");
    await player.button("Set it").tap();
    await player.button(`Pass to ${next}`).tap();
    await expect(page.locator(".in-room h1")).toHaveText(next);
  }
  await expect(player.button("Erase")).toBeVisible();
  const first = await holdDatabase(player);
  await player.enter("1 2");
  const second = await holdDatabase(player);
  // This writes the same text as the first digit did.
  await player.press("Erase");
  await first.release();
  await second.started();
  await player.reload();
  await expect(page.locator(".draft .symbols")).toHaveText("1");
});
