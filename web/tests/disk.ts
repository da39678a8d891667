/** The app in one file, used as it would be from a memory stick. */

import { expect, type Page } from "@playwright/test";
import { Player } from "./harness";
import { expectMarks, handInOf, makeSet, paste, work } from "./teacher";

/** Plays, hints, solves, prints and sets homework, and fails on any request for another file. */
export async function useFromDisk(page: Page, url: string): Promise<void> {
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => {
    const isOwn = request.url().startsWith(url) || /^(blob|data):/.test(request.url());
    if (!isOwn) faults.push(request.url());
  });
  const player = new Player(page, url);
  await player.open("24?numbers=4,9,10,13");
  await player.press("Hint");
  await expect(player.message).toContainText("can still be won");
  await player.enter("10 - 4");
  await expect(player.tiles).toHaveCount(3);
  await player.reload();
  await player.enter("13 - 9 * 6");
  await expect(player.verdict).toContainText("Solved!");
  await player.button("Share").tap();
  await expect(page.getByLabel("Your result")).toHaveValue(/\nfourfold.html#\/challenge/);

  await player.open("solver");
  await page.getByRole("textbox", { name: "Numbers" }).fill("3 3 8 8");
  await page.keyboard.press("Enter");
  await expect(page.locator(".expression")).toHaveText(["8 ÷ (3 − 8 ÷ 3)"]);
  await player.open("worksheets");
  expect((await player.download("Download the PDF")).toString("latin1", 0, 4)).toBe("%PDF");
  await page.getByLabel("Title").fill("三年级");
  expect((await player.download("Download the PDF")).includes("DroidSans")).toBe(true);
  await makeSet(player, "Week 1", ["3 8"]);
  await player.follow("Assign");
  await player.button("Get the link").click();
  await expect(page.getByLabel("For the class")).toHaveValue(/^HOMEWORK-1-\w+$/);
  const code = await page.getByLabel("For the class").inputValue();
  await player.open("");
  await player.follow("Open homework");
  await page.getByLabel("Paste the code").fill(`For Monday: ${code.toLowerCase()}.`);
  await player.button("Open").click();
  await page.getByLabel("Your name").fill("Ann");
  await player.button("Start").click();
  await work(player, "3*8");
  await paste(player, await handInOf(player));
  await player.follow(/^The markbook/);
  await expectMarks(player, { Ann: "unaided" });
  expect(await player.records()).toMatchObject([{ game: "24", won: true, hints: 1 }]);
  const [licences] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Licences" }).click(),
  ]);
  expectAppLicences(`${Buffer.concat(await (await licences.createReadStream()).toArray())}`);
  await page.getByLabel("Language").selectOption("zh");
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  await player.open("worksheets");
  await expect(page.locator("h1")).toHaveText("练习卷");
  expect(faults).toEqual([]);
}

export function expectAppLicences(text: string): void {
  const parts = [
    "Noto Sans: Licensed under the Apache",
    "Droid Sans Fallback Full: Apache-2.0",
    "bricolage",
    "workbox-core",
    "serde_json v",
  ];
  for (const part of [...parts, "SIL OPEN FONT LICENSE"]) expect(text).toContain(part);
}
