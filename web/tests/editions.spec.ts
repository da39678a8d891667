/** The editions of 24: their cards, their house rules, and a player who does the sums. */

import { expect, type Player, test } from "./harness";

async function tap(player: Player, ...names: string[]): Promise<void> {
  const unselected = player.page.locator(":not([aria-pressed=true])");
  for (const name of names) await player.button(name).and(unselected).first().press("Enter");
}

test("the house rules are played on the board, in order if need be", async ({ player, page }) => {
  const steps = page.locator(".log li");
  await player.open("24?numbers=9,3,1,2&target=3&allow=powers,roots,factorials,joining");
  await expect(page.locator(".operators button")).toHaveCount(8);
  await tap(player, "9", "square root");
  await expect(player.button("joined to")).toBeDisabled();
  await page.keyboard.type("b!");
  await tap(player, "1", "joined to", "2");
  await expect(steps).toHaveText(["√9 = 3", "3! = 6", "1, 2 → 12"]);
  await page.keyboard.type("-6-3");
  await expect(player.verdict).toContainText("Solved!");

  await player.open("24?numbers=2,1,2,1&target=9&in-order&allow=powers");
  await page.keyboard.type("c+d");
  await player.reload();
  await expect(player.tiles).toHaveText(["2", "1", "3"]);
  await page.keyboard.type("a*d");
  await expect(player.message).toHaveAttribute("data-kind", "refusal");
  await page.keyboard.type("a+b*d");
  await expect(player.verdict).toContainText("Solved!");
});

test("a pupil gives each result, and is offered 7 − 3 for 3 − 7", async ({ player, page }) => {
  await player.open("24?numbers=3,7,5&target=20&whole&entry=results");
  await tap(player, "3", "minus", "7", "7 − 3");
  await expect(page.locator(".keypad .symbol")).toHaveText([..."1234567890"]);
  await tap(player, "5", "Check");
  await expect(player.message).toContainText("is not 5. Try again.");
  await tap(player, "4", "Check");
  await expect(player.tiles).toHaveText(["4", "5"]);
  await page.keyboard.type("*520\n");
  await expect(player.verdict).toContainText("Solved!");

  await player.open("24?numbers=-3,1/2,4&target=-6&entry=results");
  await page.keyboard.type("a*b-3/2\n");
  await expect(page.locator(".log li")).toHaveText(/^\(−3\) × 1 over 2 = −3 over 2$/);
});

test("a line that misses is kept, and shown as it was worked out", async ({ player, page }) => {
  const line = page.locator(".written");
  await player.open("24?numbers=6,2,3&entry=line");
  await tap(player, "6", "plus", "2", "times", "3", "Check");
  await expect(player.message).toContainText(/2 × 3 = 6.*left to right/);
  await player.reload();
  await expect(line).toHaveText("6 + 2 × 3");
  await page.keyboard.press("Escape");
  await page.keyboard.type("(6+b)x3\n");
  await expect(player.verdict).toContainText("Solved!");
});

test("No solution asks first, and wins or loses the round", async ({ player, page }) => {
  await player.open("24?numbers=1,1,1,1&unsolvable=0.5");
  await tap(player, "No solution");
  await expect(player.button("Sure?")).toBeVisible();
  await page.keyboard.type("s");
  await expect(page.locator(".result")).toContainText(/Solved!.*Right: these numbers/);
  await player.open("24?numbers=3,3,8,8&unsolvable=0.5");
  await page.keyboard.type("ss");
  await expect(page.locator(".result")).toContainText(/Not this time.*There is a solution/);
});

test("the settings, the Solver and worksheets take the editions", async ({ player, page }) => {
  await player.open("24");
  await player.button("Settings").tap();
  await page.getByLabel("You, in a line").check();
  await page.getByText("House rules and more").tap();
  for (const rule of ["Roots", "Factorials"]) await page.getByLabel(rule).check();
  await tap(player, "Play");
  await expect(page).toHaveURL(/\?allow=roots,factorials&entry=line$/);

  await player.go("solver");
  await page.getByText("House rules and order").click();
  await page.getByLabel("Powers").check();
  await page.getByLabel("Keep the order").check();
  await page.getByRole("textbox", { name: "Numbers" }).fill("2 5 = 32");
  await page.keyboard.press("Enter");
  await expect(page.locator(".expression")).toHaveText(["2⁵"]);

  await player.go("worksheets");
  await tap(player, "Fraction cards");
  await expect(player.button("Fraction cards")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".reminder")).toContainText("Topic Fractions");
});
