import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const BROWSERS = ["chromium", "chromium-browser", "google-chrome"];

function findChromium(names: string[]): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? paths.find(existsSync);
  if (found) return found;
  throw new Error(
    "The tests need Chromium. Install it (apt-get install chromium), or set CHROMIUM to its path.",
  );
}

const launching = (names: string[]) => ({
  executablePath: findChromium(names),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    // Under any name but localhost, plain HTTP is as limited as on a classroom's network.
    "--host-resolver-rules=MAP classroom.test 127.0.0.1",
    "--no-proxy-server",
  ],
});

/** Launch options for tests of what the headless shell lacks. */
export const fullBrowser = launching(BROWSERS);

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "dot",
  // Generous, so that a busy machine only makes the tests slower.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    actionTimeout: 30_000,
    serviceWorkers: "block",
    contextOptions: { reducedMotion: "reduce" },
    // The headless shell builds no browser window for each test, which saves a second of CPU a time.
    launchOptions: launching(["chromium-headless-shell", ...BROWSERS]),
  },
});
