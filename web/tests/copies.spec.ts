/** Copies on a disk, and browsers that are too old. */

import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as bare } from "@playwright/test";
import { home } from "./cli";
import { expectAppLicences, useFromDisk } from "./disk";
import { expect, test } from "./harness";

bare("the app in one file does everything from a disk", async ({ page }) => {
  const copy = join(home(), "Zoë's games.html");
  copyFileSync(new URL("../../target/web-file/fourfold.html", import.meta.url), copy);
  await useFromDisk(page, pathToFileURL(copy).href);
});

bare("the site's page, opened from a disk, says what to open", async ({ page }) => {
  await page.goto(new URL("../dist/index.html", import.meta.url).href);
  await expect(page.getByRole("alert")).toContainText("open fourfold.html");
});

test("the site has its licences", async ({ player, page }) => {
  await player.open("stats");
  await page.getByRole("link", { name: "Licences" }).click();
  await page.waitForURL(/licenses.txt/);
  expectAppLicences(await page.locator("body").innerText());
});

bare("the script that tells an old browser so has no syntax that it could not read", () => {
  const page = readFileSync(new URL("../dist/index.html", import.meta.url), "utf8");
  const script = page.match(/<script>(.*?)<\/script>/s)?.[1];
  expect(script).toContain("too-old");
  expect(script).not.toMatch(/=>|`|\?\.|\?\?|\b(let|const) |catch \{/);
});

for (const lack of [
  "delete window.WebAssembly",
  "WebAssembly.validate = () => false",
  "CSS.supports = () => false",
  "delete Array.prototype.toSorted",
]) {
  test(`a browser is told that it is too old after: ${lack}`, async ({ player, page }) => {
    await page.addInitScript(lack);
    await page.goto(player.site);
    await expect(page.getByRole("alert")).toContainText(/needs a newer browser.*Firefox 121/s);
  });
}
