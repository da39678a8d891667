import { defineConfig } from "@playwright/test";
import tests, { fullBrowser } from "../playwright.config";

export default defineConfig(tests, {
  testDir: ".",
  testMatch: "*.bench.ts",
  outputDir: "../test-results",
  workers: 1,
  use: { launchOptions: fullBrowser, contextOptions: { reducedMotion: "no-preference" } },
});
