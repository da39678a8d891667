import { fourfold } from "./cli";
import { expect, type Player, test } from "./harness";

async function solve({ page }: Player, numbers: string, target: string) {
  await page.getByRole("textbox", { name: "Numbers" }).fill(numbers);
  await page.getByRole("textbox", { name: "Target" }).fill(target);
  await page.keyboard.press("Enter");
}

test("numbers get their distinct solutions, or the reason for none", async ({ player, page }) => {
  const answer = page.getByRole("region", { name: "Solutions" });
  await player.open("solver");
  await solve(player, "2, 4, 8, 10", "24");
  await player.button("Show more").tap();
  const shown = await page.locator("summary").allTextContents();
  const plain = (text: string) =>
    text.replace(/[−×÷ ]/g, (sign) => ({ "−": "-", "×": "*", "÷": "/" })[sign] ?? "");
  expect(shown.map(plain)).toEqual(
    JSON.parse(fourfold("24 solve 2 4 8 10 --all --json")).solutions,
  );

  await solve(player, "A A A A", "24");
  await expect(player.spoken).toHaveText("24 cannot be made from 1 1 1 1");
  const numbers = page.getByRole("textbox", { name: "Numbers" });
  await expect(numbers).toHaveAttribute("inputmode", "numeric");
  await numbers.fill("3");
  await expect(answer).not.toContainText("cannot be made");
  await player.button("Type a space").tap();
  await page.keyboard.type("8");
  await expect(numbers).toHaveValue("3 8");
  await solve(player, "3 <i>x", "24");
  await expect(answer).toContainText('"<i>x" is not a whole number');
  await solve(player, "3 8", "2.5");
  await expect(answer).toContainText("The target must be a whole number");
  await solve(player, "2 3 7 12", "24");
  await expect(answer).toContainText("Many paths lead to the target");
  await page.getByLabel("Countdown").check();
  await expect(answer).not.toContainText("solution");
  await solve(player, "1 1 2 2 3 3", "999");
  await expect(answer).toContainText("The closest is 81.");
});

test("long work is cancelled by ending its worker, and the next job runs", async ({
  player,
  page,
}) => {
  // The first worker never answers, so the job is sure to be running when it is cancelled.
  const silent = { contentType: "text/javascript", body: "onmessage = () => {};" };
  await page.context().route("**/worker-*.js", (route) => route.fulfill(silent), { times: 1 });
  const started = page.waitForEvent("worker");
  await player.open("solver");
  await solve(player, "2 3 5 7 11 13 17 19", "1000");
  const ended = (await started).waitForEvent("close");
  await player.button("Cancel").tap();
  await ended;
  await solve(player, "3 3 8 8", "24");
  await expect(page.locator("summary")).toHaveText(["8 ÷ (3 − 8 ÷ 3)"]);
});

test("codes get the best guess, and any turn can be mended", async ({ player, page }) => {
  const advice = page.getByRole("region", { name: "Advice" });
  const feedback = async (turn: number, inPlace: string, outOfPlace: string) => {
    await page.getByLabel(`Turn ${turn} in place`).selectOption(inPlace);
    await page.getByLabel(`Turn ${turn} out of place`).selectOption(outOfPlace);
  };
  const expectAdvice = async (turns: string) => {
    const { remaining, suggestion } = JSON.parse(fourfold(`bulls assist ${turns} --json`));
    await expect(advice).toContainText(`${remaining} secrets fit${suggestion}`);
  };
  await page.clock.install();
  await player.open("solver/codes");
  await expect(advice).toContainText("4,536 secrets fit");
  await player.button("Play this guess").tap();
  await feedback(1, "3", "1");
  await expect(advice).toContainText("Turn 1: 3 in place and 1 out of place is impossible");
  await feedback(1, "0", "0");
  await player.button("Add a turn").tap();
  await page.getByLabel("Turn 2 guess").fill("1256");
  await feedback(2, "3", "0");
  await expect(advice).toContainText("turn 1 or 2 may be wrong");
  await expect(page.locator("[aria-invalid=true]")).toHaveCount(2);
  await feedback(1, "2", "0");
  await expectAdvice("1234=2,0 1256=3,0");
  await expect(advice.locator(".symbols")).toBeInViewport();
  await expect(page.locator(".turn-heads")).toContainText("In place bulls");
  await player.reload();
  await player.doubleTap(player.button("Remove turn 1"));
  await expectAdvice("1256=3,0");
  await player.button("Start again").tap();
  await player.reload();
  await player.button("Undo").tap();
  await player.button("Undo").tap();
  await expectAdvice("1234=2,0 1256=3,0");
  await page.getByLabel("Mastermind").check();
  await expect(page.locator(".turn-heads")).toContainText("In place black pegs");
});

test("numbers run together, and a secret that starts with 0, get a word", async ({
  player,
  page,
}) => {
  await player.open("solver");
  await solve(player, "4878", "［２４］");
  await expect(page.getByText("read as one number. For several, write 4 8 7 8.")).toBeVisible();
  await player.open("solver/codes");
  await player.button("Add a turn").tap();
  await page.getByLabel("Turn 1 guess").fill("0312");
  await page.getByLabel("Turn 1 in place").selectOption("4");
  await page.getByLabel("Turn 1 out of place").selectOption("0");
  await expect(page.getByText("0312 fits. To allow that, tick")).toBeVisible();
});
