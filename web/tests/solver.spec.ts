import { fourfold } from "./cli";
import { expect, type Player, test } from "./harness";

async function solve({ page }: Player, numbers: string, target: string) {
  await page.getByRole("textbox", { name: "Numbers" }).fill(numbers);
  await page.getByRole("textbox", { name: "Target" }).fill(target);
  await page.keyboard.press("Enter");
}

/** Adds turns written `1234=1,2`. */
async function addTurns(player: Player, turns: string) {
  for (const turn of turns.split(" ")) {
    const [guess = "", inPlace = "", outOfPlace = ""] = turn.split(/[=,]/);
    // The advice scrolls the page as it comes.
    await player.idle();
    await player.button("Add a turn").click();
    const row = player.page.locator(".turns li").last();
    await expect(row.getByRole("textbox")).toBeFocused();
    await row.getByRole("textbox").fill(guess);
    await row.getByLabel("in place").selectOption(inPlace);
    await row.getByLabel("out of place").selectOption(outOfPlace);
  }
}

test("numbers get their distinct solutions, or the reason for none", async ({ player, page }) => {
  const answer = page.getByRole("region", { name: "Solutions" });
  await player.open("solver");
  await solve(player, "2, 4, 8, 10", "24");
  await player.button("Show more").tap();
  const shown = await answer.locator("summary").allTextContents();
  const plain = (text: string) =>
    text.replace(/[−×÷ ]/g, (sign) => ({ "−": "-", "×": "*", "÷": "/" })[sign] ?? "");
  expect(shown.map(plain)).toEqual(
    JSON.parse(fourfold("24 solve 2 4 8 10 --all --json")).solutions,
  );

  await solve(player, "A A A A", "24");
  await expect(player.spoken).toHaveText("24 cannot be made from 1, 1, 1, 1");
  const numbers = page.getByRole("textbox", { name: "Numbers" });
  await expect(numbers).toHaveAttribute("inputmode", "numeric");
  await numbers.fill("3");
  await expect(answer).not.toContainText("cannot be made");
  await player.button("Type a space").tap();
  await page.keyboard.type("8");
  await expect(numbers).toHaveValue("3 8");
  await solve(player, "3 <i>x", "24");
  await expect(answer).toContainText('"<i>x" is not a card');
  await solve(player, "3 8", "x");
  await expect(answer).toContainText('"x" is not a number');
  await solve(player, "2 1/2, ¼ = 2.75", "24");
  await expect(answer).toContainText("Make 2.75 from");
  await expect(page.locator(".expression")).toHaveCount(1);
  await solve(player, "4 6 = 10", "12");
  await expect(answer).toContainText("also given as 12");
  await solve(player, "3,3,8,8; 1,5,5,5", "24");
  await expect(answer).toContainText("two hands");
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
  await expect(page.locator(".expression")).toHaveText(["8 ÷ (3 − 8 ÷ 3)"]);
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
  await player.idle();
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
  await expect(player.spoken).toHaveText("If the secret may start with 0, 0312 fits.");
});

test("a riddle is offered its leading zero first, and one secret gets its reasoning", async ({
  player,
  page,
}) => {
  const advice = page.getByRole("region", { name: "Advice" });
  await player.open("solver/codes");
  await page.getByLabel("Length").fill("3");
  await addTurns(player, "682=1,0 614=0,1 206=0,2 738=0,0 780=0,1");
  await expect(advice).toHaveText(/^If the secret may start with 0, 042 fits\./);
  await expect(advice.locator(".primary")).toHaveText(["Let the secret start with 0"]);
  await expect(page.locator("[aria-invalid=true]")).toHaveCount(0);
  await advice.getByRole("button").first().tap();
  await expect(page.getByLabel("The secret may start with 0")).toBeChecked();
  await expect(advice).toContainText("The secret must be 042.");
  await expect(advice.getByRole("listitem").first()).toHaveText(
    "Turn 4 scored nothing, so 7, 3 and 8 are out.",
  );
  await expect(advice.getByRole("listitem").first()).toBeInViewport();
  await expect(player.button("Add a turn")).toBeInViewport();
});

test("both doubtful turns are spoken of, and Undo never mixes two games", async ({
  player,
  page,
}) => {
  const advice = page.getByRole("region", { name: "Advice" });
  const guesses = page.locator(".turns input");
  await player.open("solver/codes");
  await addTurns(player, "9268=1,2 4208=0,1 8451=1,1 9358=0,2 5469=4,0");
  await expect(advice).toContainText(
    /turn 1 or 5 may be wrong.*turn 1 should.*turn 5 is the wrong/,
  );
  await expect(advice.locator(".primary")).toHaveText(["Change turn 1 to 1 in, 1 out"]);
  await player.button("Change turn 5 to 2 in, 0 out").tap();
  await expect(advice).toContainText("The secret must be 8169.The reasoning");

  await player.button("Start again").tap();
  await page.getByLabel("Mastermind").check();
  await addTurns(player, "1122=1,0");
  await player.button("Undo").tap();
  await expect(guesses).toHaveCount(5);
  await expect(advice).toContainText("The secret must be 8169.");
  await player.reload();
  await player.button("Undo").tap();
  await expect(guesses).toHaveValue("1122");
  await expect(page.getByLabel("Mastermind")).toBeChecked();
});

test("a first solution shows while the rest are counted", async ({ player, page }) => {
  // At first a count never reaches its worker, so it is sure to be unfinished.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (job) {
      const isCount = job.name === "solve" && job.args.at(-1);
      if (!isCount || sessionStorage.getItem("counts")) post.call(this, job);
    };
  });
  const answer = page.getByRole("region", { name: "Solutions" });
  const solutions = answer.locator("summary");
  const counting = answer.getByText("Counting the rest");
  await player.open("solver");
  await solve(player, "1 2 3 4 5 6 7 8", "24");
  await expect(counting).toBeVisible();
  await expect(solutions).toBeInViewport();
  await Promise.all([page.workers()[0]?.waitForEvent("close"), page.keyboard.type("0")]);
  await expect(answer).toContainText("Enter up to eight numbers");

  await solve(player, "1 2 3 4 5 6", "24");
  await expect(counting).toBeVisible();
  await player.button("Cancel").tap();
  await expect(counting).toBeHidden();
  await expect(solutions).toHaveCount(1);
  await page.evaluate(() => sessionStorage.setItem("counts", "yes"));
  await player.button("Solve").tap();
  const all = JSON.parse(fourfold("24 solve 1 2 3 4 5 6 --all --json")).solutions;
  await expect(player.spoken).toHaveText(`${all.length.toLocaleString("en")} distinct solutions`);
});

test("a pasted riddle fills the turns, and sets the length", async ({ player, page }) => {
  const paste = (text: string) =>
    page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
      document.activeElement?.dispatchEvent(event);
    }, text);
  const riddle = `147 - one number is correct but wrongly placed
    189 - one number is correct and well placed
    964 - two numbers are correct but wrongly placed
    523 - nothing is quite correct
    286 - one number is correct but wrongly placed`;
  const box = page.getByLabel("Or paste a riddle");
  await player.open("solver/codes");
  await box.focus();
  await paste(riddle);
  await expect(page.locator(".error")).toContainText(/Clue 4: "quite"/);
  await expect(box).toHaveValue(riddle);
  await box.fill(riddle.replace("quite ", ""));
  await player.button("Read the clues").click();
  await expect(page.getByRole("textbox", { name: "Length" })).toHaveValue("3");
  await expect(page.getByRole("region", { name: "Advice" })).toContainText("679");
  await expect(box).toBeHidden();

  await page.getByLabel("Turn 1 guess").focus();
  await paste("1234 🟩🟨⬛⬛");
  await expect(page.locator(".turns li")).toHaveCount(1);
  await expect(page.getByText("Only the counts of the coloured squares")).toBeVisible();
  await player.button("Undo").click();
  await expect(page.locator(".turns li")).toHaveCount(5);
});
