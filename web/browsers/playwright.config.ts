import { defineConfig } from "@playwright/test";

/** Playwright only runs these tests. WebDriver drives the browsers. */
export default defineConfig({
  testDir: ".",
  outputDir: "../test-results",
  workers: 1,
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: 30_000 },
});
