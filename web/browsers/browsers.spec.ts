/** What every browser must do, beyond all that Chromium is tested for. */

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { Key } from "selenium-webdriver";
import { home } from "../tests/cli";
import { Server } from "../tests/server";
import { BROWSERS, Browser } from "./driver";

const FILE = new URL("../../target/web-file/fourfold.html", import.meta.url).href;

function downloaded(): string | undefined {
  const names = readdirSync(home(), { recursive: true, encoding: "utf8" });
  const name = names.find((name) => name.endsWith(".pdf"));
  return name && readFileSync(join(home(), name), "latin1");
}

for (const [name, kind] of Object.entries(BROWSERS)) {
  const test = base.extend<{ user: Browser; site: string }>({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern to find fixtures
    user: async ({}, use) => {
      const user = await Browser.start(kind);
      await use(user);
      const picture = await user.driver.takeScreenshot().finally(user.close);
      writeFileSync(join(home(), "last.png"), picture, "base64");
    },
    // biome-ignore lint/correctness/noEmptyPattern: as above
    site: async ({}, use) => {
      const server = new Server();
      await server.start();
      await use(`http://127.0.0.1:${server.port}/`);
      await server.kill();
    },
  });

  for (const place of ["a server", "a disk"]) {
    const address = (site: string, path: string) => `${place === "a disk" ? FILE : site}#/${path}`;

    test(`${name}, from ${place}: 24 is won across a reload`, async ({ user, site }) => {
      await user.open(address(site, "24?numbers=4,9,10,13"));
      await user.tap("Hint");
      await user.sees("can still be won");
      await user.tap("10", "minus", "4");
      await user.sees("6", ".tile[aria-pressed=true]");
      await user.driver.navigate().refresh();
      await user.tap("13", "minus", "9", "times", "6");
      await user.sees("Solved!");
    });

    test(`${name}, from ${place}: a code is found across a reload`, async ({ user, site }) => {
      await user.open(address(site, "bulls?secret=5831"));
      await user.tap("1", "2", "3", "4", "Guess");
      await user.sees(/1\s*2\s*3\s*4/, ".guesses li:not(.draft)");
      await user.driver.navigate().refresh();
      await user.sees(/1\s*2\s*3\s*4/, ".guesses li:not(.draft)");
      await user.type(`5831${Key.ENTER}`);
      await user.sees(/1234.*5831/s, ".review");
    });

    test(`${name}, from ${place}: a worksheet is downloaded`, async ({ user, site }) => {
      await user.open(address(site, "worksheets"));
      await user.tap("Download the PDF");
      await expect.poll(downloaded).toMatch(/^%PDF.*%%EOF\s*$/s);
    });
  }

  test(`${name}: a room is joined and won`, async ({ user, site }) => {
    const post = (path: string, body: object, token = "") =>
      fetch(`${site}api/rooms${path}`, {
        method: "POST",
        headers: { "content-type": "application/json", authorization: `Bearer ${token}` },
        body: JSON.stringify(body),
      }).then((response) => response.json());
    const { code, token } = await post("", { kind: "race", game: "hilo", secret: 7 });
    await user.open(`${site}#/room/${code}`);
    await user.fill("Your name", "Zoë");
    await user.tap("Join");
    await user.sees("Zoë", ".in-room h1");
    await post(`/${code}/start`, {}, token);
    await user.tap("7", "Guess");
    await user.sees("1 solved");
  });
}
