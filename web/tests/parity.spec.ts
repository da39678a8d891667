/** Seeds, dates, reviews and records are those of the command line. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { challenge } from "./challenge";
import { fourfold, home, jsonLines } from "./cli";
import { expect, type Player, test } from "./harness";

const LARGEST_SEED = "18446744073709551615";

async function expectDealt(
  player: Player,
  record: { puzzle: { numbers: number[]; target: number } },
) {
  await expect(player.tiles).toHaveText(record.puzzle.numbers.map(String));
  await expect(player.page.locator(".goal h2")).toHaveText(`Make ${record.puzzle.target}`);
}

for (const game of ["24", "countdown"]) {
  test(`${game} deals the same from a seed, a level and a date`, async ({ player }) => {
    const rounds = jsonLines(fourfold(`${game} --seed ${LARGEST_SEED} --json`, "skip\n".repeat(3)));
    expect(rounds).toHaveLength(3);
    await player.open(`${game}?seed=${LARGEST_SEED}`);
    for (const round of rounds) {
      await expectDealt(player, round);
      await player.stop();
      if (round === rounds[1]) await player.reload();
      await player.press("Next");
    }
    await player.open(`${game}?level=hard&seed=5`);
    await expectDealt(
      player,
      JSON.parse(fourfold(`${game} --level hard --seed 5 --json`, "skip\n")),
    );
    await player.open(`${game}?daily=2028-02-29`);
    await expectDealt(
      player,
      JSON.parse(fourfold(`${game} daily --date 2028-02-29 --json`, "skip\n")),
    );
  });
}

test("the classic game deals the same from a seed", async ({ player, page }) => {
  const { puzzle } = JSON.parse(fourfold("24 classic --seed 9 --no-debug --json", "+++\nn\n"));
  await player.open("classic?seed=9");
  await expect(page.locator(".digit")).toHaveText(puzzle.numbers.map(String));
});

for (const game of ["bulls", "mastermind"]) {
  test(`${game} has the same secret for a seed and a date`, async ({ player }) => {
    for (const [address, command] of [
      ["seed=42", "--seed 42"],
      ["daily=2027-03-14", "daily --date 2027-03-14"],
    ]) {
      const { puzzle } = JSON.parse(fourfold(`${game} ${command} --json`, "1234\n".repeat(40)));
      await player.open(`${game}?${address}`);
      await player.guess(puzzle.secret);
      await expect(player.verdict).toContainText("Cracked!");
    }
  });
}

test("a game against the adversary leaves the same record", async ({ player }) => {
  const guesses = ["1122", "3344", "5566", ...Array(7).fill("1111")];
  const { ended_ms, duration_ms, ...theirs } = JSON.parse(
    fourfold("mastermind --adversary --json", `${guesses.join("\n")}\n`),
  );
  await player.open("mastermind?adversary");
  await player.guess(...guesses);
  expect(await player.records()).toEqual([
    { ...theirs, ended_ms: expect.any(Number), duration_ms: expect.any(Number) },
  ]);
});

test("the review has the same figures", async ({ player, page }) => {
  const guesses = ["1111", "1344", "3526", "3632"];
  const { turns } = JSON.parse(
    fourfold(`mastermind review --secret 3632 ${guesses.join(" ")} --json`),
  );
  await player.open(challenge("mastermind 3632"));
  await player.guess(...guesses);
  const left = turns.map((turn: { after: number }) => String(turn.after));
  await expect(page.locator(".review .bar")).toHaveText(["1,296", ...left]);
  await expect(page.locator(".review .loss").first()).toHaveText(
    `+${turns[0].loss.toFixed(2)} vs ${turns[0].best_guess}`,
  );
});

test("a worksheet is the same PDF, and play loads none of its files", async ({
  player,
  page,
  context,
}) => {
  const requested: string[] = [];
  context.on("request", (request) => requested.push(request.url()));
  await player.open("24");
  expect(requested.filter((url) => url.includes("assets/teach"))).toEqual([]);
  await player.open("worksheets");

  const same = async (args: string[]) => {
    const ours = await player.download("Download the PDF");
    const seed = (await page.getByText(/^Made /).textContent())?.match(/(\d+)\.pdf/)?.[1] ?? "";
    fourfold([...args, "--seed", seed, "--output", "sheet.pdf"]);
    expect(ours.equals(readFileSync(join(home(), "sheet.pdf")))).toBe(true);
  };
  await page.getByLabel("Countdown", { exact: true }).check();
  await same(["countdown", "worksheet"]);

  await page.getByText("Younger classes").tap();
  for (const choice of ["24", "Letter"]) await page.getByLabel(choice, { exact: true }).check();
  for (const name of ["times", "divided by"]) await page.getByRole("checkbox", { name }).uncheck();
  const title = "Zoë’s <b>class</b> 三年级";
  const fields = {
    Title: title,
    Puzzles: "5",
    Versions: "2",
    Numbers: "3",
    Highest: "10",
    Target: "5-12",
    Seed: "77",
  };
  for (const [name, text] of Object.entries(fields))
    await page.getByRole("textbox", { name: new RegExp(`^${name}`) }).fill(text);
  const flags = "--paper letter --ops +- --count 5 --versions 2 --cards 3 --max 10 --target 5-12";
  await same(["24", "worksheet", "--title", title, ...flags.split(" ")]);
  await expect(page.getByText("Made fourfold-24-77.pdf")).toBeVisible();

  await page.getByLabel("Title").fill("א");
  await player.button("Download the PDF").tap();
  await expect(page.locator(".error")).toContainText("'א' (U+05D0)");
  await page.getByRole("textbox", { name: "Puzzles" }).fill("many");
  await player.button("Download the PDF").tap();
  await expect(page.locator(".error")).toContainText('Puzzles: "many" is not a whole number');
  await page.getByRole("textbox", { name: "Numbers", exact: true }).fill("9");
  await player.button("Download the PDF").tap();
  await expect(page.locator(".error")).toContainText("Numbers: A hand must have from 1 to 8");

  await player.open("worksheets");
  await expect(page.getByRole("textbox", { name: "Highest" })).toHaveValue("10");
  await expect(page.getByText("In force: Operators +-, Numbers 9")).toBeVisible();
  await player.button("Reset").tap();
  await expect(page.getByText("In force")).toBeHidden();
});
