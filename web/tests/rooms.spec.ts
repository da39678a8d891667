/** Each kind of room, through reloads, a cut network and a killed server. */

import { audit } from "./audit";
import { test as alone, expect, type Player } from "./harness";
import { type School, sees, test } from "./school";

/** Makes each step of a game of 24, and waits for its answer. */
async function steps(player: Player, ...steps: string[]): Promise<void> {
  for (const step of steps) {
    await player.enter(step);
    await player.idle();
  }
}

async function guess(player: Player, code: string): Promise<void> {
  await player.guess(code);
  await player.idle();
}

async function crash(school: School, watcher: Player): Promise<void> {
  await school.kill();
  await sees(watcher, "Reconnecting");
  await school.start();
  await expect(watcher.notice).toHaveCount(0);
}

async function confirm(host: Player, button: string, question: string): Promise<void> {
  await host.button(button).click();
  await host.button(question).click();
}

async function setSecret(player: Player, secret: string): Promise<void> {
  await player.page.getByLabel("Your secret").fill(secret);
  await player.button("Set it").tap();
}

async function pass(player: Player, to: string): Promise<void> {
  await player.button(`Pass to ${to}`).tap();
  await expect(player.page.locator(".in-room h1")).toHaveText(to);
}

test("a race", async ({ school }) => {
  const { host, code } = await school.host({ kind: "race", rounds: 2, seed: 7 });
  const bob = await school.join(code, "<b>Bob</b>");
  const ann = await school.device();
  await ann.open("together");
  await ann.page.getByRole("textbox", { name: "Code" }).fill(` ${code.toLowerCase()}\u200f`);
  await ann.page.getByLabel("Your name").fill("<B>bob</B>");
  await ann.button("Join").tap();
  await sees(ann, "has that name");
  await audit(ann);
  await ann.page.getByLabel("Your name").fill("Ann");
  await ann.button("Join").tap();
  await sees(host, "2 players");
  await sees(bob, "Ann");
  await Promise.all([audit(host), audit(bob)]);

  await host.button("Start").click();
  await steps(ann, "5 + 8");
  await ann.reload();
  await expect(ann.tiles).toHaveCount(3);
  await ann.page.context().setOffline(true);
  await ann.enter("+ 7");
  await sees(ann, "Reconnecting");
  await ann.page.context().setOffline(false);
  await expect(ann.tiles).toHaveCount(2);
  await crash(school, host);
  await steps(ann, "+ 4");
  await sees(ann, "2 of 2");
  await expect(host.page.locator(".standings li").first()).toHaveText("1Ann1 solved");
  await expect(bob.page.getByRole("button", { name: /Your place: 2/ })).toBeVisible();
  await host.reload();
  await Promise.all([audit(host), audit(ann)]);

  for (const player of [ann, bob, bob]) {
    await player.stop();
    await player.idle();
  }
  await sees(host, "That is the end");
  await bob.page.getByText("Puzzle 1: not solved").tap();
  await expect(bob.page.locator(".debrief").first()).toContainText("24");
  await Promise.all([audit(host), audit(bob)]);
  await host.follow("Results");
  await expect(host.page.getByRole("row", { name: /^Ann 1 of 2/ })).toBeVisible();
  await audit(host);
  expect(`${await host.download("Download as CSV")}`).toContain(
    '\n"<b>Bob</b>",0,"","not solved",',
  );
  await host.follow("The room");
  await host.button("Manage").click();
  await confirm(host, "Rematch", "Wipe the results?");
  await sees(ann, "The host will start soon");
});

test("homework, with a seat handed to a new device", async ({ school }) => {
  const due_ms = Date.now() + 3 * 86_400_000;
  const phone = { width: 360, height: 640 };
  const { host, code } = await school.host({ kind: "race", game: "bulls", due_ms }, phone);
  const ann = await school.join(code, "Ann");
  await expect(ann.button("Hint")).toHaveCount(0);
  // The move is counted, but its answer is lost.
  const loseAnswer = async () => {
    await ann.page.route("**/moves", async (route) => {
      await route.fetch({ url: route.request().url().replace("classroom.test", "127.0.0.1") });
      await route.abort();
    });
    await Promise.all([ann.page.waitForEvent("requestfailed"), ann.guess("0123")]);
    await ann.page.goto("about:blank");
    await ann.page.unrouteAll({ behavior: "ignoreErrors" });
  };
  await loseAnswer();
  await crash(school, host);
  await ann.open(`room/${code}`);
  await expect(ann.guesses).toHaveCount(1);
  await Promise.all([audit(host), audit(ann)]);

  await host.page.goto(`${school.site}#/host/${code}/damaged`);
  await sees(host, "This link does not work");
  await host.open(`host/${code}`);
  await host.button("Manage").click();
  await host.page.getByLabel("Allow hints").click();
  await ann.press("Hint");
  await expect(ann.message).toHaveAttribute("data-kind", "hint");
  await host.page.locator("summary", { hasText: "Ann" }).click();
  await host.page.getByLabel("Name").fill("Anna");
  await host.button("Rename").click();
  await sees(ann, "Anna");
  await confirm(host, "Move to a new device", "Shut out the old one?");
  const link = await host.page.getByLabel("Open this on the new device").inputValue();
  await audit(host);
  await sees(ann, "You are out of this room");
  await audit(ann);
  const tablet = await school.device({ width: 1920, height: 1080 });
  await tablet.page.goto(link);
  await expect(tablet.guesses).toHaveCount(1);
  expect(tablet.page.url()).toBe(`${school.site}#/room/${code}`);
  await audit(tablet);
  await tablet.button("Anna").click();
  await tablet.page.getByLabel("Your name").fill("Her brother");
  await audit(tablet);
  await tablet.button("Join").click();
  await expect(tablet.button("Her brother")).toBeVisible();
  await expect(tablet.guesses).toHaveCount(0);
  await confirm(host, "Delete the room", "Delete for good?");
  await sees(tablet, "no room with that code");
  await sees(host, "New set");
});

test("a class", async ({ school }) => {
  const { host, code } = await school.host({ kind: "class", seed: 7, seconds: 900 });
  const names = ["Ann", "Bob", "Cy"];
  const [ann, bob, cy] = await Promise.all(names.map((name) => school.join(code, name)));
  if (!ann || !bob || !cy) throw new Error("three have joined");
  await host.button("Start").click();
  await steps(ann, "5 + 8", "+ 7", "+ 4");
  await sees(host, "1 of 3 finished");
  await Promise.all([audit(host), audit(ann)]);
  await crash(school, bob);
  await steps(bob, "5 + 7", "8 / 4", "* 12");
  await cy.page.context().setOffline(true);

  await host.button("Show a solution").click();
  await host.idle();
  await host.reload();
  await expect(host.page.locator(".way")).toContainText(/Ann|Bob/);
  const first = await host.page.locator(".way").innerText();
  await audit(host);
  await host.button("Show another (1)").click();
  await expect(host.page.locator(".way")).toContainText(first.includes("Ann") ? "Bob" : "Ann");
  await host.button("Next puzzle").click();
  await cy.page.context().setOffline(false);
  for (const player of [host, ann, cy]) await sees(player, "2 of 5");
});

test("a duel, drawn with the last guess", async ({ school }) => {
  const ann = await school.device();
  await ann.open("together");
  await ann.button("Start a duel").click();
  await ann.page.getByRole("heading", { name: /^Join room/ }).waitFor();
  await ann.page.getByLabel("Your name").fill("Ann");
  await ann.button("Join").click();
  const code = await ann.page.locator(".room-code").innerText();
  await audit(ann);
  await setSecret(ann, "1123");
  await sees(ann, "The digit 1 is repeated");
  await setSecret(ann, "1234");
  const bob = await school.join(code, "Bob");
  await setSecret(bob, "5678");
  await sees(bob, "Ann to guess");
  await guess(ann, "5679");
  await bob.reload();
  await guess(bob, "1235");
  await crash(school, ann);
  await bob.page.context().setOffline(true);
  await guess(ann, "5678");
  await bob.page.context().setOffline(false);
  await sees(bob, "Bob has one last guess");
  await audit(bob);
  await guess(bob, "1234");
  for (const player of [ann, bob]) {
    await sees(player, "It is a draw");
    await expect(player.page.locator(".debrief").first()).toContainText("Secrets left");
  }
  await audit(ann);

  await expect(bob.button("Rematch")).toHaveCount(0);
  await ann.button("Rematch").tap();
  await sees(bob, "A new duel");
  await audit(bob);
  await setSecret(bob, "1234");
  await setSecret(ann, "5678");
  await sees(ann, "Bob to guess");
  await ann.open(`host/${code}`);
  await ann.button("Manage").tap();
  await confirm(ann, "End now", "End for all?");
  for (const player of [ann, bob]) await sees(player, "ended before it was decided");
  await Promise.all([audit(ann), audit(bob)]);
  await ann.button("Rematch").tap();
  await sees(bob, "Set a secret for Ann");
});

test("a lone finisher's race stays open for the next to join", async ({ school }) => {
  const { host, code } = await school.host({ kind: "race", game: "bulls", secret: "5831" });
  await host.button("Start").click();
  const ann = await school.join(code, "Ann");
  await guess(ann, "5831");
  await sees(ann, "Nobody else has joined yet");
  await expect(ann.page.locator(".room-code")).toHaveText(code);
  await audit(ann);
  const bob = await school.join(code, "Bob");
  await sees(ann, "Others may still be playing");
  await guess(bob, "5831");
  await sees(ann, "That is the end");
});

test("a refused rename says why beside the name", async ({ school }) => {
  const { host, code } = await school.host({ kind: "race" }, { width: 360, height: 400 });
  for (const name of ["Ann", "Bob"]) await school.join(code, name);
  await host.button("Manage").click();
  const bob = host.page.locator("details", { hasText: "Bob" });
  await bob.locator("summary").click();
  await bob.getByLabel("Name").fill("ann");
  await bob.getByRole("button", { name: "Rename" }).click();
  await expect(bob.getByRole("alert")).toContainText("has that name");
  await expect(bob.getByRole("alert")).toBeInViewport({ ratio: 0.9 });
  await expect(host.page.locator("main .error", { hasText: "has that name" })).toHaveCount(1);
});

test("homework is due at the end of its day, unless it has a time", async ({ school }) => {
  const host = await school.device();
  const due = host.page.getByLabel("Due", { exact: true });
  const time = host.page.getByLabel("Time (optional)");
  const make = async (outcome: string | RegExp) => {
    await host.button("Make the room").click();
    await sees(host, outcome);
  };
  await host.open("teach");
  await host.button("New set").click();
  await host.follow("Assign");
  await host.page.getByRole("radio", { name: "In a room" }).check();
  await make("Choose the day");
  await due.fill("2020-01-01");
  await make("Due: That date and time have already passed.");
  await audit(host);
  await due.fill(new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10));
  await time.pressSequentially("09");
  await make("Fill in the whole time");
  await time.fill("09:30");
  await time.fill("");
  await make(/Due .*23:59/);
  await host.go("teach");
  await expect(host.link(/^My class/)).toHaveCount(1);
});

test("a race through a run of targets, in which the pupil gives each result", async ({
  school,
}) => {
  const plan = { numbers: "3,7,5", targets: "9..15", whole: true, entry: "results" };
  const { code, order } = await school.room({ kind: "race", game: "24", ...plan });
  const ann = await school.join(code, "Ann");
  await order("/start");
  await sees(ann, "1 of 3");
  await steps(ann, "3 - 7");
  await ann.button("7 − 3").press("Enter");
  await expect(ann.button("Check")).toBeVisible();
  await ann.page.keyboard.type("5\n");
  await expect(ann.message).toContainText("is not 5");
  await ann.page.keyboard.type("4\n");
  await expect(ann.tiles).toHaveText(["4", "5"]);
});

alone("a static site has no rooms, but has a duel on one device", async ({ player, page }) => {
  player.input = "touch";
  await player.open("room/BCDFGH");
  await sees(player, "this site has none");
  await player.open("");
  await expect(page.getByRole("link", { name: "Together" })).toHaveCount(0);
  await page.getByRole("link", { name: "Duel" }).first().tap();
  await setSecret(player, "1234");
  await pass(player, "Player 2");
  await setSecret(player, "5678");
  await pass(player, "Player 1");
  await guess(player, "5678");
  await audit(player);
  await player.reload();
  await pass(player, "Player 2");
  await guess(player, "1243");
  await sees(player, "Player 1 wins");
  await audit(player);
  await expect(player.button("Rematch")).toBeInViewport();
  await player.button("Rematch").tap();
  await sees(player, "Set a secret for Player 1");
});

alone("a duel on one device can be started again at any point", async ({ player, page }) => {
  const restart = async () => {
    await player.button("Start again").tap();
    await page.getByRole("dialog").getByRole("button", { name: "Start again" }).tap();
    await expect(page.getByLabel("Your secret")).toBeVisible();
  };
  await player.open("duel/bulls");
  await setSecret(player, "1234");
  await sees(player, "Your secret is set");
  await restart();
  await player.reload();
  await setSecret(player, "1235");
  await pass(player, "Player 2");
  await setSecret(player, "5678");
  await sees(player, "Player 2 to guess");
  await guess(player, "1234");
  await expect(player.guesses).toHaveCount(1);
  await restart();
});

alone("a starter shows cards and then solutions, with no players", async ({ player, page }) => {
  for (const [game, viewport] of [
    ["countdown", { width: 360, height: 640 }],
    ["24", { width: 1920, height: 1080 }],
  ] as const) {
    await page.setViewportSize(viewport);
    await player.open(`starter/${game}?seed=7`);
    await player.button("Show a solution").click();
    await expect(page.locator(".way :is(.step, strong)").first()).toBeVisible();
    await audit(player);
    await player.button("Next puzzle").click();
    await sees(player, "2 of 20");
    await player.reload();
    await sees(player, "2 of 20");
  }
});
