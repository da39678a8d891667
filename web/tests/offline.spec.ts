import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { parse, type TextElement, Visitor } from "@fluent/syntax";
import { fullBrowser } from "../playwright.config";
import { readCatalogue } from "../scripts/catalogue";
import { LANGUAGE_FILES, TEACH_CACHE } from "../src/engine/caches";
import { home } from "./cli";
import { expect, Player, serve, test } from "./harness";

const dist = new URL("../dist", import.meta.url).pathname;

// The headless shell does not check whether an app can be installed.
test.use({ serviceWorkers: "allow", launchOptions: fullBrowser });

test("after one visit it installs, and plays with its server gone", async ({ page, context }) => {
  const server = await serve();
  const player = new Player(page, server.url);
  await player.open("");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const tools = await context.newCDPSession(page);
  const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
  // A test's browser profile is always a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  const cached = await page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(stores.map((store) => store.keys()))).flat().map(({ url }) => url);
  });
  expect(cached.join()).not.toContain("assets/teach");
  await player.open("worksheets");
  await player.download("Download the PDF");

  await server.close();
  await context.setOffline(true);
  await player.open("bulls?seed=1");
  await player.guess("1234", "7853");
  await expect(page.getByRole("table", { name: "Review" })).toContainText("1,260");
  await page.goto(`${server.url}?ref=school#/countdown?daily`);
  await expect(player.tiles).toHaveCount(6);
  await player.open("duel/bulls");
  await expect(page.getByLabel("Your secret")).toBeVisible();
  await player.open("worksheets");
  expect((await player.download("Download the PDF")).toString("latin1", 0, 4)).toBe("%PDF");
});

test("worksheets work offline if they were the first page visited", async ({ page, context }) => {
  const server = await serve();
  const player = new Player(page, server.url);
  // However quick the machine, the first page is drawn before the service worker arrives.
  await context.addInitScript(() => {
    const workers = navigator.serviceWorker;
    if (!workers) return;
    const register = workers.register.bind(workers);
    const released = new Promise((resolve) => addEventListener("register", resolve));
    workers.register = (url) => released.then(() => register(url));
  });
  await player.open("worksheets");
  await expect(page.getByRole("img", { name: "The first page" })).toBeVisible();
  await page.evaluate(() => dispatchEvent(new Event("register")));
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  const tools = await context.newCDPSession(page);
  await tools.send("Network.clearBrowserCache");
  await server.close();
  await context.setOffline(true);
  await player.open("worksheets");
  expect((await player.download("Download the PDF")).toString("latin1", 0, 4)).toBe("%PDF");
});

test("the oldest files of earlier releases leave the cache", async ({ player, page }) => {
  await player.open("");
  await page.evaluate(async (name) => {
    const cache = await caches.open(name);
    for (let at = 0; at < 40; at++) await cache.put(`assets/teach-old${at}.js`, new Response());
  }, TEACH_CACHE);
  await player.open("worksheets");
  const cached = () =>
    page.evaluate(
      async (name) => (await (await caches.open(name)).keys()).map(({ url }) => url).join(),
      TEACH_CACHE,
    );
  await expect.poll(cached).not.toContain("old15.js");
  expect(await cached()).toMatch(/old39\.js.*teach-catalogue/);
});

/** Makes the site a new release: every asset has another name, and the page another revision. */
function release(site: string) {
  const assets = readdirSync(join(site, "assets"));
  const renamed = (text: string) =>
    assets.reduce((text, name) => text.replaceAll(name, name.replace(".", "2.")), text);
  for (const name of ["index.html", "sw.js", ...assets.map((name) => `assets/${name}`)]) {
    const text = readFileSync(join(site, name), "latin1");
    const changed = name.endsWith(".wasm") ? text : renamed(text);
    rmSync(join(site, name));
    writeFileSync(
      join(site, renamed(name)),
      changed.replaceAll('revision:"', 'revision:"2'),
      "latin1",
    );
  }
}

test("after a new release, a first worksheet is made, and other tabs play on", async ({ page }) => {
  const site = join(home(), "site");
  cpSync(dist, site, { recursive: true });
  const server = await serve(site);
  const player = new Player(page, server.url);
  await player.open("");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const other = await player.newTab();
  await other.open("bulls?secret=5831");
  await other.guess("1234");
  await other.reload();

  release(site);
  await player.open("worksheets");
  expect((await player.download("Download the PDF")).toString("latin1", 0, 4)).toBe("%PDF");
  await other.guess("5831");
  await expect(other.page.getByRole("table", { name: "Review" })).toContainText("1234");
  await server.close();
});

test("a language works offline, and after a new release, and no other is fetched", async ({
  page,
  context,
}) => {
  const site = join(home(), "site");
  cpSync(dist, site, { recursive: true });
  const server = await serve(site);
  const player = new Player(page, server.url);
  const catalogues = () =>
    page.evaluate(async () => {
      const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      const all = (await Promise.all(stores.map((store) => store.keys()))).flat();
      return all.flatMap(({ url }) => url.match(/catalogue-.*/) ?? []);
    });
  await player.open("?lang=fr");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  expect(await catalogues()).toEqual([expect.stringMatching(/-fr-/)]);
  const [first = ""] = await catalogues();

  release(site);
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const newer = registration.installing ?? registration.waiting;
    const order = () => newer?.postMessage({ type: "SKIP_WAITING" });
    newer?.addEventListener("statechange", order);
    order();
  });
  await expect.poll(catalogues).toEqual([first.replace(".", "2.")]);

  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await server.close();
  await context.setOffline(true);
  await player.open("?lang=zh");
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await page.locator(".language select").selectOption("es");
  await expect(player.notice).toBeVisible();
  await expect(page.locator(".language select")).toHaveValue("fr");
});

test("play in any one language is within 650 KiB gzipped", () => {
  const files = readdirSync(dist, { recursive: true, encoding: "utf8" })
    .filter((name) => !name.startsWith("assets/teach") && name !== "licenses.txt")
    .map((name) => join(dist, name))
    .filter((path) => statSync(path).isFile());
  expect(files.filter((path) => path.endsWith(".wasm"))).toHaveLength(1);
  const size = (path: string) => gzipSync(readFileSync(path)).length;
  const language = Math.max(...files.filter((path) => LANGUAGE_FILES.test(path)).map(size));
  const rest = files.filter((path) => !LANGUAGE_FILES.test(path));
  const bytes = rest.reduce((sum, path) => sum + size(path), language);
  console.log(`Play needs ${(bytes / 1024).toFixed(1)} KiB gzipped.`);
  expect(bytes).toBeLessThanOrEqual(650 * 1024);
});

test("the module for play holds no sentence of the catalogue, and no Fluent", () => {
  const phrases: string[] = [];
  class Collector extends Visitor {
    visitTextElement({ value }: TextElement): void {
      // Shorter ones turn up in names and in messages for programmers.
      phrases.push(...value.split("\n").filter((line) => line.trim().split(" ").length >= 5));
    }
  }
  new Collector().visit(parse(readCatalogue("en"), { withSpans: false }));
  const module = readFileSync(new URL("../src/wasm/core_bg.wasm", import.meta.url));
  expect(phrases.length).toBeGreaterThan(100);
  expect([...phrases, "fluent-"].filter((phrase) => module.includes(phrase))).toEqual([]);
});
