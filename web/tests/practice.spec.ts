/** Presets, the demonstration, practice, the calendar and the clock. */

import { expect, test } from "./harness";

test("young players start from Home, and the times tables mix", async ({ player, page }) => {
  const table = (table: number) => page.getByLabel(`${table} times table`, { exact: true });
  await player.open("");
  await player.button("Young players").press("Enter");
  await expect(player.button("Add and take away")).toBeVisible();
  await expect(player.button("Powers")).toBeHidden();
  await player.button("Times tables").press("Enter");
  await table(7).press("Space");
  await player.button("Play").press("Enter");
  await expect(player.tiles).toHaveCount(3);
  await expect(player.tiles.filter({ hasText: /^7$/ }).first()).toBeVisible();

  const mixIn = async (mode: string, added: number) => {
    await player.button(`Mode: ${mode}`).press("Enter");
    await page.getByText("Young players and other editions").press("Enter");
    await player.button("Times tables").press("Enter");
    await expect(table(7)).toBeChecked();
    await expect(table(12)).toBeInViewport({ ratio: 1 });
    await table(added).press("Space");
    await player.button("Play").press("Enter");
  };
  await mixIn("Table 7", 2);
  await expect(page).toHaveURL(/table=2%2C7&target=2\.\.84$/);
  await mixIn("Tables", 10);
  await expect(page).toHaveURL(/table=2%2C7%2C10&target=2\.\.120$/);
  await player.open("24?table=7");
  await mixIn("Custom", 8);
  await expect(page).toHaveURL(/24\?table=7%2C8$/);

  await player.go("worksheets");
  await player.button("Times tables").press("Enter");
  for (const it of [5, 3, 12]) await table(it).press("Space");
  await expect(page.getByText("In force")).toContainText(/3\.\.144.*3,5,12/);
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
  await page.getByRole("combobox", { name: "Game" }).selectOption("bulls");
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
