/** How the app chooses its language, and what follows it. `tour.spec.ts` visits every screen. */

import { expect, type Player, test } from "./harness";
import { sees, test as together } from "./school";

const speaks = ({ page }: Player, tag: string) =>
  expect(page.locator("html")).toHaveAttribute("lang", tag);

const choose = ({ page }: Player, label: string) =>
  page.locator(".language select").selectOption({ label });

test.describe("in a Mexican browser", () => {
  test.use({ locale: "es-MX" });

  test("it speaks Spanish and loads no other, until one is chosen", async ({ player, page }) => {
    const fetched: string[] = [];
    page.on("request", (request) => fetched.push(...(request.url().match(/catalogue-../) ?? [])));
    await page.clock.setFixedTime(new Date(2027, 0, 4, 12));
    await player.open("");
    await sees(player, "Picas y famas");
    await sees(player, /lun.* 4 .*ene/);
    expect(fetched).toEqual(["catalogue-es"]);

    await choose(player, "中文");
    await sees(player, "24点");
    await sees(player, "1月4日");
    await player.reload();
    await speaks(player, "zh-Hans");
  });

  test("sums have its signs, and a comma can be typed", async ({ player, page }) => {
    await player.open("24?numbers=0.5,3&target=1.5&entry=results");
    await expect(player.tiles).toHaveText(["0,5", "3"]);
    await expect(page.locator(".operators button").last()).toHaveText(":");
    await page.keyboard.type("a*b1,5");
    await expect(page.locator(".asked")).toHaveText("0,5 × 3 = 1,5");
    await page.keyboard.press("Enter");
    await expect(player.verdict).toBeVisible();
  });
});

test("an address names a language, and the game goes on in it", async ({ player, page, site }) => {
  await player.open("bulls?lang=fr&secret=5831");
  await speaks(player, "fr");
  await player.guess("1234");
  await page.keyboard.type("h");
  await expect(player.message).toHaveAttribute("data-kind", "hint");

  await player.go("bulls?secret=5831&lang=EN");
  await expect(player.message).toContainText("secrets still fit");
  await expect(player.guesses).toHaveCount(1);
  expect(page.url()).toBe(`${site}#/bulls?secret=5831`);

  await page.goto(`${site}?lang=zh-CN#/stats`);
  await speaks(player, "zh-Hans");
  await player.open("24?lang=xx");
  await expect(player.tiles).toHaveCount(4);
  await speaks(player, "zh-Hans");
});

test("the Chinese font is fetched only for a sheet that needs it", async ({ player, page }) => {
  const fonts: string[] = [];
  page.on("request", (request) => request.url().endsWith(".ttf") && fonts.push(request.url()));
  await player.open("worksheets");
  expect((await player.download("Download the PDF")).includes("DroidSans")).toBe(false);
  expect(fonts).toEqual([]);

  await page.route("**/*.ttf", (route) => route.abort());
  await page.getByLabel("Title").fill("三年级");
  await sees(player, "could not be loaded");
  await page.unrouteAll();
  expect((await player.download("Download the PDF")).includes("DroidSans")).toBe(true);

  await choose(player, "Français");
  await expect(page.locator(".preview")).toContainText("Nom");
});

together("in one room, each pupil reads their own", async ({ school }) => {
  const { code, order } = await school.room({ game: "24", kind: "race", seed: 7 });
  const [ann, bob] = [await school.join(code, "Ann"), await school.device()];
  await bob.open(`room/${code}`);
  await choose(bob, "中文");
  await speaks(bob, "zh-Hans");
  await bob.page.getByRole("textbox").fill("小明");
  await bob.page.keyboard.press("Enter");
  await expect(bob.page.locator(".in-room h1")).toHaveText("小明");
  await order("", "PATCH", { hints: true });
  await order("/start");
  for (const [pupil, hint] of [
    [ann, /^[\w ,.]+$/],
    [bob, /^[^a-z]+。$/i],
  ] as const) {
    await expect(pupil.tiles).toHaveCount(4);
    await pupil.page.keyboard.type("h");
    await expect(pupil.message).toHaveAttribute("data-kind", "hint");
    await expect(pupil.message).toHaveText(hint);
  }
});
