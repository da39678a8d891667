/** Every screen, in a language that is not English. See `tourist.ts`. */

import { test as alone, expect } from "./harness";
import { type School, test as together } from "./school";
import { expectNoEnglish, named, Tourist, translate } from "./tourist";

const test = alone.extend<{ tourist: Tourist }>({
  tourist: async ({ player, context }, use) => {
    const texts = new Set<string>();
    await translate(context, texts);
    const tourist = new Tourist(player.page, player.site);
    await tourist.open("");
    await use(tourist);
    await tourist.idle();
    expectNoEnglish(texts);
  },
});

const SHEETS = ["Mode:", "Settings", "How to play"];

test("24, Countdown and classic", async ({ tourist }) => {
  await tourist.visit("24?numbers=3,3,8,8");
  await tourist.peek(...SHEETS);
  await tourist.type("3-3");
  await tourist.hints(1);

  await tourist.refused("8/0");
  await tourist.type("u");
  await tourist.hints(5);
  await tourist.type("a/c-b");
  await tourist.ends("gg");
  await tourist.click("Share", "Copy result", "Close");
  await tourist.visit("24?numbers=1,2,10,12");
  await tourist.type("1");
  await tourist.ends("0+2+12*1");
  await tourist.visit("24?numbers=2,4,8,10");
  await tourist.ends("2+4+8+10");
  await tourist.click("Hunt");
  await expect(tourist.page.locator(".hunt .tile")).toHaveCount(4);
  await tourist.type("10+8+4+2");
  await tourist.sees("same as your first");
  await tourist.ends("gg");
  await tourist.visit("24?preset=table-7");
  await tourist.peek("Mode:");
  await tourist.visit("");
  await tourist.peek("Young players");
  await tourist.visit("24?level=hard&practice");
  await tourist.ends("gg");

  await tourist.visit("countdown?numbers=100,3,7&target=305");
  await tourist.peek(...SHEETS);
  await tourist.refused("3-7");
  await tourist.hints(1);
  await tourist.ends("100*3gg");
  await tourist.visit("classic?numbers=5,9,8,2");
  await tourist.peek(...SHEETS);
  await tourist.ends("+++\n");
  for (const address of ["", "games/1", "games/5", "stats"]) await tourist.visit(address);
  await expect(tourist.page.locator(".chart")).toBeVisible();
  await tourist.peek("Easy: 1 to 36");
});

test("the editions of 24", async ({ tourist }) => {
  await tourist.visit("24?numbers=9,3,1,2&allow=powers,roots,factorials,joining&unsolvable=0.5");
  await tourist.type("9rb!1&2");
  await tourist.ends("ss");
  await tourist.visit("24?numbers=-3,1/2,4&target=-6&entry=results");
  await tourist.type("a*b1\n");
  await tourist.sees("Try again");
  await tourist.visit("24?numbers=6,2,3&entry=line");
  await tourist.refused("6+2*3\n");
});

test("Sprint, the clock and a challenge", async ({ tourist, page }) => {
  await page.clock.install();
  await tourist.open("24?seed=7&max=9&level=easy&sprint");
  await tourist.click("Start", "Skip");
  await page.clock.fastForward(120_000);
  await page.clock.fastForward(61_000);
  await tourist.sees("Time’s up");
  await tourist.peek("Share");
  await tourist.visit("stats");
  await tourist.visit("countdown?clock");
  await tourist.click("Start");
  await tourist.reload();
  await tourist.sees("The clock is waiting");
  await tourist.click("Start");
  await page.clock.fastForward(31_000);
  await expect(tourist.verdict).toBeVisible();

  await tourist.visit("24?seed=7");
  await tourist.ends("5+8+7+4");
  await tourist.click("Next");
  await tourist.ends("gg");
  await tourist.click("Share");
  await tourist.field("The last 2").check();
  const link = await page.locator("textarea").last().inputValue();
  await tourist.visit(link.split("#/")[1] as string);
  await tourist.click("Start");
  await tourist.ends("gg");
  await tourist.click("Next");
  await tourist.ends("gg");
  await tourist.sees("Sender");
  for (const address of ["stats", "games/1"]) await tourist.visit(address);
});

test("the guessing games", async ({ tourist }) => {
  await tourist.visit("bulls?secret=5831");
  await tourist.peek(...SHEETS);
  await tourist.refused("1123\n");
  for (let left = 4; left > 0; left--) await tourist.press("Erase");
  await tourist.type("1234\n1234\nm122m");
  await tourist.hints(3);
  await tourist.ends("5678\n5831\n");
  await tourist.peek("Share");
  await tourist.visit("mastermind?adversary");
  await tourist.peek(...SHEETS);
  await tourist.ends("1122\ngg");
  await tourist.visit("bulls?length=10");
  await tourist.ends("1234567890\ngg");

  await tourist.visit("bulls-clues?length=3&seed=1");
  await tourist.peek(...SHEETS);
  await tourist.type("123\nm45");
  await tourist.page.keyboard.press("ArrowRight");
  await tourist.type("6m");
  await tourist.hints(2);
  await tourist.ends("gg");
  await tourist.visit("mastermind-clues?seed=2&level=expert");
  await tourist.ends("gg");

  await tourist.visit("hilo?secret=5");
  await tourist.peek(...SHEETS);
  await tourist.type("6\n4\n");
  await tourist.ends("5\n");
  await tourist.peek("Share");
  await tourist.visit("mastermind?daily");
  await tourist.ends("gg");
  await tourist.peek("Share");
  await tourist.visit("bulls?daily");
  await tourist.type("1234\n");
  for (const address of ["", "stats", "games/1", "games/4", "dailies"]) {
    await tourist.visit(address);
  }
  await tourist.page.locator("main select").selectOption("mastermind");
  await expect(tourist.page.locator("[data-state=lost]")).toBeVisible();
  await tourist.click("The month before");
});

test("import and export", async ({ tourist }) => {
  const game = { v: 1, game: "hilo", ended_ms: 1, duration_ms: 1, won: true, hints: 0 };
  const lines = `${JSON.stringify(game)}\n${JSON.stringify({ ...game, v: 99 })}\n{\n`;
  await tourist.visit("stats");
  await tourist.click("Export");
  await tourist.import(lines);
  await tourist.sees("Imported 1 game");
  await tourist.import(lines);
  await tourist.sees("Already here");
  await tourist.download("Export");
  await tourist.visit("games/1");
});

test("the solver", async ({ tourist, page }) => {
  const solve = async (numbers: string, target: string) => {
    await tourist.field("Numbers").fill(numbers);
    await tourist.field("Target").fill(target);
    await tourist.click("Solve");
  };
  await tourist.visit("solver");
  for (const numbers of ["2 4 8 10", "3 3 8 8", "1 1 1 1", "1 1 1 2 2 3", "4878", "3 ?", ""]) {
    await solve(numbers, "24");
  }
  await solve("3 8", "2.5.1");
  await tourist.field("Countdown").check();
  await solve("1 1 2 2 3 3", "999");

  await tourist.visit("solver/codes");
  const turn = async (number: number, guess: string, inPlace: string, outOfPlace: string) => {
    await tourist.field(`Turn ${number} guess`).fill(guess);
    await tourist.field(`Turn ${number} in place`).selectOption(inPlace);
    await tourist.field(`Turn ${number} out of place`).selectOption(outOfPlace);
    await tourist.idle();
  };
  await tourist.click("Play this guess");
  await turn(1, "0312", "4", "0");
  await turn(1, "1234", "3", "1");
  await turn(1, "1234", "0", "0");
  await tourist.click("Add a turn");
  await turn(2, "1256", "3", "0");
  await turn(2, "5678", "4", "0");
  await tourist.click("Start again");
  await tourist.field("Mastermind").check();
  await tourist.click("Undo");
  await expect(page.locator(".reasoning")).toBeVisible();
  await tourist.field("Mastermind").check();
  await expect(page.locator(".error")).toBeVisible();
});

test("worksheets", async ({ tourist }) => {
  await tourist.visit("worksheets");
  await tourist.click("Pick the cards that make 10");
  await tourist.download("Download the PDF");
  await tourist.field("Cards to cut out").check();
  await tourist.field("Puzzles").fill("0");
  await tourist.click("Download the PDF");
  await tourist.sees("There is no page to show");
  await tourist.field("Bulls").check();
});

test("Teach, and a pupil's homework", async ({ tourist, page }) => {
  await tourist.visit("teach");
  await tourist.click("New set");
  await page
    .getByRole("group", { name: named("Who does the sums") })
    .getByRole("radio")
    .nth(1)
    .check();
  await tourist.idle();
  await tourist.click("Clear");
  for (const line of ["1 1 1 1", "7 8 = 56\n2 3 = 6"]) {
    await tourist.field("Type your own, one on each line").fill(line);
    await tourist.click("Add");
  }
  await tourist.follow("Print");
  await tourist.download("Download the PDF");
  await tourist.follow("Back");
  await tourist.follow("Assign");
  await tourist.field("Pupils, pasted from a spreadsheet").fill("Аня\tА\nБоб\tБ");
  await tourist.sees("The last column");
  await tourist.click("Get the link");
  const markbook = await page
    .locator("textarea[readonly]")
    .inputValue()
    .then(async (link) => {
      const here = page.url();
      await tourist.visit(link.split("#/")[1] as string);
      return here.split("#/")[1] as string;
    });
  await tourist.field("Your name").fill("Вера");
  await tourist.click("Start");
  await tourist.peek("Hand in what I have done", "Вера");
  for (const keys of ["7*8", "54\n", "56\n", "gg"]) await tourist.type(keys);
  const handIn = (await page.locator("textarea").inputValue()).split("#/")[1] as string;
  for (const address of ["homework", handIn, handIn.slice(0, -9)]) await tourist.visit(address);
  await tourist.click("Scan");
  await tourist.sees("The camera cannot be used");
  await tourist.visit(markbook);
  await tourist.click("Remember");
  await page.locator(".marks td button").first().click();
  await tourist.sees("wrong");
  await tourist.click("Close", "Delete the assignment");
  const address = markbook.replace(/\/\d+$/, "");
  for (const tab of ["assignments", "progress", "pupils", "cards"])
    await tourist.visit(`${address}/${tab}`);
  await tourist.visit("teach");
  await tourist.peek("New class");
  await tourist.import("{}");
  await tourist.sees("Nothing was imported");
});

test("error pages and notices", async ({ tourist, page }) => {
  const addresses = ["nowhere", "together", "challenge/1-0", "challenge/3-0", "games/9"];
  const settings = ["24?seed=-1", "bulls?length=5&symbols=4", "24?max=1", "duel/24"];
  for (const address of [...addresses, ...settings]) {
    await tourist.visit(address);
    await expect(page.locator(".problem")).toBeVisible();
  }
  await tourist.visit("bulls");
  await tourist.click("Settings");
  await tourist.field("Length").fill("99");
  await tourist.click("Play");
  await expect(page.locator(".error")).toBeVisible();
  await page.locator("dialog summary").last().click();
  await tourist.sees("There is no link yet");

  await page.addInitScript(() => {
    IDBFactory.prototype.open = Storage.prototype.setItem = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await tourist.open("stats");
  await expect(tourist.notice).toBeVisible();
  await tourist.import("{\n");
  await tourist.sees("Nothing was imported");
});

test("a duel on one device, and the projector", async ({ tourist }) => {
  const holder = tourist.page.locator(".in-room h1");
  await tourist.visit("duel/bulls");
  await tourist.peek("Start again");
  await tourist.field("Your secret").fill("1123");
  await tourist.click("Set it");
  await expect(tourist.page.locator("p.error")).not.toBeEmpty();
  await tourist.field("Your secret").fill("1234");
  await tourist.click("Set it", "Pass to Player 2");
  await tourist.field("Your secret").fill("5678");
  await tourist.click("Set it", "Pass to Player 1");
  await expect(holder).toContainText("1");
  await tourist.type("5678\n");
  await tourist.click("Pass to Player 2");
  await expect(holder).toContainText("2");
  await tourist.type("1243\n");
  await tourist.sees("Rematch");
  for (const game of ["24", "countdown", "classic", "bulls-clues", "mastermind", "hilo"]) {
    await tourist.visit(`starter/${game}?seed=7`);
    await tourist.click("Show a solution");
    if (game === "bulls-clues") await tourist.sees("Next step");
  }
});

/** Makes a room in the language of the tour, and seats two pupils in it. */
async function openRoom(school: School, texts: Set<string>, plan: object) {
  const device = async (address: string) => {
    const { page, site } = await school.device();
    await translate(page.context(), texts);
    const tourist = new Tourist(page, site);
    await tourist.open(address);
    return tourist;
  };
  const { code, token } = await school.room({ game: "24", ...plan });
  const host = await device(`host/${code}/${token}`);
  const join = async (name: string) => {
    const pupil = await device(`room/${code}`);
    await pupil.click("Join");
    // The form ignores a second press until the first has been answered.
    await expect(pupil.page.locator(".error")).toBeVisible();
    await pupil.field("Your name").fill(name);
    await pupil.click("Join");
    await expect(pupil.page.locator(".in-room")).toBeVisible();
    return pupil;
  };
  return { host, code, ann: await join("Аня"), bob: await join("Боб") };
}

const inRoom = together.extend<{ texts: Set<string> }>({
  texts: async ({ school: _ }, use) => {
    const texts = new Set<string>();
    await use(texts);
    expectNoEnglish(texts);
  },
});

inRoom("a race", async ({ school, texts }) => {
  const { host, code, ann, bob } = await openRoom(school, texts, {
    kind: "race",
    rounds: 2,
    seed: 7,
  });
  await host.click("Start");
  await ann.sees("1 of 2");
  await ann.peek("Standings", "How to play", "Аня");
  for (const keys of ["5+8", "+7", "+4", "gg"]) await ann.type(keys);
  await ann.sees("You have finished");
  await host.click("Pause");
  await bob.sees("Paused");
  await host.follow("Results");
  await host.field("Show the puzzles").check();
  await host.follow("The room");
  await host.click("Manage", "End now", "End for all?");
  await ann.sees("That is the end");
  await ann.page.locator("summary").first().click();
  await ann.idle();
  await host.click("Manage");
  await host.page.locator("summary", { hasText: "Боб" }).click();
  await host.click("Move to a new device", "Shut out the old one?");
  await bob.sees("You are out of this room");
  await bob.click("Forget it on this device", "Join again");
  await bob.visit("together");
  await bob.field("Code").fill(`${code}`);
  await bob.field("Your name").fill("Боря");
  await bob.click("Join");
  await bob.sees("Join as someone new");
  await host.click("Remove", "Rematch", "Delete the room", "Delete for good?");
  await ann.sees("You are out of this room");
  await bob.visit(`host/${code}`);
  await bob.visit(`room/${code}/0`);
  await host.visit("together");
  await host.click("Join");
});

inRoom("a class, with its server gone at the end", async ({ school, texts }) => {
  const { host, code, ann, bob } = await openRoom(school, texts, { kind: "class", seed: 7 });
  await host.click("Start");
  await ann.sees("1 of 5");
  for (const keys of ["5+8", "+7", "+4"]) await ann.type(keys);
  await ann.sees("Look up");
  await host.click("Show a solution");
  await bob.sees("Look up");
  await host.peek("Show the QR code");
  await host.click("Next puzzle");
  await host.visit("together");
  await school.kill();
  await ann.sees("Reconnecting");
  await bob.visit(`room/${code}/`);
  await bob.sees("The room cannot be reached");
  await host.click("Start a duel");
  await host.sees("The server cannot be reached");
});

inRoom("homework for a class", async ({ school, texts }) => {
  const { page, site } = await school.device();
  await translate(page.context(), texts);
  const user = new Tourist(page, site);
  await user.open("teach");
  await user.click("New set");
  await user.follow("Project");
  await user.field("Race").check();
  await user.follow("Back");
  await user.follow("Assign");
  await user.field("In a room").check();
  await user.field("Pupils, pasted from a spreadsheet").fill("Аня");
  await user.field("Due").fill(new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10));
  await user.click("Make the room");
  const code = await page.locator(".room-code").innerText();
  for (const address of [`results/${code}`, "teach", `room/${code}`]) await user.visit(address);
  await user.click("Аня", "Join");
  await user.sees("not the PIN on your card");
});

inRoom("a duel on a server", async ({ school, texts }) => {
  const { ann, bob } = await openRoom(school, texts, { kind: "duel", game: "bulls" });
  for (const player of [ann, bob]) {
    await player.field("Your secret").fill("1234");
    await player.click("Set it");
  }
  for (const player of [ann, bob]) await expect(player.button("Guess")).toBeVisible();
  await bob.refused("5678\n");
  for (const keys of ["5678\n", "gg"]) await ann.type(keys);
  await expect(bob.page.locator(".look-back")).toBeVisible();
  await bob.idle();
});
