/** Each game, won and lost, by touch and by keyboard. */

import { challenge } from "./challenge";
import { expect, test } from "./harness";

for (const input of ["touch", "keyboard"] as const) {
  test.describe(input, () => {
    test.beforeEach(({ player }) => {
      player.input = input;
    });

    test("24 is won, after a miss and an undo", async ({ player, page }) => {
      await player.open(challenge("24 24 2 4 8 10"));
      await player.enter("2 + 4 + 8 * 10");
      await expect(player.message).toContainText("That makes 140, not 24");
      await expect(player.tiles).toHaveText(["14", "10"]);
      await player.press("Undo");
      await player.enter("6 + 8 + 10");
      await expect(player.spoken).toContainText("Solved!");
      await expect(page.getByRole("heading", { name: "10 other solutions" })).toBeVisible();
      expect(await player.records()).toMatchObject([
        { game: "24", won: true, moves: ["2+4", "6+8", "14+10"] },
      ]);
    });

    test("24 is given up, and shows its solution", async ({ player, page }) => {
      await player.open(challenge("24 24 3 3 8 8"));
      await player.stop();
      await expect(player.verdict).toContainText("Not this time");
      await expect(page.locator("summary")).toHaveText(["8 ÷ (3 − 8 ÷ 3)"]);
      expect(await player.records()).toMatchObject([{ game: "24", won: false }]);
    });

    test("Countdown is won with tiles to spare", async ({ player }) => {
      await player.open(challenge("countdown 456 25 50 75 9 3 6"));
      await player.enter("3 - 9");
      await expect(player.message).toHaveAttribute("data-kind", "refusal");
      await expect(player.tiles).toHaveCount(6);
      await player.enter("3 * 25");
      await player.press("Undo");
      await player.enter("50 * 9 + 6");
      await expect(player.verdict).toContainText(/Solved!10 points/);
    });

    test("Countdown is lost, and scores for coming close", async ({ player }) => {
      await player.open(challenge("countdown 456 25 50 75 9 3 6"));
      await player.enter("50 * 9 + 3");
      await player.stop("Declare");
      await expect(player.verdict).toContainText(/453Close!7 points/);
      expect(await player.records()).toMatchObject([{ game: "countdown", won: false, points: 7 }]);
    });

    test("the classic game is won and lost", async ({ player, page }) => {
      await player.open(challenge("classic 5 3 1 9"));
      await player.enter("/ + -");
      await player.press("Erase");
      await player.enter("*");
      await player.press("Check");
      await expect(player.verdict).toContainText("Solved!");

      await player.open(challenge("classic 5 9 8 2"));
      await player.enter("* / *");
      await player.press("Check");
      await expect(player.verdict).toContainText("Not this time");
      await expect(page.locator(".steps li").last()).toHaveText("45 over 8 × 2 = 45 over 4");
      await expect(page.locator(".expression")).toHaveText("5 + 9 + 8 + 2");
    });

    test("Bulls and Cows is won, and a refused guess costs nothing", async ({ player }) => {
      await player.open(challenge("bulls 5831"));
      await player.guess("1233");
      await expect(player.message).toContainText("The digit 3 is repeated");
      await player.press("Erase");
      await player.guess("4");
      await expect(player.spoken).toHaveText("1 2 3 4: 1 in place, 1 out of place.");
      await player.guess("5831");
      await expect(player.spoken).toContainText("Cracked! 2 guesses");
    });

    test("Bulls and Cows is given up", async ({ player }) => {
      await player.open(challenge("bulls 5831"));
      await player.guess("0123");
      await player.stop();
      await expect(player.spoken).toContainText(/Not this time.*The secret was 5 8 3 1/);
    });

    test("Mastermind is won, with marks on the way", async ({ player }) => {
      await player.open(challenge("mastermind 3632"));
      await player.press("Mark");
      await player.enter("1 3 3 4 4 4");
      await player.press("Mark");
      for (const key of ["1, ruled out", "3, certain", "4"])
        await expect(player.button(key)).toBeVisible();
      await player.guess("3632");
      await expect(player.verdict).toContainText("Cracked!1 guess");
    });

    test("higher or lower is won, and given up", async ({ player }) => {
      await player.open("hilo?secret=42");
      await player.guess("50", "101");
      await expect(player.message).toContainText("from 1 to 100. It is from 1 to 49.");
      await player.guess("10");
      await player.enter("4 1");
      await player.press("Erase");
      await player.guess("2");
      await expect(player.verdict).toContainText("Found it!3 guesses");
      await player.open("hilo?secret=42");
      await player.guess("7");
      await player.stop();
      expect(await player.records()).toMatchObject([{ won: true }, { won: false, moves: ["7"] }]);
    });

    test("Mastermind is lost after ten guesses", async ({ player }) => {
      await player.open(challenge("mastermind 3632"));
      await player.guess(...Array(10).fill("1122"));
      await expect(player.verdict).toContainText("Not this time10 guesses");
      expect(await player.records()).toMatchObject([
        { game: "mastermind", won: false, attempts: 10 },
      ]);
    });
  });
}
