/** What there is to play besides winning and losing. */

import { challenge } from "./challenge";
import { fourfold, jsonLines } from "./cli";
import { expect, test } from "./harness";

test("a newcomer is playing after one tap, with the rules in view", async ({ player, page }) => {
  await player.open("");
  await page.getByRole("link", { name: "Daily 24" }).tap();
  await expect(player.tiles).toHaveCount(4);
  await expect(player.message).toContainText("Make 24 from all four numbers");
});

test("fractions are stacked, spoken, and picked by their place", async ({ player, page }) => {
  await player.open(challenge("24 24 3 3 8 8"));
  await page.keyboard.type("c/b");
  await expect(player.button("8 over 3")).toHaveAttribute("aria-pressed", "true");
  await expect(player.spoken).toHaveText("8 divided by 3 is 8 over 3. Tiles: 3, 8 over 3, 8.");
  const [top, bottom] = await Promise.all(
    ["8", "3"].map((part) =>
      player.button("8 over 3").getByText(part, { exact: true }).boundingBox(),
    ),
  );
  expect(bottom?.y).toBeGreaterThan((top?.y ?? 0) + 20);
  await page.keyboard.type("a-bd/b");
  await expect(player.verdict).toContainText("Solved!");
  await expect(page.getByText("You found the only solution")).toBeVisible();
});

test("a typed 1 waits while it could be the start of 12", async ({ player, page }) => {
  await player.open(challenge("24 24 1 12 2 1"));
  await page.keyboard.type("2*1");
  await expect(player.tiles).toHaveCount(4);
  await page.keyboard.press("Enter");
  await expect(player.tiles).toHaveText(["2", "12", "1"]);
  await page.keyboard.type("x1x12");
  await expect(player.verdict).toContainText("Solved!");
});

test("Tab and Enter alone can make a move", async ({ player, page }) => {
  await player.open(challenge("24 24 2 4 8 10"));
  await player.tiles.first().focus();
  for (const key of ["Enter", ...Array(4).fill("Tab"), "Enter", "Shift+Tab", "Enter"])
    await page.keyboard.press(key);
  await expect(player.tiles).toHaveText(["4", "8", "12"]);
  await expect(player.button("12")).toBeFocused();
});

test("hints deepen, outlast a reload, and are counted as the command counts them", async ({
  player,
}) => {
  await player.open(challenge("24 24 3 3 8 8"));
  const hints = [
    /still be won.*through a fraction, and ends by dividing/,
    /make 8 and 1\/3/,
    /Next move: 8 ÷ 3/,
    /Solution/,
    /Solution/,
  ];
  for (const hint of hints) {
    await player.press("Hint");
    await player.idle();
    await expect(player.message).toHaveText(hint);
    if (hint === hints[1]) await player.reload();
  }
  await player.enter("3 + 3");
  await player.press("Hint");
  await expect(player.spoken).toHaveText("It cannot be won from here. Undo your last move.");
  await player.stop();
  const [theirs] = jsonLines(
    fourfold("24 play --numbers 3,3,8,8 --json", `${"hint\n".repeat(5)}3+3\nhint\nskip\n`),
  );
  expect(await player.records()).toMatchObject([{ hints: theirs.hints }]);
});

test("code hints count the secrets, find a contradiction, deduce and give a guess", async ({
  player,
}) => {
  await player.open(challenge("bulls 5831"));
  await player.guess("1234", "1243");
  for (const hint of [
    /\d+ secrets still fit/,
    /contradicts turn 1/,
    /nothing in the right place/,
    /guess is \d{4}/,
  ]) {
    await player.press("Hint");
    await expect(player.message).toHaveText(hint);
  }
});

test("a hint that keeps the player waiting can be cancelled, and costs nothing", async ({
  player,
  context,
}) => {
  // The worker never answers, so the hint is sure to be slow.
  await context.route("**/worker-*.js", (route) =>
    route.fulfill({ contentType: "text/javascript" }),
  );
  await player.open(challenge("bulls 5831"));
  await player.press("Hint");
  await player.button("Cancel").tap();
  await expect(player.button("Hint")).toBeVisible();
  await player.guess("5831");
  await expect(player.verdict).toContainText("no hints");
});

test("a sprint deals on after each round, and ends with the clock", async ({ player, page }) => {
  await page.clock.install();
  await player.open("24?seed=7&sprint");
  await expect(page.locator(".briefing")).toContainText("as many as you can in three minutes");
  await page.clock.fastForward("05:00");
  await player.button("Start").tap();
  await expect(player.tiles).toHaveText(["5", "8", "7", "4"]);
  await player.enter("5 + 8 + 7 + 4");
  await expect(page.locator(".sprint")).toContainText("1 solved");
  await expect(player.tiles).toHaveCount(4);
  await player.button("Skip").tap();
  await player.idle();
  await page.clock.fastForward("01:00");
  await player.reload();
  await expect(page.getByRole("timer")).toHaveText(/^(2:00|[01]:\d\d)$/);
  await page.clock.fastForward("02:00");
  await expect(player.verdict).toContainText("Time’s up1 solved in 3:00, 1 skip, no hints");
  expect(await player.records()).toMatchObject([{ won: true }, { won: false }]);
  await expect(page.getByRole("region", { name: "Sprints" })).toContainText("24: 1 solved Best");
});

test("a sprint's clock stops while the page is hidden", async ({ player, page }) => {
  const hide = (hidden: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await page.clock.install();
  await player.startSprint("24?sprint");
  await page.clock.fastForward("01:00");
  await hide(true);
  await page.clock.fastForward("10:00");
  await hide(false);
  await expect(page.getByRole("timer")).toHaveText(/^1:[345]\d$/);
});

test("Countdown says what Declare is worth, in a sprint and on the last tile", async ({
  player,
}) => {
  await player.startSprint("countdown?sprint&cards=3&max=2&target=5");
  await player.enter("1 + 2");
  await expect(player.message).toHaveText("Declare 3 for 7 points, or try for more.");
  await player.enter("* 2");
  await expect(player.message).toContainText("Declare 6 for 7 points, or undo");
});

test("the classic game draws exact fractions", async ({ player, page }) => {
  await player.open("classic?numbers=8,3,9,1");
  await player.enter("/ * *");
  await player.press("Check");
  await expect(page.locator(".steps li").nth(1)).toHaveText("8 over 3 × 9 = 24");
});

test("levels and modes are chosen in play, and the game left behind waits", async ({
  player,
  page,
}) => {
  await player.open("24");
  await page.keyboard.type("a+b");
  await page.getByRole("button", { name: "Mode" }).tap();
  await page.getByRole("link", { name: "Expert" }).tap();
  await expect(player.tiles).toHaveCount(4);
  const numbers = await player.tiles.allTextContents();
  expect(JSON.parse(fourfold(["24", "rate", ...numbers, "--json"])).level).toBe("expert");
  await page.getByRole("link", { name: "Home" }).tap();
  await page.getByRole("link", { name: "Continue 24" }).tap();
  await expect(player.tiles).toHaveCount(3);
});

test.describe("at midnight", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("a daily keeps the local date on which it began", async ({ player, page }) => {
    await page.clock.install({ time: new Date("2027-01-02T23:00+13:00") });
    await player.open("bulls?daily");
    await player.guess("0123");
    await page.clock.setSystemTime(new Date("2027-01-03T00:10+13:00"));
    await player.reload();
    await expect(player.guesses).toHaveCount(1);
    await player.stop();
    expect(await player.records()).toMatchObject([{ daily: "2027-01-02" }]);
    await player.open("bulls?daily");
    expect(page.url()).toContain("daily=2027-01-03");
    await expect(player.guesses).toHaveCount(0);
  });

  test("a daily with no move yet can still be reached, and keeps the streak", async ({
    player,
    page,
  }) => {
    await page.clock.install({ time: new Date("2027-01-01T23:55+13:00") });
    await player.open("bulls?daily");
    await page.clock.setSystemTime(new Date("2027-01-02T00:01+13:00"));
    await player.open("");
    await page.getByRole("link", { name: "Continue Bulls and Cows · Fri 1 Jan" }).tap();
    await expect(player.button("Mark")).toBeVisible();
    await player.guess("5371");
    await player.go("");
    await expect(page.getByRole("img", { name: "streak of 1 day" })).toBeVisible();
  });

  test("a daily that is begun a day late counts as a game only", async ({ player, page }) => {
    await page.clock.install({ time: new Date("2027-01-02T09:00+13:00") });
    await player.open("bulls?daily=2027-01-01");
    await player.guess("5371");
    expect(await player.records()).toMatchObject([{ won: true, late: true }]);
    await expect(page.getByRole("region", { name: "Bulls and Cows" })).not.toContainText("Daily");
  });
});
