/** A device keeps every key that it has held, and shows nothing stale from a seat. */

import { join } from "node:path";
import { audit } from "./audit";
import { home } from "./cli";
import { expect, type Player } from "./harness";
import { sees, test } from "./school";

const RACE = { kind: "race", game: "bulls", secret: "5831" };

const isSeated = (player: Player, name: string) =>
  expect(player.page.locator(".in-room h1")).toHaveText(name);

async function typeName(player: Player, name: string): Promise<void> {
  await player.page.getByLabel("Your name").fill(name);
  await player.button("Join").tap();
}

async function comeBack(player: Player, code: string, name: string): Promise<void> {
  await player.open("together");
  await player.page.getByRole("textbox", { name: "Code" }).fill(code);
  await typeName(player, name);
}

test("a name leads back to its seat, however it is spelt or was", async ({ school }) => {
  const { code, order } = await school.room(RACE);
  const zoe = await school.join(code, "Zoë Li");
  await comeBack(zoe, code, " ZOE\u0308   li\u200b");
  await isSeated(zoe, "Zoë Li");
  await zoe.page.goto("about:blank");
  await order("/players/1", "PATCH", { name: "Zoe L" });
  await comeBack(zoe, code, "zoë li");
  await isSeated(zoe, "Zoe L");

  await comeBack(zoe, code, "Zo");
  await expect(zoe.button("Join as someone new")).toBeVisible();
  await audit(zoe);
  await zoe.button("Carry on as Zoe L").tap();
  await isSeated(zoe, "Zoe L");
  expect(await order("", "GET")).toMatchObject({ players: 1 });
  await comeBack(zoe, code, "Max");
  await zoe.button("Join as someone new").tap();
  await isSeated(zoe, "Max");
});

test("a shared tablet keeps each pupil's seat and marks", async ({ school }) => {
  const { code, order } = await school.room(RACE);
  await order("/start");
  const tablet = await school.join(code, "Ann");
  await tablet.guess("0123");
  await expect(tablet.guesses).toHaveCount(1);
  await tablet.enter("4 5");
  await tablet.button("Ann").tap();
  await typeName(tablet, "Bob");
  await isSeated(tablet, "Bob");
  await tablet.enter("9");
  await order("/players/1", "PATCH", { name: "Anna" });

  const other = await tablet.newTab();
  await other.open(`room/${code}`);
  await expect(other.button("Carry on as Bob")).toBeVisible();
  await audit(other);
  await other.button("Carry on as Anna").tap();
  await expect(other.guesses).toHaveCount(1);
  await expect(other.page.locator(".draft .symbols")).toHaveText("45");
  await tablet.reload();
  await isSeated(tablet, "Bob");
});

test("keys outlast a server that was started on other data", async ({ school }) => {
  const { code, token } = await school.room(RACE);
  const ann = await school.join(code, "Ann");
  const host = await school.device();
  await host.open(`host/${code}`);
  await sees(host, "fourfold-server rooms");
  await host.open(`host/${code}/${token}`);
  await school.kill();
  await school.start(join(home(), "other"));
  for (const device of [host, ann]) await sees(device, "no room with that code");
  await sees(host, "fourfold-server rooms");
  await audit(host);
  await host.reload();

  await school.kill();
  await school.start();
  for (const device of [host, ann]) await device.button("Try again").tap();
  await sees(host, "1 player");
  await isSeated(ann, "Ann");
});

test("a refused key stays until it is forgotten", async ({ school }) => {
  const { code, order } = await school.room(RACE);
  const ann = await school.join(code, "Ann");
  await order("/players/1", "DELETE");
  await sees(ann, "no longer yours");
  await ann.reload();
  await ann.button("Join again").tap();
  await typeName(ann, "Ann");
  await isSeated(ann, "Ann");
  await ann.open(`room/${code}`);
  await ann.button("Ann (shut out)").tap();
  await ann.button("Forget it on this device").tap();
  await ann.button("Forget for good?").tap();
  await ann.page.getByRole("link", { name: code }).tap();
  await isSeated(ann, "Ann");
});

test("the tokens, marks and unsent move of the second format still open", async ({ school }) => {
  const { code, token: hostToken, order } = await school.room(RACE);
  const { token } = await school.api(`/${code}/players`, { body: { name: "Ann" } });
  await order("/start");
  const body = { id: "1", round: 1, rematches: 0, action: { move: "0123" } };
  const stored = {
    [`token:${code}:host`]: hostToken,
    [`token:${code}:player`]: token,
    [`seat:${code}:player`]: JSON.stringify({
      token,
      jotted: {},
      unsent: { body, notes: {}, notesId: "1 0 1" },
    }),
  };
  const tablet = await school.device();
  await tablet.open("");
  await tablet.page.evaluate((stored) => {
    for (const [key, text] of stored) localStorage.setItem(`fourfold:2:${key}`, text);
  }, Object.entries<string>(stored));
  await tablet.open(`room/${code}`);
  await expect(tablet.guesses).toHaveCount(1);
  await tablet.button("Ann").tap();
  await typeName(tablet, "Bob");
  await isSeated(tablet, "Bob");
  await comeBack(tablet, code, "ann");
  await expect(tablet.guesses).toHaveCount(1);
  await tablet.open(`host/${code}`);
  await sees(tablet, "0 of 2 finished");
});

test("a second tab follows the first, and a push costs no fetch", async ({ school }) => {
  const { code, order } = await school.room(RACE);
  await order("/start");
  const ann = await school.join(code, "Ann");
  const other = await ann.newTab();
  await other.open(`room/${code}`);
  await ann.guess("0123");
  await expect(other.guesses).toHaveCount(1);
  await other.guess("4567");
  await expect(ann.guesses).toHaveCount(2);
  await other.page.close();

  const fetched: string[] = [];
  ann.page.on("request", (request) => fetched.push(request.url()));
  const { token } = await school.api(`/${code}/players`, { body: { name: "Bob" } });
  await school.api(`/${code}/moves`, { token, body: { id: "1", round: 1, move: "5831" } });
  await expect(ann.page.getByRole("button", { name: /Your place: 2/ })).toBeVisible();
  expect(fetched).toEqual([]);
});

test("“It is not your turn” goes once it is", async ({ school }) => {
  const { code } = await school.room({ kind: "duel", game: "bulls" });
  const { token } = await school.api(`/${code}/players`, { body: { name: "Ann" } });
  await school.api(`/${code}/secret`, { token, body: { secret: "1234" } });
  const bob = await school.join(code, "Bob");
  await bob.page.getByLabel("Your secret").fill("5678");
  await bob.button("Set it").tap();
  await bob.guess("0123");
  await expect(bob.message).toContainText("not your turn");
  await school.api(`/${code}/moves`, { token, body: { id: "1", round: 1, move: "0123" } });
  await sees(bob, "Ann last tried");
  await expect(bob.message).not.toContainText("not your turn");
});

test("a form that was open before another tab took a seat offers that seat", async ({ school }) => {
  const { code } = await school.room(RACE);
  const first = await school.device();
  const second = await first.newTab();
  for (const tab of [first, second]) {
    await tab.open(`room/${code}`);
    await expect(tab.page.getByLabel("Your name")).toBeVisible();
  }
  await typeName(first, "Ann");
  await isSeated(first, "Ann");
  await typeName(second, "Bob");
  await expect(second.button("Carry on as Ann")).toBeVisible();
});
