/** Prints the longest task on the page's main thread in each part of play, from Chromium's trace. */

import { challenge } from "../tests/challenge";
import { expect, type Player, test } from "../tests/harness";
import { tasksOf } from "./trace";

async function go(player: Player, address: string) {
  await player.go(address);
  await expect(player.page.locator(".round[data-over=false]")).toBeVisible();
}

async function hints(player: Player) {
  for (let grade = 0; grade < 3; grade++) {
    await player.press("Hint");
    await player.idle();
  }
}

const PARTS: Record<string, (player: Player) => Promise<void>> = {
  async "24"(player) {
    await go(player, challenge("24 24 2 4 8 10"));
    await hints(player);
    await player.enter("2 + 4 + 8 + 10");
  },
  async Countdown(player) {
    await go(player, "countdown?level=expert&seed=1");
    await hints(player);
    await player.page.keyboard.type("a+b+cuu");
    await player.stop();
  },
  async Classic(player) {
    await go(player, challenge("classic 9 9 9 3"));
    await player.enter("* - /");
    await player.press("Check");
  },
  async "Bulls and Cows, against the adversary"(player) {
    await go(player, "bulls?adversary");
    await player.guess("1234", "5678");
    await hints(player);
    await player.guess(...Array(38).fill("9012"));
  },
  async Mastermind(player) {
    await go(player, challenge("mastermind 3632"));
    await player.guess("1111", "2345");
    await hints(player);
    await player.guess("3632");
  },
};

test("the longest task", async ({ player, page }) => {
  await player.open("");
  for (const [name, part] of Object.entries(PARTS)) {
    const tasks = await tasksOf("CrRendererMain", page, async () => {
      await part(player);
      await expect(player.verdict).toBeVisible();
      await player.idle();
    });
    const longest = (time: "dur" | "tdur") =>
      (tasks.reduce((most, task) => Math.max(most, task[time] ?? 0), 0) / 1000).toFixed(0);
    console.log(`${name}: ${longest("dur")} ms (${longest("tdur")} ms of processor time)`);
    await page.getByRole("link", { name: "Home" }).click();
  }
});
