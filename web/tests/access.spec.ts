/** Every screen, audited. */

import { audit } from "./audit";
import { challenge } from "./challenge";
import { expect, type Player, test } from "./harness";

/** Each visits some screens, and calls `check` on every state worth checking. */
const TOURS: Record<string, (player: Player, check: () => Promise<void>) => Promise<void>> = {
  async "tile games"(player, check) {
    await player.open(challenge("countdown 952 25 50 75 100 3 6"));
    await player.enter("100 * 75 * 50 * 25 * 6 * 3");
    await player.press("Hint");
    await check();
    await player.stop();
    await check();
    await player.open("24?seed=7&sprint");
    await check();
    await player.press("Start");
    await expect(player.tiles).toHaveCount(4);
    await player.enter("5 / 7 *");
    await check();
    await player.page.getByRole("button", { name: "Mode" }).click();
    await check();
    await player.page.getByText("Young players and other editions").press("Enter");
    await player.button("Times tables").press("Enter");
    await player.page.getByLabel("7 times table").press("Space");
    await check();
    await player.open("countdown?cards=8");
    await check();
    await player.button("Settings").click();
    await check();
    await player.open("classic");
    await player.enter("+");
    await check();
  },
  async "code games"(player, check) {
    await player.open(challenge("bulls 5831"));
    await player.guess(...Array(12).fill("1234"), "1123");
    await check();
    await player.button("How to play").click();
    await check();
    await player.open(challenge("mastermind 3632"));
    await player.guess("1122", "3456");
    await player.page.keyboard.type("m133m3");
    await check();
    await player.guess("632");
    await check();
    await player.button("Share").click();
    await check();
    for (const address of ["mastermind?length=5&symbols=8", "bulls?length=10", "hilo"]) {
      await player.open(address);
      await player.guess("1234567890");
      await check();
    }
    for (const address of ["stats", "games/1", ""]) {
      await player.open(address);
      await check();
    }
  },
  async clues(player, check) {
    for (const address of ["bulls-clues?seed=1&length=5", "mastermind-clues?seed=2&level=expert"]) {
      await player.open(address);
      await player.page.keyboard.type("m12m3");
      await player.press("Hint");
      await check();
    }
    await player.stop();
    await check();
    await player.open("starter/bulls-clues?seed=1");
    await check();
  },
  async tools(player, check) {
    const { page } = player;
    await player.open("solver");
    await page.getByRole("textbox", { name: "Numbers" }).fill("1 5 5 5");
    await player.button("Solve").click();
    await check();
    await player.open("solver/codes");
    await player.button("Play this guess").click();
    await check();
    await player.open("worksheets");
    await page.getByText("Younger classes").click();
    await check();
    await player.open("dailies");
    await check();
    await player.open("challenge/1-damaged");
    await check();
  },
};

for (const [look, options] of Object.entries({
  "a light phone": { colorScheme: "light" },
  "a dark desktop": {
    colorScheme: "dark",
    viewport: { width: 1280, height: 720 },
    hasTouch: false,
  },
} as const)) {
  test.describe(`on ${look}`, () => {
    test.use(options);
    for (const [name, tour] of Object.entries(TOURS)) {
      test(name, ({ player }) => tour(player, () => audit(player)));
    }
  });
}

test("nothing moves for someone who asks for reduced motion", async ({ player, page }) => {
  await player.open("24");
  await expect(player.tiles.first()).toHaveCSS("animation-name", "none");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect(player.tiles.first()).toHaveCSS("animation-name", "pop");
});

test("at 320 px a long total stays on one line", async ({ player, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.open("stats");
  const game = { v: 1, game: "countdown", ended_ms: 1, duration_ms: 1, won: true, hints: 0 };
  await player.import(JSON.stringify({ ...game, points: 1_234_567 }));
  const lines = await page.getByText("1,234,567", { exact: true }).evaluate((figure) => {
    const range = document.createRange();
    range.selectNode(figure.firstChild as Node);
    return range.getClientRects().length;
  });
  expect(lines).toBe(1);
  await audit(player);
});

test("on a phone's side, a result has the whole height", async ({ player, page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await player.open("24");
  await player.stop();
  expect((await page.locator(".debrief").boundingBox())?.height).toBeGreaterThan(280);
  await audit(player);
});
