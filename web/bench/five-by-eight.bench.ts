/** Prints how long hints and reviews take in Mastermind with length 5 and 8 symbols. */

import tests from "../playwright.config";
import { fourfold } from "../tests/cli";
import { expect, type Player, test } from "../tests/harness";
import { tasksOf } from "./trace";

/** The slowest positions that we have found of each kind, and the guess to be advised there. */
const HINTS = [
  { secret: "36513", guesses: [], advice: "11234" },
  { secret: "22222", guesses: ["11111", "11111"], advice: "22345" },
  { secret: "22211", guesses: ["11123"], advice: "22345" },
  { secret: "12233", guesses: ["11122"], advice: "23412" },
  { secret: "86827", guesses: ["77777", "33333"], advice: "11247" },
  { secret: "22826", guesses: ["11112", "61812"], advice: "23864" },
  { secret: "11374", guesses: ["12345", "87843"], advice: "24376" },
  { secret: "11135", guesses: ["11234", "57873"], advice: "11356" },
  { secret: "23386", guesses: ["11234", "73886"], advice: "45682" },
];

/** Games that end in their secret: a good one, a careless one, and one symbol at a time. */
const REVIEWS = [
  "11234 56325 27463 34572 43862 62847",
  "11111 11122 12345 66778 87654 36513",
  "11111 22222 33333 44444 55555 66666 77777 87654 45678 58674",
].map((game) => ({ game, consistent: false }));
REVIEWS.push({ game: "11111 45678", consistent: true });

const open = (player: Player, secret: string, consistent = false) =>
  player.open(`mastermind?length=5&symbols=8&secret=${secret}&consistent=${consistent}`);

/** The seconds of processor time that each of the worker's tasks takes during `work`. */
async function workerTasks(player: Player, work: () => Promise<void>): Promise<number[]> {
  const tasks = await tasksOf("DedicatedWorker thread", player.page, work);
  return tasks.filter(({ name }) => name.endsWith("RunTask")).map(({ tdur = 0 }) => tdur / 1e6);
}

// The full browser is still starting seconds after its first page, which the clock would count.
test.use({ launchOptions: tests.use?.launchOptions });

for (const { secret, guesses, advice } of HINTS) {
  const name = `The slowest hint after [${guesses.join(" ")}], at ${secret}`;
  test(name, async ({ player }) => {
    await open(player, secret);
    await player.guess(...guesses);
    const tasks = await workerTasks(player, async () => {
      for (let grade = 0; grade < 4; grade++) {
        await player.press("Hint");
        await player.idle();
      }
    });
    await expect(player.message).toContainText(advice);
    console.log(`${name}: ${Math.max(...tasks).toFixed(2)} s of processor time`);
  });
}

/** Runs in the page, and gives the seconds from the next key until each selector is matched. */
function timesUntil(selectors: string[]): Promise<number[]> {
  let start = 0;
  addEventListener("keydown", () => (start = performance.now()), { once: true, capture: true });
  const time = (selector: string) =>
    new Promise<number>((resolve) =>
      new MutationObserver(() => {
        if (document.querySelector(selector)) resolve((performance.now() - start) / 1000);
      }).observe(document, { subtree: true, childList: true }),
    );
  return Promise.all(selectors.map(time));
}

for (const { game, consistent } of REVIEWS) {
  const flags = `--length 5 --symbols 8${consistent ? " --consistent" : ""}`;
  const name = `The review of ${game} under ${flags}`;
  test(name, async ({ player, page }) => {
    const [guesses, secret] = [game.split(" "), game.slice(-5)];
    const { turns } = JSON.parse(
      fourfold(`mastermind review ${flags} --secret ${secret} ${game} --json`),
    );
    await open(player, secret, consistent);
    await player.guess(...guesses.slice(0, -1));
    await player.enter([...secret].join(" "));
    const times = page.evaluate(timesUntil, [".review .turn", ".review + .small"]);
    const tasks = await workerTasks(player, async () => {
      await player.press("Guess");
      await times;
    });
    const [first, all] = (await times).map((seconds) => seconds.toFixed(2));
    const used = tasks.reduce((sum, seconds) => sum + seconds);

    const rows = page.locator(".review tr:has(.turn) td:last-child");
    await expect(rows).toHaveText(
      turns.map((turn: { loss: number; best_known: boolean; best_guess: string }) =>
        turn.loss === 0 || turn.best_known
          ? /Best/
          : new RegExp(`${Math.max(0.01, turn.loss).toFixed(2)} vs ${turn.best_guess}`),
      ),
    );
    console.log(
      `${name}: a row in ${first} s, and all in ${all} s (${used.toFixed(2)} s of processor time)`,
    );
  });
}
