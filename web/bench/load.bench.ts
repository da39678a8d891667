/** Prints the time from navigation to the first tile, on a slow phone with a cold cache. */

import type { Browser } from "@playwright/test";
import { test } from "../tests/school";

const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const SLOWDOWN = 4;
const VISITS = 5;

/** Runs in the page, and logs when the first tile is drawn and what had been fetched by then. */
function reportFirstTile(): void {
  const observer = new MutationObserver(() => {
    if (!document.querySelector(".tile")) return;
    observer.disconnect();
    requestAnimationFrame(() => {
      const files = performance
        .getEntries()
        .filter((it) => it instanceof PerformanceResourceTiming);
      const bytes = files.reduce((sum, file) => sum + file.transferSize, 0);
      console.debug(JSON.stringify({ ms: performance.now(), bytes }));
    });
  });
  observer.observe(document, { subtree: true, childList: true });
}

async function visit(browser: Browser, site: string): Promise<{ ms: number; bytes: number }> {
  const context = await browser.newContext({ serviceWorkers: "allow" });
  const page = await context.newPage();
  const tools = await context.newCDPSession(page);
  await tools.send("Network.enable");
  await tools.send("Network.emulateNetworkConditions", NETWORK);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.addInitScript(reportFirstTile);
  const [report] = await Promise.all([
    page.waitForEvent("console", (message) => message.type() === "debug"),
    page.goto(`${site}#/24`),
  ]);
  await context.close();
  return JSON.parse(report.text());
}

test("the first tile", async ({ school, browser }) => {
  // Browsers take Brotli and run a service worker only on HTTPS, for which localhost stands in.
  const sites = { "plain HTTP": school.site, localhost: `http://127.0.0.1:${school.port}/` };
  for (const [name, site] of Object.entries(sites)) {
    // The server compresses each file once, which is not what is measured.
    await (await school.device()).page.goto(site, { timeout: 0, waitUntil: "networkidle" });
    const visits = [];
    while (visits.length < VISITS) visits.push(await visit(browser, site));
    const { ms = 0, bytes = 0 } = visits.sort((a, b) => a.ms - b.ms)[VISITS >> 1] ?? {};
    const [seconds, kib] = [(ms / 1000).toFixed(2), (bytes / 1024).toFixed(0)];
    console.log(
      `The first tile, on ${name}: ${seconds} s and ${kib} KiB (the median of ${VISITS})`,
    );
  }
});
