/** Presets, the demonstration, practice, the calendar and the clock. */

import { expect, test } from "./harness";

test("a preset is one tap, and gives a link and a QR code", async ({ player, page }) => {
  await player.open("24");
  await page.getByRole("button", { name: "Mode" }).tap();
  await player.button("7 times table").tap();
  await expect(player.tiles).toHaveCount(3);
  await expect(player.tiles.filter({ hasText: /^7$/ }).first()).toBeVisible();
  await page.getByRole("button", { name: "Mode: Table 7" }).click({ delay: 600 });
  await page.getByText("A link and QR code").tap();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await expect(page.getByLabel("A link that plays it")).toHaveValue(/#\/24\?.*table=7/);
});

test("a newcomer is shown three taps, until they make a move", async ({ player, page }) => {
  await player.open("24?numbers=4,9,10,13");
  await expect(page.locator(".operators .finger")).toBeVisible();
  await expect(page.locator(".finger[data-result='13']")).toBeVisible();
  await player.enter("10 - 4");
  await expect(player.tiles).toHaveText(["6", "9", "13"].map(() => /^(6|9|13)$/));
  await page.clock.install();
  await player.open("24?numbers=3,3,8,8");
  await page.clock.runFor(1000);
  await expect(page.locator("[data-demo]")).toHaveCount(0);
});

test("a missed puzzle comes back the next day, and Stats has the skill", async ({
  player,
  page,
}) => {
  await page.clock.install({ time: new Date("2027-01-01T18:00") });
  await player.open("24?practice");
  const missed = await player.tiles.allTextContents();
  for (let round = 0; round < 3; round++) {
    await expect(player.tiles).toHaveCount(4);
    await player.stop();
    await expect(player.verdict).toBeVisible();
    if (round < 2) await player.press("Next");
    if (round < 2) await expect(player.verdict).toBeHidden();
  }
  await player.open("stats");
  await expect(page.locator(".skill")).toContainText(/Your skill is \d+/);
  await page.clock.setSystemTime(new Date("2027-01-02T18:00"));
  await page.getByRole("link", { name: "Practise 24" }).tap();
  await expect(player.message).toContainText("This one got away yesterday.");
  await expect(player.tiles).toHaveText(missed);
});

test("the calendar leads to a missed daily, and then marks it", async ({ player, page }) => {
  await page.clock.install({ time: new Date("2027-01-02T18:00") });
  await player.open("");
  await page.getByRole("link", { name: "past dailies" }).tap();
  await page.getByLabel("Game").selectOption("bulls");
  await expect(page.locator(".days a")).toHaveCount(2);
  await player.button("The month before").click({ delay: 600 });
  await page.getByRole("link", { name: "Fri 25 Dec: not played" }).tap();
  await expect(page.locator(".keypad")).toBeVisible();
  await player.guess("9324");
  await expect(player.verdict).toContainText("Cracked!");
  await page.goBack();
  await expect(page.getByRole("link", { name: "Fri 25 Dec: won" })).toBeVisible();
});

test("Countdown's clock declares after thirty seconds", async ({ player, page }) => {
  await page.clock.install();
  await player.startSprint("countdown?clock&numbers=100,3,7&target=305");
  await player.enter("100 * 3");
  await page.clock.runFor(31_000);
  await expect(player.verdict).toContainText("7 points · 0:30");
});

test("the preview is the page that is downloaded, and a deck has one", async ({ player, page }) => {
  const preview = page.getByRole("img", { name: "The first page" });
  await player.open("worksheets");
  await page.getByLabel("Title").fill("<b>Class 5</b>");
  await player.button("Pick the cards that make 10").tap();
  await page.getByLabel("Puzzles").fill("4");
  await expect(preview).toContainText("<b>Class 5</b>");
  await expect(preview).toContainText("Make 10 with +");
  const seed = (await preview.textContent())?.match(/seed (\d+)Page/)?.[1];
  await player.download("Download the PDF");
  await expect(page.getByText(`Made fourfold-24-${seed}.pdf`)).toBeVisible();
  await page.getByLabel("Cards to cut out").check();
  await expect(preview).toContainText("Use each number at most once.");
});
