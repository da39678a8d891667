/** Sharing, and links both sound and damaged. */

import { challenge } from "./challenge";
import { fourfold } from "./cli";
import { expect, test } from "./harness";

// Links like these have been sent to people. They must open in every release.
test("links of the first format still open", async ({ player, page }) => {
  await player.open("challenge/1-a0is4gj227h70p05u5h661fqc9k0");
  await expect(player.tiles).toHaveText(["3", "3", "8", "8"]);
  await player.open("challenge/1-un5fiusmkm61b0deio69nqm09r3uliqeqnvsimu2vvcklhfqr54dbv0");
  await expect(player.tiles).toHaveText(["25", "50", "75", "100", "3", "6"]);
  await expect(page.locator(".goal h2")).toHaveText("Make 952");
  await player.open("challenge/1-u9u9rmch23ual08lvrssen54v755pbo");
  await expect(page.locator(".digit")).toHaveText(["5", "9", "8", "2"]);
  await player.open("challenge/1-8eoi07h1oh674c4h2kj7100");
  await player.guess("5831");
  await expect(player.verdict).toContainText("Cracked!");
  await player.open("challenge/1-aapg2h9vq9p32du1dgm3plo");
  await player.guess("1111");
  await player.stop();
  await expect(page.getByText("A secret that fits").first()).toBeVisible();
});

test("a result gives nothing away, and its link carries the puzzle", async ({
  player,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.open("bulls?seed=1");
  await player.guess("1234", "7853");
  await player.button("Share").tap();
  await player.button("Copy result").tap();
  await expect(page.locator(".field", { hasText: "Copy result" })).toContainText("Copied.");
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(text).toMatch(
    /^Fourfold Bulls and Cows\nSolved in \d+:\d\d, 2 guesses, no hints\n○···\n●●●●\n\S+$/,
  );
  const link = text.split("\n").at(-1) as string;
  expect(link).toMatch(`${player.site}#/challenge/2-`);
  expect(link.split("#")[1]).not.toContain("7853");
  expect(fourfold(["open", link], "7853\n")).toContain("You beat the sender.");
  for (const end of [".", ")", "/"]) {
    await player.open(`${link.split("#/")[1]}${end}`);
    await expect(player.button("Mark")).toBeVisible();
  }
  await player.guess("1234", "5678", "7853");
  await expect(page.locator(".comparison")).toContainText(/The sender did better.*Guesses32/);
});

test("a challenge carries a whole run, and ends side by side", async ({ player, page }) => {
  await player.open("24?seed=7");
  await player.enter("5 + 8 + 7 + 4");
  await player.button("Next").tap();
  await expect(player.button("Hint")).toBeVisible();
  const second = await player.tiles.allTextContents();
  await player.stop();
  await player.button("Share").tap();
  await page.getByLabel("The last 2").check();
  const link = await page.getByLabel("a link to these 2 puzzles").inputValue();

  await player.open(link.split("#/")[1] as string);
  await expect(page.locator(".briefing")).toContainText("The sender’s result: 1 of 2 solved");
  await player.button("Start").tap();
  await expect(page.locator(".mode")).toContainText("1 of 2");
  await player.stop();
  await player.reload();
  await player.press("Next");
  await expect(player.tiles).toHaveText(second);
  await player.stop();
  await expect(page.locator(".comparison")).toContainText(/The sender did better.*Solved01/);
});

test("when the share sheet and the clipboard refuse, the text is selected", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    const refuse = () => Promise.reject(new DOMException("no", "NotAllowedError"));
    if (!isSecureContext) return;
    navigator.share = refuse;
    navigator.clipboard.writeText = refuse;
    document.execCommand = () => false;
  });
  await player.open("hilo?secret=5");
  await player.guess("5");
  await player.button("Share").tap();
  for (const [button, text] of [
    ["Send result", /#\/challenge/],
    ["Copy result", /^Fourfold/],
  ] as const) {
    await player.button(button).tap();
    await expect(page.locator(".field", { hasText: button })).toContainText("It is selected");
    expect(await page.evaluate(() => String(getSelection()))).toMatch(text);
  }
});

for (const asset of ["*.wasm", "catalogue-*"]) {
  test(`after ${asset} fails to load, Try again keeps the link`, async ({ player, page }) => {
    await page.context().route(`**/${asset}`, (route) => route.abort(), { times: 1 });
    await player.open(challenge("24 24 3 3 8 8"));
    await expect(page.locator("h1")).toHaveText("Fourfold could not start");
    await expect(page.getByRole("alert")).toContainText("It needs a connection");
    await player.button("Try again").tap();
    await expect(player.tiles).toHaveText(["3", "3", "8", "8"]);
  });
}

test("a bad link says what is wrong, and its text stays text", async ({ player, page }) => {
  const sound = challenge("bulls 5831");
  const markup = "<img src=x onerror=document.title='broken'>";
  const cases = [
    [sound.slice(0, -3), /damaged/],
    [sound.replace(/-./, (start) => (start === "-0" ? "-1" : "-0")), /damaged/],
    [sound.replace("/1-", "/3-"), /newer Fourfold/],
    ["challenge/", /damaged/],
    [`challenge/1-${markup}`, /damaged/],
    ["challenge/%E0%A4%A", /damaged/],
    [challenge("24 24 3 3 8"), /damaged/],
    [challenge("bulls 1123"), /digit 1 is repeated/],
    [challenge("bulls <b>1"), /'<' is an invalid character/],
    [challenge("classic 1 1 1 1"), /not a classic puzzle/],
    ["24?daily=2027-02-30", /real day/],
    ["24?seed=-1", /“seed”.*not a whole number/],
    ["24?colour=red", /no setting "colour"/],
    ["bulls?length=5&symbols=4", /“length”.*only 4 symbols/],
    [`24?level=${encodeURIComponent(markup)}`, /levels are easy/],
    ["constructor", /no such page/],
  ] as const;
  await player.open("");
  for (const [address, reason] of cases) {
    await player.go("solver");
    await expect(page.locator("main h1")).toHaveText("Solver");
    await player.go(address);
    await expect(page.locator(".problem p"), address).toHaveText(reason);
    await expect(page.locator("main :is(img, b)")).toHaveCount(0);
  }
  await page.getByRole("link", { name: "Go to the games" }).tap();
  await expect(page.getByRole("heading", { name: "Today" })).toBeVisible();
});
