/** The chart of a skill, the map of hands, and the hunt for other solutions. */

import { audit } from "./audit";
import { fourfold } from "./cli";
import { expect, test } from "./harness";

test("Stats charts an imported history, and a hand on its map is played", async ({
  player,
  page,
}) => {
  const games = [4, 5, 6, 7, 8].map((card, day) => ({
    v: 1,
    game: "24",
    ended_ms: new Date(2027, 0, 1 + day, 12).getTime(),
    duration_ms: 9000,
    won: true,
    hints: day === 0 ? 1 : 0,
    puzzle: { numbers: [card, 12, 12, card], target: 24, ops: "+-*/" },
    moves: [`12+12+${card}-${card}`],
  }));
  await player.open("stats");
  await player.import(games.map((game) => `${JSON.stringify(game)}\n`).join(""));
  await expect(page.getByRole("img", { name: /on Sun 3 Jan to \w+ on Tue 5 Jan/ })).toBeVisible();
  const map = page.getByRole("region", { name: "Every hand" });
  await expect(map).toContainText("5 of the 1,362 hands");
  await expect(map.getByRole("listitem")).toHaveText([
    "4 solved unaided",
    "1 solved with help",
    "0 not yet solved",
    "1,357 not yet met",
  ]);
  await audit(player);
  await map.getByRole("button").last().tap();
  await audit(player);
  const hand = page.getByRole("dialog").getByRole("link", { name: "not yet met" }).last();
  const cards = (await hand.locator("span").allTextContents()).map((card) => card.trim());
  await hand.press("Enter");
  await expect(player.tiles).toHaveText(cards);
  await player.stop();
  await expect(player.verdict).toBeVisible();
  await page.goBack();
  await expect(map).toContainText("1 not yet solved");
});

test("nothing that arrives on Stats moves what can already be tapped", async ({ player, page }) => {
  const win = (at: number, game: string, puzzle: object, move: string) => {
    const record = { v: 1, game, ended_ms: at, duration_ms: 9000, won: true, hints: 0 };
    return `${JSON.stringify({ ...record, puzzle, moves: [move] })}\n`;
  };
  const { puzzle } = JSON.parse(fourfold("bulls --secret 5831 --json", "5831\n"));
  const games = [4, 5, 6, 7, 8].flatMap((card) => [
    win(card, "24", { numbers: [card, 12, 12, card], target: 24 }, `12+12+${card}-${card}`),
    win(card + 10, "bulls", puzzle, "5831"),
  ]);
  await player.open("stats");
  await player.import(games.join(""));
  await expect(page.getByText("Imported 10 games.")).toBeVisible();
  await page.addInitScript(() => {
    const [places, moved] = [new Map<Element, number>(), new Set<string>()];
    Object.assign(window, { moved });
    new MutationObserver(() => {
      for (const control of document.querySelectorAll("main a, main button")) {
        const place = control.getBoundingClientRect().top + scrollY;
        if (Math.abs(place - (places.get(control) ?? place)) > 1) moved.add(control.textContent);
        places.set(control, place);
      }
    }).observe(document, { childList: true, subtree: true });
  });
  await player.open("stats");
  await expect(page.locator(".chart")).toHaveCount(2);
  await expect(page.getByRole("region", { name: "Every hand" })).toBeVisible();
  await expect(player.button("Export")).toBeVisible();
  expect(await page.evaluate("[...moved]")).toEqual([]);
});

test("a hunt counts new solutions, outlasts a reload and records nothing", async ({
  player,
  page,
}) => {
  const [tiles, news] = [page.locator(".hunt .tile"), page.locator(".hunt .message")];
  const solve = async (keys: string, outcome: string) => {
    await expect(tiles).toHaveCount(4);
    await page.keyboard.type(keys);
    await expect(news).toContainText(outcome);
  };
  await player.open("24?numbers=2,4,8,10");
  await player.enter("2 + 4 + 8 + 10");
  await expect(page.getByRole("heading", { name: "10 other solutions" })).toBeVisible();
  await expect(page.locator(".solutions")).toHaveCount(0);
  await player.button("Hunt").tap();
  await solve("10+8+4+2", "the same as your first");
  await solve("10-4*8/2", "A new one");
  await expect(player.spoken).toContainText("1 of 10");
  await audit(player);
  await player.reload();
  await solve("10-4/2*8", "You already have that one");
  await expect(player.button("Play more")).toBeInViewport();
  await player.stop();
  await expect(page.getByRole("heading", { name: "You found 1 of 10 more" })).toBeFocused();
  await expect(page.locator(".solutions").first().locator("summary")).toHaveCount(1);
  await expect(page.getByRole("heading", { name: "The rest" })).toBeVisible();
  expect(await player.records()).toHaveLength(1);
});
