/** A teacher's fortnight, with no server and with one. */

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Browser, chromium } from "@playwright/test";
import { fullBrowser } from "../playwright.config";
import { audit } from "./audit";
import { home } from "./cli";
import { expect, Player, test } from "./harness";
import { test as inSchool, PHONE, PROJECTOR, sees } from "./school";
import {
  allStored,
  beginHomework,
  expectMarks,
  handInOf,
  makeClass,
  makeSet,
  paste,
  ROSTER,
  work,
} from "./teacher";

const ABSENT = "not_handed_in not_handed_in";
const NEXT_WEEK = new Date(Date.now() + 7 * 86_400_000).toISOString().slice(0, 10);

async function device(browser: Browser, site: string, viewport = PHONE): Promise<Player> {
  const context = await browser.newContext({
    viewport,
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
  const player = new Player(await context.newPage(), site);
  await player.open("");
  return player;
}

async function assign(teacher: Player): Promise<string> {
  await teacher.follow("Assign");
  await teacher.button("Get the link").click();
  return teacher.page.getByLabel("For the class").inputValue();
}

async function openAssignment(teacher: Player, title: string): Promise<void> {
  await teacher.go("teach");
  await teacher.follow(/^5B/);
  // Teach's own page has a set of the same title.
  await expect(teacher.page.getByRole("heading", { name: "5B", exact: true })).toBeVisible();
  await teacher.follow(new RegExp(`^${title}`));
}

test("a fortnight with no server", async ({ player: teacher, page, browser, site }) => {
  await teacher.open("teach");
  await makeClass(teacher, "5B", ROSTER);
  await audit(teacher);
  await makeSet(teacher, "Gentle", ["2 3 = 6", "4 5 = 9"]);
  await makeSet(teacher, "Week 1", ["4 8 8 1", "3 8"]);
  await audit(teacher);
  await teacher.follow("Assign");
  await page.getByLabel("The set for Blue").selectOption("Gentle");
  await page.getByLabel("Due", { exact: true }).fill(NEXT_WEEK);
  await audit(teacher);
  await teacher.button("Get the link").click();
  const red = await page.getByLabel("For everyone else").inputValue();
  const blue = await page.getByRole("textbox", { name: "For Blue" }).inputValue();
  await audit(teacher);

  // Three pupils share a tablet. The first stops half-way, and carries on after the others.
  const tablet = await device(browser, site);
  await beginHomework(tablet, red, "ann");
  await work(tablet, "4+8", "+8", "+1", "u", "u", "gg");
  await audit(tablet);
  await tablet.button("Hand in what I have done").click();
  const annEarly = await handInOf(tablet);
  await tablet.open("solver");
  await sees(tablet, "The Solver is put away");
  await expect(tablet.link("Solver")).toHaveCount(0);
  await beginHomework(tablet, blue, "Cyril");
  await work(tablet, "h");
  await expect(tablet.page.locator("[data-lit=true]")).toHaveAccessibleName("times");
  await work(tablet, "2*3", "4+5");
  const cy = await handInOf(tablet);
  await audit(tablet);
  await beginHomework(tablet, red, "0123");
  await work(tablet, "gg", "gg");
  const numbered = await handInOf(tablet);
  await tablet.button("Someone else’s turn").click();
  await audit(tablet);
  await tablet.button("Carry on as ann").click();
  await sees(tablet, "2 of 2");
  await tablet.reload();
  await work(tablet, "3*8");
  const ann = await handInOf(tablet);
  await tablet.go("solver");
  await expect(tablet.button("Solve")).toBeVisible();

  await page.goto(annEarly);
  await sees(teacher, "ann: 0 of 2 solved.");
  await paste(
    teacher,
    `Time,Link\n9:00,"${ann}"\n9:01,${cy}\n9:02,${numbered.slice(0, -9)}\n9:03,${annEarly}`,
  );
  await expect(page.locator(".receipts li")).toHaveText([
    /^Line 4: the hand-in of 0123 is damaged/,
    "ann: 1 of 2 solved.",
    "Cyril: 2 of 2 solved.",
    "ann: nothing new.",
  ]);
  await page.getByLabel("Who is Cyril?").selectOption("<b>Cy</b>");
  await audit(teacher);
  await teacher.button("Remember").click();
  await expect(teacher.button("Remember")).toBeHidden();
  await teacher.follow(/^The markbook/);
  const week1 = {
    Ann: "failed unaided",
    "0123": ABSENT,
    "<b>Cy</b>": "hinted unaided",
    Dee: ABSENT,
  };
  await expectMarks(teacher, week1);
  await expect(page.getByRole("columnheader", { name: "4 8 8 1 solved by 0%" })).toBeVisible();
  await audit(teacher);
  await page.getByRole("button", { name: /^failed/ }).click();
  await expect(page.locator(".tried li")).toHaveText([
    "4 + 8 = 12 undone",
    "12 + 8 = 20 undone",
    "20 + 1 = 21 wrong",
  ]);

  await makeSet(teacher, "Week 2", ["7 8 = 56"], true);
  await beginHomework(tablet, await assign(teacher), "CYRIL");
  await work(tablet, "7*8", "54\n", "56\n");
  await paste(teacher, await handInOf(tablet));
  await sees(teacher, "has never been exported");
  await expect(teacher.button("Remember")).toHaveCount(0);
  await teacher.follow(/^The markbook/);
  expect((await teacher.download("Download .xlsx")).toString("latin1", 0, 2)).toBe("PK");
  await teacher.follow("Back");
  await teacher.follow("Progress");
  await expect(page.locator(".missed-facts li")).toHaveText("7 × 8 1 wrong of 2");
  await expect(page.locator(".heat [data-missed=true]")).toHaveCount(2);
  await expect(page.getByRole("img", { name: "50%, 100%" })).toBeVisible();
  await audit(teacher);
  const file = (await teacher.download("Export")).toString();
  await expect(page.getByText("has never been exported")).toHaveCount(0);
  await teacher.button("Set the missed ones").click();
  await expect(page.locator(".puzzle-cards")).toHaveText(["7 8 → 56", "2 3 → 6", "4 8 8 1"]);

  // The class moves to another browser, which gathers what the first has not.
  const laptop = await device(browser, site, PROJECTOR);
  await laptop.go("teach");
  await laptop.import(file, "5B.json");
  await sees(laptop, "Imported 5B.");
  await paste(laptop, numbered);
  await laptop.follow(/^The markbook/);
  await expectMarks(laptop, { ...week1, "0123": "failed failed" });
  await audit(laptop);
  const newer = (await laptop.download("Export")).toString();

  await teacher.go("teach");
  await teacher.follow(/^5B/);
  await teacher.follow("Pupils");
  await page.locator("summary", { hasText: "Cy" }).click();
  await teacher.button("Delete the pupil").click();
  await teacher.button("Erase all their work?").click();
  await expect(page.locator("summary")).toHaveCount(3);
  await teacher.go("teach");
  await teacher.import(newer, "5B.json");
  await sees(teacher, "deleted on this device was left out");
  await openAssignment(teacher, "Week 1");
  await expectMarks(teacher, { Ann: "failed unaided", "0123": "failed failed", Dee: ABSENT });
  expect(await allStored(teacher)).not.toMatch(/cyril|<b>Cy/i);
  await teacher.follow("Back");
  await teacher.button("Delete the class").click();
  await teacher.button("Erase its pupils and all their work?").click();
  await sees(teacher, "New class");
  expect(await allStored(teacher)).not.toContain("Dee");
});

async function signIn(pupil: Player, code: string, name: string, pin = ""): Promise<void> {
  await pupil.open(`room/${code}`);
  await pupil.button(name).click();
  await pupil.page.getByLabel("type the PIN").fill(pin);
  await pupil.button("Join").click();
}

inSchool("a fortnight with a server", async ({ school }) => {
  const teacher = await school.device(PROJECTOR);
  const { page } = teacher;
  await teacher.open("teach");
  await makeClass(teacher, "5B", ROSTER);
  await teacher.follow("Cards with PINs");
  await expect(page.locator(".pin-cards li")).toHaveCount(4);
  const cards = await page.locator(".pin-cards li").allTextContents();
  const pinOf = (name: string) =>
    cards.find((card) => card.startsWith(name))?.match(/PIN (\d{4})/)?.[1];
  await audit(teacher);

  await makeSet(teacher, "Monday", ["3 8", "4 6"]);
  await teacher.follow("Project");
  await page.getByRole("radio", { name: "Race" }).check();
  await page.getByLabel("The groups play as teams").check();
  await teacher.button("Make the room").click();
  const race = await page.locator(".room-code").innerText();
  const [tablet, phone] = [await school.device(), await school.device()];
  await signIn(tablet, race, "Ann", "123");
  await sees(tablet, "That is not the PIN");
  await audit(tablet);
  await signIn(tablet, race, "Ann", pinOf("Ann"));
  await signIn(phone, race, "<b>Cy</b>", pinOf("<b>Cy"));
  await expect(page.locator(".names .absent bdi")).toHaveText(["0123", "Dee"]);
  await audit(teacher);
  await teacher.button("Start").click();
  await work(tablet, "3*8");
  await teacher.idle();
  await teacher.button("Pause").click();
  for (const screen of [tablet, phone, teacher]) await sees(screen, "Paused");
  await teacher.idle();
  await teacher.button("Go on").click();
  await work(tablet, "4*6");
  await work(phone, "3+8", "gg", "4*6");
  await expect(page.locator(".podium bdi")).toHaveText(["Ann"]);
  await expect(page.locator(".teams li")).toHaveText([
    "Red 2 solved 1 player",
    "Blue 1 solved 1 player",
  ]);
  await expect(page.locator("main")).not.toContainText("Cy");
  await audit(teacher);
  await teacher.button("Manage").click();
  await teacher.button("Delete the room").click();
  await teacher.button("Delete for good?").click();
  await sees(teacher, "New set");

  await makeSet(teacher, "Gentle", ["2 3 = 6"]);
  await makeSet(teacher, "Week 2", ["2 12", "1 24"]);
  await teacher.follow("Assign");
  await page.getByRole("radio", { name: "In a room" }).check();
  await page.getByLabel("The set for Blue").selectOption("Gentle");
  await page.getByLabel("Due", { exact: true }).fill(NEXT_WEEK);
  await teacher.button("Make the room").click();
  const homework = await page.locator(".room-code").innerText();
  await teacher.go("teach");
  await expect(page.locator("#rooms + ul li")).toHaveText(
    new RegExp(`^Week 2 Homework · .* · ${homework}$`),
  );
  await teacher.button("Dismiss Week 2").click();
  await expect(page.locator("#rooms")).toHaveCount(0);

  // Ann begins on the shared tablet, and finds her work on a phone.
  await signIn(tablet, homework, "Ann", pinOf("Ann"));
  await work(tablet, "a*b");
  await signIn(tablet, homework, "<b>Cy</b>", pinOf("<b>Cy"));
  await work(tablet, "2*3");
  await signIn(phone, homework, "Ann", pinOf("Ann"));
  await sees(phone, "2 of 2");
  await openAssignment(teacher, "Week 2");
  const week2 = {
    Ann: "unaided not_reached",
    "0123": ABSENT,
    "<b>Cy</b>": "unaided",
    Dee: "not_handed_in",
  };
  await expectMarks(teacher, week2);
  await work(phone, "a*b");
  await expectMarks(teacher, { ...week2, Ann: "unaided unaided" });
  await openAssignment(teacher, "Monday");
  await sees(teacher, "no longer on the server");
  const monday = {
    Ann: "unaided unaided",
    "0123": ABSENT,
    "<b>Cy</b>": "failed unaided",
    Dee: ABSENT,
  };
  await expectMarks(teacher, monday);
  await page.getByRole("button", { name: /^failed/ }).click();
  await expect(page.locator(".tried li")).toHaveText(["3 + 8 = 11 wrong"]);
  await teacher.button("Close").click();

  // Another browser takes the class over, goes on gathering, and erases a pupil from the room too.
  const laptop = await school.device(PROJECTOR);
  await laptop.open("teach");
  await laptop.import((await teacher.download("Export")).toString(), "5B.json");
  await signIn(tablet, homework, "Dee", pinOf("Dee"));
  await work(tablet, "gg");
  await openAssignment(laptop, "Monday");
  await expectMarks(laptop, monday);
  await openAssignment(laptop, "Week 2");
  await expectMarks(laptop, { ...week2, Ann: "unaided unaided", Dee: "failed" });
  await laptop.follow("Back");
  await laptop.follow("Pupils");
  await laptop.page.locator("summary", { hasText: "Dee" }).click();
  await laptop.button("Delete the pupil").click();
  await laptop.button("Erase all their work?").click();
  await sees(tablet, "You are out of this room");
});

test("a set is dealt, swapped, reordered, undone and printed", async ({ player, page }) => {
  await player.open("teach");
  await player.button("New set").click();
  const cards = page.locator(".puzzle-cards");
  await expect(cards).toHaveCount(10);
  const [first = "", second = ""] = await cards.allTextContents();
  // The next button scrolls to where New set was, and so soon its click would be half a double tap.
  await player.reload();
  await player.button("Move puzzle 2 up").click();
  await expect(cards.nth(1)).toHaveText(first);
  await player.button("Swap puzzle 1 for another").click();
  await expect(cards.first()).not.toHaveText(second);
  await player.button("Undo").click();
  await expect(cards.first()).toHaveText(second);
  await page.getByLabel("Type your own").fill("3 3 8 8\n1 1 1 1");
  await player.button("Add").click();
  await sees(player, 'Nothing was added, because of "1 1 1 1"');
  await player.reload();
  await expect(cards).toHaveCount(10);
  await player.follow("Project");
  await expect(page.locator(".poster li")).toHaveText(second.split(" "));
  await player.follow("Leave for now");
  await player.button("Clear").click();
  await expect(player.link("Assign")).toBeDisabled();
  await player.button("Times tables").click();
  await page.getByLabel("7 times table").press("Space");
  await player.follow("Print");
  await expect(page.locator("h1")).toHaveText("Print: 7 times table");
  await page.getByLabel("I print on both sides").check();
  expect((await player.download("Download the PDF")).toString("latin1")).toContain(
    "/DuplexFlipLongEdge",
  );
  await audit(player);
});

test("thirty pupils fit a screen, tabs lose no hand-in, and full storage says so", async ({
  player: teacher,
  page,
  browser,
  site,
}) => {
  await page.setViewportSize(PROJECTOR);
  await teacher.open("teach");
  const names = Array.from({ length: 30 }, (_, at) => `Maximiliana Wordsworth ${at}`);
  await makeClass(teacher, "5B", names.join("\n"));
  await teacher.go("teach");
  await teacher.button("New set").click();
  // Its hands are the widest. Assign must wait for the deal.
  await page.getByRole("combobox", { name: "Game" }).selectOption("countdown");
  const link = await assign(teacher);
  await expect(page.locator("h1")).toHaveText("Countdown");
  const pupil = await device(browser, site);
  const handIns = [];
  for (const name of names.slice(0, 4)) {
    await beginHomework(pupil, link, name);
    await work(pupil, "gg");
    await pupil.button("Hand in what I have done").click();
    handIns.push(await handInOf(pupil));
  }
  const [last = "", ...others] = handIns;
  await Promise.all(others.map(async (link) => (await teacher.newTab()).page.goto(link)));
  await expect(page.locator(".marks [data-mark=failed]")).toHaveCount(3);
  await page.getByRole("button", { name: "Pupil", exact: true }).click();
  await expect(page.getByRole("rowheader").first()).toHaveText(names.at(-1) as string);
  await expect(page.locator(".marks td[data-mark]")).toHaveCount(300);
  await expect(page.locator(".marks table")).toBeInViewport({ ratio: 1 });

  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await paste(teacher, last);
  await sees(teacher, "Storage is full, so nothing was changed");
  await expect(page.getByLabel("Paste any text")).toHaveValue(last);
});

test("a camera of 640 by 480 reads a hand-in of twenty puzzles", async ({ browser, site }) => {
  const picture = join(home(), "camera.mjpeg");
  const camera = [
    "--use-fake-ui-for-media-stream",
    "--use-fake-device-for-media-stream",
    `--use-file-for-fake-video-capture=${picture}`,
  ];
  const laptop = await chromium.launch({ ...fullBrowser, args: [...fullBrowser.args, ...camera] });
  // The camera must have something to show from the start.
  const pupil = await device(browser, site);
  writeFileSync(picture, await pupil.page.screenshot({ type: "jpeg" }));
  const teacher = await device(laptop, site);
  const hands = Array.from(
    { length: 20 },
    (_, at) => [at + 1, 3 + (at % 7), 13 - (at % 5), 2 + (at % 3)] as const,
  );
  await makeSet(
    teacher,
    "Twenty",
    hands.map(([a, b, c, d]) => `${a} ${b} ${c} ${d} = ${a * b + c + d}`),
  );
  await beginHomework(pupil, await assign(teacher), "Maximiliana Wordsworth");
  for (const _ of hands) await work(pupil, "a+b", "u", "a*b", "+c", "+d");
  await expect(pupil.page.getByRole("radio")).toHaveCount(0);

  // The phone is held a little askew, out of focus, and fills most of the picture's height.
  const qr = await pupil.page.locator(".qr").evaluate((it) => it.outerHTML);
  const scene = await browser.newPage({ viewport: { width: 640, height: 480 } });
  await scene.setContent(
    `<body style="background:#765"><div style="width:400px;margin:35px 110px;background:#ddd;rotate:4deg;filter:blur(0.6px) contrast(0.8)">${qr}</div>`,
  );
  writeFileSync(picture, await scene.screenshot({ type: "jpeg", quality: 70 }));
  await teacher.follow("Gather hand-ins");
  await teacher.button("Scan").click();
  await expect(teacher.page.locator(".receipts li").last()).toHaveText(
    "Maximiliana Wordsworth: 20 of 20 solved.",
  );
  await laptop.close();
});
