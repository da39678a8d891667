/** A clumsy finger, and a mouse beside the keyboard. */

import type { Locator } from "@playwright/test";
import { expect, test } from "./harness";

/** A tap on the place where something is now, whatever is there by then. */
async function aimAt(target: Locator): Promise<() => Promise<void>> {
  const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
  return () => target.page().touchscreen.tap(x + width / 2, y + height / 2);
}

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

  test("on Undo takes back one step", async ({ player }) => {
    await player.open("24?numbers=1,2,3,4");
    await player.enter("1 + 2 + 4");
    await player.doubleTap(player.button("Undo"));
    await expect(player.tiles).toHaveCount(3);
    await player.button("Undo").tap();
    await expect(player.tiles).toHaveCount(4);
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
    await player.idle();
    await page.keyboard.type("gg", { delay: 90 });
    await player.idle();
    // However busy the machine, the last tap then comes just as the time is up.
    await player.holdClock();
    const { x = 0, y = 0 } = (await player.button("Skip").boundingBox()) ?? {};
    await page.clock.fastForward("03:00");
    await expect(player.verdict).toContainText("2 skips");
    await page.touchscreen.tap(x + 40, y + 20);
    await page.clock.resume();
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

test("a tap far from the last counts at once, and a button that waits looks it", async ({
  player,
  page,
}) => {
  await page.clock.install();
  await player.open("24?seed=7");
  await player.enter("5 + 8 + 7 +");
  await player.holdClock();
  await (await aimAt(player.button("4")))();
  await expect(player.button("Next")).toHaveCSS("opacity", "1");
  await (await aimAt(player.button("Next")))();
  await expect(player.tiles).toHaveCount(4);

  await page.clock.runFor(500);
  await (await aimAt(player.button("Give up")))();
  await expect(player.button("Sure?")).toHaveCSS("opacity", "0.45");
  await expect(player.button("Hint")).toHaveCSS("opacity", "1");
  await page.clock.runFor(500);
  await expect(player.button("Sure?")).toHaveCSS("opacity", "1");
});

test("a tap meant for Sure? as the clock ends keeps the result", async ({ player, page }) => {
  await page.clock.install();
  await player.startSprint("countdown?clock&seed=1");
  await player.holdClock();
  const tap = await aimAt(page.locator(".action").last());
  await tap();
  await expect(player.button("Sure?")).toBeVisible();
  await page.clock.fastForward(30_000);
  await expect(player.button("Next")).toHaveCSS("opacity", "0.45");
  await page.clock.runFor(900);
  await tap();
  await page.clock.runFor(700);
  await expect(player.button("Next")).toHaveCSS("opacity", "1");
  await expect(player.verdict).toBeVisible();
  await expect(player.button("Next").locator(".spinner")).toHaveCount(0);
  await tap();
  await expect(page.getByRole("timer")).toBeVisible();
});

test.describe("a typed number that could go on", () => {
  const PUZZLE = "countdown?numbers=100,5,50,2,7,1&target=503";

  test("is taken by the next number, an operator, a tap or giving up", async ({ player, page }) => {
    const steps = page.locator(".log li");
    await player.open("countdown?numbers=100,5,50,2,1,125&target=503");
    for (const [keys, ...expected] of [
      ["100*52*50=", "100 × 5 = 500", "2 × 50 = 100"],
      ["100*5500-2", "100 × 5 = 500", "500 − 2 = 498"],
      ["100*5-2", "100 × 5 = 500", "500 − 2 = 498"],
      ["100*5d*c", "100 × 5 = 500", "2 × 50 = 100"],
      // On the way to 125, and to 100.
      ["50+12*100", "50 + 1 = 51", "2 × 100 = 200"],
      ["50+10*2+5u125+5=", "50 × 2 = 100", "125 + 5 = 130"],
    ] as const) {
      await page.keyboard.type(keys);
      await expect(steps).toHaveText(expected);
      await page.keyboard.type("uu");
    }
    await page.keyboard.type("100*5");
    await player.button("2").tap();
    await expect(steps).toHaveText(["100 × 5 = 500"]);
    await expect(player.button("2")).toHaveAttribute("aria-pressed", "true");

    await player.open(PUZZLE);
    await page.keyboard.type("100*52*7");
    await expect(steps).toHaveText(["100 × 5 = 500", "2 × 7 = 14"]);
    await page.keyboard.type("uu100*5gg");
    await expect(player.verdict).toContainText("7 points");
  });

  test("is taken when the time runs out", async ({ player, page }) => {
    await page.clock.install();
    await player.startSprint(`${PUZZLE}&clock`);
    await page.clock.fastForward(10_000);
    await page.keyboard.type("2-7");
    await expect(player.message).toHaveAttribute("data-kind", "refusal");
    await page.keyboard.type("100*5");
    await page.clock.fastForward(20_000);
    await expect(player.verdict).toContainText("7 points · 0:30");
  });
});

test("Back closes a sheet, and no sheet leaves an entry behind", async ({ player, page }) => {
  const sheet = page.getByRole("dialog");
  const home = page.getByRole("heading", { name: "Today" });
  const isOnSheet = () => page.evaluate(() => history.state?.sheet === true);
  const open = async (name: string) => {
    await page.getByRole("button", { name }).press("Enter");
    await expect.poll(isOnSheet).toBe(true);
  };
  await player.open("");
  await player.go("24?seed=7");
  await expect(player.tiles).toHaveCount(4);
  await player.enter("5 + 8 + 7 + 4");
  for (const [name, close] of [
    ["Share", () => page.goBack()],
    ["Mode", () => page.goBack()],
    ["Mode", () => player.button("Close").tap()],
    ["Mode", () => page.keyboard.press("Escape")],
    ["Mode", () => page.reload()],
    ["Settings", () => player.button("Play").press("Enter")],
  ] as const) {
    await open(name);
    await close();
    await expect(sheet).toHaveCount(0);
    await expect(player.verdict).toContainText("Solved!");
    await expect.poll(isOnSheet).toBe(false);
  }
  await open("Mode");
  await page.getByRole("link", { name: "Expert" }).tap();
  await expect(player.tiles).toHaveCount(4);
  await page.goBack();
  await expect(player.verdict).toContainText("Solved!");
  await page.goForward();
  await expect(player.tiles).toHaveCount(4);
  await page.evaluate(() => history.go(-2));
  await expect(home).toBeVisible();
});

test("a sheet that opens just as another closes stays open", async ({ player, page }) => {
  await player.open("24");
  for (const first of ["Mode", "Settings"]) {
    await page.getByRole("button", { name: first }).press("Enter");
    // A busy browser handles the next tap before it reports that a dialog has closed.
    await player.button("Close").evaluate(
      async (close: HTMLElement, settings) => {
        const reported = new Promise((done) =>
          close.closest("dialog")?.addEventListener("close", done),
        );
        close.click();
        await Promise.resolve();
        (settings as HTMLElement).click();
        await reported;
      },
      await player.button("Settings").elementHandle(),
    );
    await expect(page.getByRole("dialog", { name: "Settings" })).toBeVisible();
    await page.keyboard.press("Escape");
  }
});

test("Back from an old game returns to its place in the list", async ({ player, page }) => {
  // Each repeats a guess, as a record from the library may.
  const game = { v: 1, game: "hilo", duration_ms: 1, won: true, attempts: 3, hints: 0 };
  const played = { puzzle: { attempts: 7, max: 100, secret: 42 }, moves: ["50", "50", "42"] };
  const line = (at: number) => `${JSON.stringify({ ...game, ...played, ended_ms: at + 1 })}\n`;
  await player.open("stats");
  await player.import(Array.from({ length: 30 }, (_, at) => line(at)).join(""));
  await player.button("Show more").press("Enter");
  const row = page.locator("a[href='#/games/9']");
  await row.scrollIntoViewIfNeeded();
  const place = await row.boundingBox();
  const arrow = page.locator(".play-header").getByRole("link");
  for (const back of [() => page.goBack(), () => arrow.press("Enter")]) {
    await row.press("Enter");
    await expect(player.verdict).toContainText("3 guesses");
    await back();
    await expect.poll(async () => (await row.boundingBox())?.y).toBeCloseTo(place?.y ?? 0, -1);
  }
});

test("a clock that is come back to waits, with its tiles hidden", async ({ player, page }) => {
  const timer = page.getByRole("timer");
  const leave = async () => {
    await player.go("");
    await expect(page.getByRole("heading", { name: "Today" })).toBeVisible();
  };
  const waits = async (time: RegExp) => {
    await expect(page.locator(".briefing")).toContainText(time);
    await expect(player.tiles).toHaveCount(0);
    await page.clock.fastForward("05:00");
    await player.press("Start");
    await expect(timer).toHaveText(time);
  };
  await page.clock.install();
  await player.startSprint("countdown?clock");
  await page.clock.fastForward(10_000);
  await leave();
  await page.goBack();
  await waits(/0:(20|1\d)/);
  await page.clock.fastForward(20_000);
  await expect(player.verdict).toBeVisible();
  await leave();
  await player.go("countdown?clock");
  await waits(/0:(30|2\d)/);

  await player.startSprint("24?sprint");
  await leave();
  await page.goBack();
  await waits(/3:00|2:\d\d/);
});

test("hilo names a repeated guess, does not count it, and clears it", async ({ player, page }) => {
  await player.open("hilo?secret=42");
  await player.guess("50", "50");
  await expect(player.message).toContainText("You already tried 50, and it was too high.");
  await expect(page.locator(".draft .number")).toBeEmpty();
  await player.guess("42");
  await expect(player.verdict).toContainText("2 guesses");
});
