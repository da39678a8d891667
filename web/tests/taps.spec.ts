/** A clumsy finger, and a mouse beside the keyboard. */

import { expect, test } from "./harness";

test.describe("a double tap", () => {
  test.beforeEach(({ page }) => page.clock.install());

  test("stops at Sure?, and then at the result", async ({ player, page }) => {
    await player.open("24");
    await player.doubleTap(player.button("Give up"));
    await expect(player.button("Sure?")).toBeVisible();
    await player.doubleTap(player.button("Sure?"));
    await player.button("Next").tap({ trial: true });
    await expect(player.verdict).toContainText("Not this time");
    await player.doubleTap(player.button("Share"));
    await expect(page.getByRole("dialog")).toBeVisible();
  });

  test("on Check or Guess stops at the result", async ({ player }) => {
    for (const [address, typed, button] of [
      ["classic", "+ + +", "Check"],
      ["bulls?seed=1", "7 8 5 3", "Guess"],
    ] as const) {
      await player.open(address);
      await player.enter(typed);
      await player.doubleTap(player.button(button));
      await player.button("Next").tap({ trial: true });
      await expect(player.verdict).toBeVisible();
    }
  });

  test("on a key types twice, and on a tile or an operator does no harm", async ({
    player,
    page,
  }) => {
    await player.open("mastermind");
    await player.doubleTap(player.button("1"));
    await expect(page.locator(".draft .symbols")).toHaveText("11");
    await player.open("24?numbers=1,2,3,4");
    for (const name of ["2", "times", "3"]) await player.doubleTap(player.button(name));
    await expect(player.button("6")).toHaveAttribute("aria-pressed", "true");
  });

  test("takes one hint, and makes one guess", async ({ player }) => {
    await player.open("bulls?secret=5831");
    await player.enter("1 2 3 4");
    await player.doubleTap(player.button("Guess"));
    await expect(player.message).toHaveAttribute("data-kind", "plain");
    await player.doubleTap(player.button("Hint"), 300);
    await player.idle();
    await player.guess("5831");
    await expect(player.verdict).toContainText("1 hint");
  });

  test("downloads one worksheet", async ({ player, page }) => {
    const files: string[] = [];
    page.on("download", (file) => files.push(file.suggestedFilename()));
    await player.open("worksheets");
    await player.download("Download the PDF");
    await player.doubleTap(player.button("Download the PDF"), 200);
    await player.button("Download the PDF").tap({ trial: true });
    await player.idle();
    await expect.poll(() => files).toHaveLength(2);
  });

  test("or G G skips one puzzle of a sprint, and a late tap keeps its result", async ({
    player,
    page,
  }) => {
    await player.startSprint("24?sprint");
    await player.doubleTap(player.button("Skip"));
    await player.button("Skip").tap({ trial: true });
    await page.keyboard.type("gg", { delay: 90 });
    await player.button("Skip").tap({ trial: true });
    const { x = 0, y = 0 } = (await player.button("Skip").boundingBox()) ?? {};
    await page.clock.fastForward("03:00");
    await expect(player.verdict).toContainText("2 skips");
    await page.touchscreen.tap(x + 40, y + 20);
    await player.button("Again").tap();
    await expect(player.button("Start")).toBeVisible();
    await player.reload();
    await expect(player.verdict).toContainText("2 skips");
  });
});

test("the new tile can be tapped, and a refused step starts afresh", async ({ player }) => {
  await player.open("24?numbers=1,2,3,4");
  for (const name of ["1", "times", "2", "2", "times", "3"]) await player.button(name).tap();
  await expect(player.tiles).toHaveText(["6", "4"]);
  await player.open("countdown?numbers=5,8,100&target=300");
  for (const name of ["5", "minus", "8", "8", "minus", "5"]) await player.button(name).tap();
  await expect(player.tiles).toHaveText(["3", "100"]);
});

test("Enter guesses and checks after a mouse click", async ({ player, page }) => {
  await player.open("bulls?secret=5831");
  for (const name of "1234") await player.button(name).click();
  await page.keyboard.press("Enter");
  await expect(player.guesses).toHaveCount(1);
  await player.open("classic?numbers=5,9,8,2");
  await player.button("plus").click({ clickCount: 3 });
  await page.keyboard.press("Enter");
  await expect(player.verdict).toContainText("Solved!");
});

test("a hint or a refusal hides no instruction", async ({ player, page }) => {
  await player.open("24?numbers=1,12,2,1");
  await player.press("Hint");
  await expect(player.message).toHaveAttribute("data-kind", "hint");
  await page.keyboard.type("1");
  await expect(player.message).toContainText(/still be won.*press Enter/);
  await player.open("bulls");
  await player.guess("12");
  await player.press("Mark");
  await expect(player.message).toContainText(/Wrong length.*once to rule it out/);
});

test("Back from Home returns to the review, and the game's link deals anew", async ({
  player,
  page,
}) => {
  await player.open("bulls?seed=1");
  await player.guess("1234", "7853");
  await page.getByRole("link", { name: "Home" }).tap();
  await expect(page.getByRole("heading", { name: "Today" })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("table", { name: "Review" })).toBeVisible();
  await player.open("bulls?seed=1");
  await expect(player.button("Mark")).toBeVisible();
});

test("typing leaves a long game where it was, and a repeated guess is named", async ({
  player,
  page,
}) => {
  await player.open("bulls?secret=5831");
  await player.guess(...Array(15).fill("1234"));
  await expect(player.message).toHaveText("That was guess 1 again, so it tells you nothing new.");
  await player.guesses.first().scrollIntoViewIfNeeded();
  await player.enter("1 2 3 4");
  await expect(player.message).toContainText("You already tried that in guess 1");
  await expect(player.guesses.first()).toBeInViewport();
  await expect(page.locator(".draft")).toBeInViewport();
});
