/** Explanations, slips and clue puzzles. */

import { fourfold } from "./cli";
import { expect, test } from "./harness";

const LOCK = "bulls-clues?length=3&leading-zero&clues=682=1,0+614=0,1+206=0,2+738=0,0+780=0,1";

test("a review explains each turn, and opens the secrets that fit", async ({ player, page }) => {
  await player.open("mastermind?secret=2111");
  await player.guess("4563");
  for (const words of ["16 secrets", "Turn 1 scored nothing, so 4, 5, 6 and 3 are out."]) {
    await expect(player.button("Hint")).toBeEnabled();
    await player.button("Hint").tap();
    await expect(player.message).toContainText(words);
  }
  await player.guess("4321", "2111");
  const review = page.getByRole("table", { name: "Review" });
  await expect(review).toContainText("It ignored turn 1, which showed that 4 and 3 are out.");
  await review.getByText("The 6 that still fit").tap();
  await expect(review).toContainText("1122 1211 1222 2111 2122 2211");
});

test("a long review comes row by row, and par then moves none of them", async ({
  player,
  page,
}) => {
  await player.open("mastermind?length=5&symbols=8&secret=36513");
  await player.guess("11122", "34567");
  const stages = await page.evaluateHandle(() => {
    const stages = new Map<string, number>();
    new MutationObserver(() => {
      const table = document.querySelector<HTMLElement>(".review");
      const par = document.querySelector(".account .small") ? " and par" : "";
      if (table) stages.set(table.querySelectorAll(".turn").length + par, table.offsetTop);
    }).observe(document, { subtree: true, childList: true });
    return stages;
  });
  await player.guess("36513");
  await expect(page.locator(".account")).toContainText("skill");
  const tops = await stages.evaluate((stages) => [...stages]);
  expect(tops).toEqual(["1", "2", "3", "3 and par"].map((stage) => [stage, tops[0]?.[1]]));
});

test("every hint arrives from a slow worker, and a review numbers its rows", async ({
  player,
  page,
}) => {
  await player.open("mastermind?length=5&symbols=8&secret=36513");
  await player.guess("11111", "22222");
  // Each look at the clock finds a second gone, as on a very slow phone.
  await page.workers()[0]?.evaluate(() => {
    let now = Date.now();
    Date.now = () => {
      now += 1000;
      return now;
    };
  });
  expect(page.workers()).toHaveLength(1);
  for (const words of ["secrets still fit", "contradicts turn 1", "Turn", "A good guess is"]) {
    await expect(player.button("Hint")).toHaveAttribute("aria-busy", "false");
    await player.press("Hint");
    await expect(player.message).toContainText(words);
  }
  await player.open("mastermind?secret=3651");
  await player.guess("1111", "2222", "3651");
  const review = page.getByRole("table", { name: "Review" });
  await expect(review).toContainText(/It cannot tell apart 625 secrets, such as \d+ and \d+/);
  await expect(review).toContainText("It ignored turn 1, which showed that 1 is in the code. It");
  await expect(review.locator(".turn")).toHaveText(["1", "2", "3"]);
});

test("clue hints go by the marks, and can be read again", async ({ player, page }) => {
  player.input = "touch";
  await player.open(LOCK);
  await player.press("Mark");
  await player.enter("7 3 8 4");
  await page.keyboard.press("h");
  await expect(player.message).toContainText("Wrong mark: in fact, 4 is in the code.");
  await player.enter("4");
  await page.keyboard.press("h");
  await expect(player.message).toContainText("Clue 5 has one right digit");
  await player.reload();
  await player.button("Hints so far").tap();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([
    /^Wrong mark/,
    /^Clue 5/,
  ]);
  await player.button("Close").tap();

  // A box that was chosen for marking does not take the first digit of an answer.
  await player.press("Mark");
  await page.getByRole("button", { name: "Place 2" }).tap();
  await player.press("Mark");
  await player.guess("754");
  await expect(player.message).toContainText("754 does not fit clue 1.");
  await player.guess("754");
  await expect(player.message).toContainText("You have tried 754 already");
  await expect(player.message).toContainText("2 tries left");
});

test("the words of a clue stay on its card", async ({ player, page }) => {
  for (const address of [
    LOCK,
    "bulls-clues?length=3&level=easy&seed=1",
    "mastermind-clues?length=5&symbols=8&seed=1",
  ]) {
    await player.open(address);
    const card = page.getByRole("region", { name: "Clues" });
    expect(await card.evaluate((it) => it.scrollWidth - it.clientWidth), address).toBe(0);
  }
});

test("the Solver plays on past a slip, and corrects it in one tap", async ({ player, page }) => {
  await player.open("solver/codes");
  const turns = ["1234 1 1", "1356 0 2", "7532 1 1", "4835 2 1", "9435 1 1", "5831 4 0"];
  const advice = page.getByRole("region", { name: "Advice" });
  for (const [at, turn] of turns.entries()) {
    const [guess = "", inPlace = "", outOfPlace = ""] = turn.split(" ");
    if (at === 5) await expect(advice.getByRole("button", { name: /^Play \d{4}$/ })).toBeVisible();
    await player.idle();
    await player.button("Add a turn").click();
    await page.getByLabel(`Turn ${at + 1} guess`).fill(guess);
    await page.getByLabel(`Turn ${at + 1} in place`).selectOption(inPlace);
    await page.getByLabel(`Turn ${at + 1} out of place`).selectOption(outOfPlace);
  }
  await player.button("Change turn 2 to 0 in, 3 out").tap();
  await expect(advice).toContainText("The secret must be 5831.");
  await expect(page.getByLabel("Turn 2 out of place")).toHaveValue("3");
});

test("pencil marks outlast a reload, and hints go on after a wrong answer", async ({
  player,
  page,
}) => {
  player.input = "touch";
  const place = (number: number) => page.getByRole("button", { name: `Place ${number}` });
  await player.open(LOCK);
  await player.press("Hint");
  await expect(player.message).toContainText("Clue 4 scored nothing");
  await player.press("Mark");
  await player.enter("7 3 8");
  await place(1).tap();
  await player.enter("6");
  await player.reload();
  await expect(place(1)).toHaveAccessibleName("Place 1: could be 0 1 2 4 5 9");
  await expect(place(2)).toHaveAccessibleName("Place 2: could be 0 1 2 4 5 6 9");
  await player.guess("124");
  await expect(player.message).toContainText("124 does not fit clue 1.");
  await player.press("Hint");
  await expect(player.message).toContainText("Clue 5 has one right digit");
  await place(3).tap();
  await player.enter("2");
  await player.guess("04");
  await expect(player.verdict).toContainText("Cracked!");
  await expect(page.locator(".reasoning li").first()).toContainText("Clue 4 scored nothing");
  expect(await player.records()).toMatchObject([{ game: "bulls-clues", won: true, hints: 2 }]);
});

test("a newcomer starts on three digits, and a seed deals the command's clues", async ({
  player,
  page,
}) => {
  await player.open("");
  await page.getByRole("link", { name: "Bulls and Cows: Clues" }).tap();
  await expect(page.getByRole("button", { name: "Place" })).toHaveCount(3);
  const { secret } = JSON.parse(fourfold("mastermind generate --count 1 --seed 7"));
  await player.open("mastermind-clues?seed=7");
  await player.guess(secret);
  await expect(player.verdict).toContainText("Cracked!");
});

test("Worksheets prints clue puzzles", async ({ player, page }) => {
  await player.open("worksheets");
  await page.getByLabel("Bulls").check();
  await page.getByLabel("Length").fill("3");
  expect((await player.download("Download the PDF")).toString("latin1")).toContain(
    "Crack the code",
  );
});

test("hard mode refuses a guess for free, and reviews by its own rule", async ({
  player,
  page,
}) => {
  await player.open("bulls?consistent&secret=5831");
  await player.guess("1234");
  await player.enter("5 6 7 8");
  await player.press("Guess");
  await expect(player.message).toContainText("ignores turn 1");
  await player.reload();
  for (const _ of "5678") await page.keyboard.press("Backspace");
  await player.guess("5831");
  await expect(page.getByRole("table", { name: "Review" }).locator(".turn")).toHaveCount(2);
  expect(await player.records()).toMatchObject([{ attempts: 2, puzzle: { consistent: true } }]);
});
