/** Rooms on a school's network: plain HTTP/1.1, proxies, and a server with several addresses. */

import type { Request } from "@playwright/test";
import { audit } from "./audit";
import { expect, type Player } from "./harness";
import { sees, test } from "./school";

const RACE = { kind: "race", game: "24", seed: "7" };

const setHidden = ({ page }: Player, hidden: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

test("ten visible tabs follow their rooms, and the site still loads", async ({ school }) => {
  const first = await school.device();
  const rooms = await Promise.all(Array.from({ length: 7 }, () => school.room(RACE)));
  const tabs = [];
  for (const { code, token } of [...rooms, ...rooms.slice(0, 3)]) {
    const tab = await first.newTab();
    await tab.open(`host/${code}/${token}`);
    tabs.push(tab);
  }
  for (const { code } of rooms) await school.api(`/${code}/players`, { body: { name: "Ann" } });
  for (const tab of tabs) await sees(tab, "Ann");
  await first.open("24");
  await expect(first.tiles).toHaveCount(4);
});

test("behind a proxy that holds back the stream, a pupil polls", async ({ school }) => {
  const { code, order } = await school.room(RACE);
  const ann = await school.device();
  await ann.page.route("**/events", () => {});
  await ann.open(`room/${code}`);
  await ann.page.getByLabel("Your name").fill("Ann");
  await ann.button("Join").tap();
  await sees(ann, "The host will start soon");
  await order("/start");
  await expect(ann.tiles).toHaveCount(4);
  await expect(ann.notice).toHaveCount(0);

  await ann.page.route("**/api/**", (route) => route.fulfill({ status: 502, body: "<h1>" }));
  await ann.reload();
  await sees(ann, "The server cannot be reached");
  await ann.page.unroute("**/api/**");
  await expect(ann.tiles).toHaveCount(4);
});

test("a hidden homework tab asks nothing, and catches up when shown", async ({ school }) => {
  const { code, order } = await school.room({ ...RACE, due_ms: Date.now() + 86_400_000 });
  await order("/start");
  const ann = await school.join(code, "Ann");
  const isStream = (request: Request) => request.url().endsWith("/events");
  await ann.page.clock.install();
  await ann.page.goto("about:blank");
  await Promise.all([ann.page.waitForRequest(isStream), ann.open(`room/${code}`)]);
  await Promise.all([ann.page.waitForEvent("requestfailed", isStream), setHidden(ann, true)]);

  const asked: string[] = [];
  ann.page.on("request", (request) => asked.push(request.url()));
  await order("/players/1", "PATCH", { name: "Anna" });
  await ann.page.clock.fastForward("25:00:00");
  await ann.page.clock.runFor(5000);
  expect(asked).toEqual([]);
  await setHidden(ann, false);
  await sees(ann, "Anna");
});

test("an open homework tab keeps telling the server that it is there", async ({ school }) => {
  const { code, order } = await school.room({ ...RACE, due_ms: Date.now() + 86_400_000 });
  await order("/start");
  const ann = await school.join(code, "Ann");
  await ann.page.clock.install();
  await ann.page.goto("about:blank");
  await Promise.all([ann.page.waitForResponse("**/events"), ann.open(`room/${code}`)]);
  await order("/players/1", "PATCH", { name: "Anna" });
  await sees(ann, "Anna");
  // This is sooner than a quiet stream is given up, which would also fetch the room.
  await Promise.all([
    ann.page.waitForRequest((request) => request.url().endsWith(code)),
    ann.page.clock.fastForward(12_000),
  ]);
});

test("the host chooses the pupils' address, and copies it on plain HTTP", async ({ school }) => {
  const { code, token } = await school.room(RACE);
  const host = await school.device({ width: 1024, height: 768 });
  const { page } = host;
  const addresses: string[] = [];
  await page.route("**/api/address", (route) => route.fulfill({ json: { addresses } }));
  await host.open(`host/${code}/${token}`);
  const shown = page.locator(".invitation b");
  await expect(shown).toContainText("classroom.test");

  // They are only shown, and never visited.
  addresses.push("http://192.0.2.1:4173", "http://198.51.100.2:4173");
  await school.kill();
  await school.start();
  await expect(shown).toHaveText("192.0.2.1:4173");
  await page.getByLabel("try another address").selectOption({ index: 1 });
  await expect(shown).toHaveText("198.51.100.2:4173");
  await page.route("**/api/address", (route) => route.abort(), { times: 1 });
  await host.reload();
  await expect(shown).toHaveText("198.51.100.2:4173");
  await audit(host);

  await host.button("Manage").click();
  await page.getByText("Links").click();
  await page.getByRole("button", { name: "Copy" }).first().press("Enter");
  await sees(host, "Copied");
  await host.go("together");
  const field = page.getByRole("textbox", { name: "Code" });
  await field.press("ControlOrMeta+v");
  await expect(field).toHaveValue(`http://198.51.100.2:4173/#/room/${code}`);
});

test("the core and the catalogue come beside the script, and only once", async ({ school }) => {
  const { page, site, tiles } = await school.device();
  const asked: string[] = [];
  page.context().on("request", (request) => asked.push(request.url()));
  await page.goto(`${site}#/24`);
  await expect(tiles).toHaveCount(4);
  const initiators = await page.evaluate(() =>
    (performance.getEntriesByType("resource") as PerformanceResourceTiming[])
      .filter(({ name }) => /core_bg|catalogue/.test(name))
      .map(({ initiatorType }) => initiatorType),
  );
  expect(initiators).toEqual(["link", "link"]);
  expect(asked.filter((url) => url.endsWith(".wasm"))).toHaveLength(1);
});

test("keys typed while a move is on its way are played after it", async ({ school }) => {
  const puzzle = { game: "countdown", numbers: "100,5,50,2,7,1", target: 503 };
  const { code, order } = await school.room({ kind: "race", ...puzzle });
  await order("/start");
  const { page, tiles } = await school.join(code, "Ann");
  await expect(tiles).toHaveCount(6);
  let release = () => {};
  const typed = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/moves", (route) => typed.then(() => route.continue()));
  await page.keyboard.type("100*52*7");
  release();
  await expect(page.locator(".log li")).toHaveText(["100 × 5 = 500", "2 × 7 = 14"]);
});
