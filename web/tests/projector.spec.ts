/** What a class sees on the big screen, which nobody is there to scroll. */

import type { Locator } from "@playwright/test";
import { audit } from "./audit";
import { test as alone, expect, type Player } from "./harness";
import { type School, test } from "./school";

const SMALL = { width: 1024, height: 768 };
const WIDE = { width: 1280, height: 720 };

/** The longest that a name can be. */
const fullName = (at: number) => `Maximiliana Wordsworth${`${at}`.padStart(2, "0")}`;

/** Seats pupils who have no browser. Each is a function that makes a move in the first round. */
async function seat(school: School, code: string, names: string[]) {
  const pupils = [];
  for (const name of names) {
    const { token } = await school.api(`/${code}/players`, { body: { name } });
    pupils.push((move: string) =>
      school.api(`/${code}/moves`, { token, body: { id: move, round: 1, move } }),
    );
  }
  return pupils;
}

const thirty = (school: School, code: string) =>
  seat(
    school,
    code,
    Array.from({ length: 30 }, (_, at) => fullName(at)),
  );

/** Runs in the page. Lists the text that is off the screen, cut short, covered or too small. */
function unreadable(parts: Element[]): string[] {
  return parts.flatMap((part) => {
    const range = document.createRange();
    range.selectNodeContents(part);
    const isSeen = [...range.getClientRects()].every(({ left, right, top, height }) =>
      [left + 1, right - 1].every((x) =>
        [0.3, 0.7].every((y) => part.contains(document.elementFromPoint(x, top + y * height))),
      ),
    );
    const size = Number.parseFloat(getComputedStyle(part).fontSize);
    return isSeen && size >= 13 ? [] : [`${part.textContent} (${size}px)`];
  });
}

async function expectReadable(host: Player, parts: Locator, count: number): Promise<void> {
  await expect(parts).toHaveCount(count);
  for (const size of [WIDE, SMALL]) {
    await host.page.setViewportSize(size);
    await expect.poll(() => parts.evaluateAll(unreadable)).toEqual([]);
    const overflow = () => document.documentElement.scrollHeight - innerHeight;
    expect(await host.page.evaluate(overflow)).toBe(0);
  }
}

test("thirty full names fit at every stage of a class", async ({ school }) => {
  const { host, code } = await school.host({ kind: "class", rounds: 1, seed: 7 }, SMALL);
  const pupils = await thirty(school, code);
  const names = host.page.locator(".people bdi");
  await expectReadable(host, names, 30);
  await host.button("Start").click();
  await expect(host.page.locator(".poster li")).toHaveCount(4);
  await expectReadable(host, names, 30);
  for (const move of pupils) await move("5+8+7+4");
  await expect(host.page.locator(".people")).toContainText("30 of 30 finished");
  await expectReadable(host, names, 30);
  await expectReadable(host, host.page.locator(".poster :is(h2, li > span)"), 5);
  await host.button("Show a solution").click();
  await expect(host.page.locator(".way")).toContainText(fullName(29));
  await expectReadable(host, host.page.locator(".way p > *"), 2);
  await host.button("Finish").click();
  await expect(host.page.locator(".podium bdi").first()).toBeVisible();
  await expect.poll(() => host.page.locator(".podium bdi").evaluateAll(unreadable)).toEqual([]);
});

test("a race shows its leaders with what broke each tie, and a larger one scrolls", async ({
  school,
}) => {
  const { host, code } = await school.host({ kind: "race", game: "bulls", secret: "5831" }, SMALL);
  const pupils = await thirty(school, code);
  const ann = await school.join(code, "Ann");
  await host.button("Start").click();
  await expect(ann.button("Guess")).toBeVisible();
  for (const [at, move] of pupils.entries()) {
    if (at > 0) await move("1234");
    await move("5831");
  }
  await ann.page.getByRole("button", { name: /Your place/ }).tap();
  await expect(ann.page.locator(".tie-break")).toHaveCount(30);
  for (const { page } of [host, ann]) {
    await expect(page.locator(".tie-break").first()).toContainText("1 guess");
    await expect(page.locator(".tie-break").last()).toContainText("2 guesses");
  }
  await expect(host.page.locator(".standings")).not.toContainText("Ann");
  await expect(host.page.locator(".names bdi")).toHaveCount(31);
  await Promise.all([audit(host), audit(ann)]);

  const more = Array.from({ length: 90 }, (_, at) => `Pupil ${at}`);
  await seat(school, code, more);
  const last = host.page.getByText("Pupil 89");
  await last.scrollIntoViewIfNeeded();
  await expect(last).toBeInViewport({ ratio: 1 });
  await expect(host.button("Manage")).toBeInViewport({ ratio: 1 });
});

test("reasoning goes beside the clues, a step at a time, and ends on the code", async ({
  school,
}) => {
  const { host, code } = await school.host(
    { kind: "class", game: "bulls-clues", seed: 1, level: "hard" },
    SMALL,
  );
  await thirty(school, code);
  await host.button("Start").click();
  const clues = host.page.locator(".clue-list .symbol");
  const steps = host.page.locator(".argument li");
  await expect(clues.first()).toBeVisible();
  const symbols = await clues.count();
  await expectReadable(host, host.page.locator(".people bdi"), 30);
  await host.button("Show a solution").click();
  await host.page.getByRole("button", { name: /^Next step/ }).click();
  await expect(steps).toHaveCount(2);
  await expectReadable(host, steps.last(), 1);
  await audit(host);
  await host.button("Skip to the end").click();
  await expect(steps.last()).toHaveText(/^So the code is \d{4}\.$/);
  expect(await steps.count()).toBeGreaterThan(12);
  await host.reload();
  await expectReadable(host, steps.last(), 1);
  await expectReadable(host, clues, symbols);
  await expect(host.page.locator("footer")).toHaveText("ManageResultsNext puzzle");
});

test("the clock closes a round and a race, and Results follows", async ({ school }) => {
  const lesson = await school.host({ kind: "class", seconds: 1 }, SMALL);
  const ann = await school.join(lesson.code, "Ann");
  await lesson.host.button("Start").click();
  for (const { page } of [lesson.host, ann])
    await expect(page.getByText("Time’s up")).toBeVisible();

  const { host, code } = await school.host({ kind: "race", game: "bulls", seconds: 6 });
  const [bob] = await seat(school, code, ["Bob"]);
  await Promise.all([host.page.waitForResponse("**/start"), host.button("Start").click()]);
  await bob?.("0123");
  await expect(host.page.locator(".headline")).toHaveText("Time’s up");
  await host.follow("Results");
  await host.page.getByRole("button", { name: /^failed/ }).click();
  await expect(host.page.getByRole("dialog")).toContainText(/unfinished.*0123/);
});

test("a latecomer has a way in, until the room is locked", async ({ school }) => {
  const { host, code } = await school.host({ kind: "class" }, WIDE);
  await host.button("Start").click();
  const wayIn = host.page.locator(".way-in");
  await expect(wayIn).toHaveText(`To join: classroom.test:${school.port}, Together, code ${code}`);
  await host.button("Show the QR code").click();
  await expect(host.page.getByRole("img", { name: "QR code" })).toBeInViewport({ ratio: 1 });
  await audit(host);
  await host.button("Close").click();
  const late = await school.join(code, "Late");
  await expect(late.tiles).toHaveCount(4);
  await host.button("Show a solution").click();
  await expect(late.page.getByRole("heading", { name: "This round is closed" })).toBeVisible();
  await host.button("Manage").click();
  await host.page.getByLabel("Lock the room").click();
  await expect(wayIn).toHaveText(`Room ${code} is locked.`);
});

test("Countdown goes by points, on the podium and in the markbook", async ({ school }) => {
  const fields = { game: "countdown", numbers: "25 50 75 100 3 6", target: 998 };
  const { host, code } = await school.host({ kind: "class", ...fields }, SMALL);
  const [ann] = await seat(school, code, ["Ann", "Bob"]);
  await host.button("Start").click();
  await expect(host.page.locator(".poster li")).toHaveCount(6);
  await ann?.("(6+3)*100+75+25");
  await host.button("Show a solution").click();
  await expect(host.page.locator(".way")).toContainText("The nearest is 99");
  await expectReadable(host, host.page.locator(".way strong"), 1);
  await host.button("Finish").click();
  await expect(host.page.locator(".podium li")).toHaveText(["Ann1 7 points"]);
  await expect(host.page.locator("main")).not.toContainText("Bob");
  await host.follow("Results");
  await expect(host.page.locator("tbody tr")).toContainText([
    "Ann7 points · 0 of 1",
    "Bob0 points · 0 of 1",
  ]);
});

alone("a starter's reasoning reaches the code on a phone", async ({ player, page }) => {
  await player.open("starter/bulls-clues?seed=1");
  await player.button("Show a solution").click();
  await player.button("Skip to the end").click();
  await expect(page.getByText(/^So the code is/)).toBeInViewport();
  await audit(player);
});

alone(
  "a starter shows its rule, keeps time, and works a solution step by step",
  async ({ player, page }) => {
    await page.clock.install();
    await page.setViewportSize(WIDE);
    await player.open("starter/24?numbers=1,2,3,4&ops=*");
    await expect(page.locator(".poster p")).toHaveText(/^×.*24/);
    await page.getByLabel("Timer").selectOption("1:00 each");
    await player.idle();
    await player.button("Pause").click();
    await expect(player.button("Go on")).toBeVisible();
    await page.clock.fastForward(120_000);
    await player.button("Go on").click();
    await expect(player.button("Pause")).toBeVisible();
    await expect(page.getByRole("timer")).toHaveText(/^[01]:\d\d$/);
    await expect(page.getByText("Time’s up")).toBeHidden();
    await page.clock.fastForward(61_000);
    await expect(page.getByText("Time’s up")).toBeVisible();
    await player.button("Show a solution").click();
    for (const steps of [1, 2]) {
      await expect(page.locator(".way .step")).toHaveCount(steps);
      await expect(page.locator(".way")).not.toContainText("24");
      await player.button("Next step").click();
    }
    await expectReadable(player, page.locator(".way :is(.step, strong), .poster > :is(h2, p)"), 6);
    await audit(player);
  },
);
