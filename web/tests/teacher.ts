/** What a teacher and their pupils do, in the words of the screens. */

import { expect, type Player } from "./harness";

export const ROSTER =
  "Class 5B, autumn\n\nName\tGroup\nAnn\tRed\n0123\tRed\n<b>Cy</b>\tBlue\nDee\tblue\n";

export async function makeClass(teacher: Player, name: string, roster: string): Promise<void> {
  await teacher.go("teach");
  await teacher.button("New class").click();
  await teacher.page.getByLabel("The class’s name").fill(name);
  await teacher.page.getByLabel("Pupils, pasted").fill(roster);
  await teacher.idle();
  await teacher.button("Make the class").click();
  await expect(teacher.page.getByRole("heading", { name })).toBeVisible();
}

/** Makes a set of the teacher's own puzzles. */
export async function makeSet(
  teacher: Player,
  title: string,
  puzzles: string[],
  pupilDoesSums = false,
): Promise<void> {
  const { page } = teacher;
  await teacher.go("teach");
  await teacher.button("New set").click();
  await page.getByLabel("Title").fill(title);
  if (pupilDoesSums)
    await page.getByRole("group", { name: "Who does the sums" }).getByRole("radio").nth(1).check();
  await teacher.idle();
  await teacher.button("Clear").click();
  await page.getByLabel("Type your own").fill(puzzles.join("\n"));
  await teacher.button("Add").click();
  await expect(page.locator(".set-puzzles .puzzle-cards")).toHaveCount(puzzles.length);
}

/** Types each run of keys once the one before has been taken. */
export async function work(pupil: Player, ...runs: string[]): Promise<void> {
  for (const keys of runs) {
    await expect(pupil.page.locator(".round")).toBeVisible();
    await pupil.idle();
    await pupil.page.keyboard.type(keys);
  }
  await pupil.idle();
}

export async function beginHomework(pupil: Player, link: string, name: string): Promise<void> {
  await pupil.open(link.split("#/").at(-1) as string);
  await pupil.page.getByLabel("Your name").fill(name);
  await pupil.button("Start").click();
  await expect(pupil.page.locator(".in-room h1")).toHaveText(name);
}

export const handInOf = (pupil: Player) => pupil.page.getByLabel(/^Send this/).inputValue();

export async function paste(teacher: Player, text: string): Promise<void> {
  await teacher.go("teach/hand-ins");
  // A hand-in's own link opens the same form, and that page may not have gone yet.
  await teacher.page.locator("[data-given=false]").getByLabel("Paste any text").fill(text);
  await teacher.button("Gather").click();
}

/** Waits for the markbook to show these marks, by each pupil's name. */
export async function expectMarks(teacher: Player, marks: Record<string, string>): Promise<void> {
  const read = (rows: Element[]) =>
    rows.map((row) => [
      row.querySelector("th")?.textContent,
      [...row.querySelectorAll<HTMLElement>("[data-mark]")]
        .map((cell) => cell.dataset.mark)
        .join(" "),
    ]);
  const rows = teacher.page.locator(".marks tbody tr");
  await expect.poll(async () => Object.fromEntries(await rows.evaluateAll(read))).toEqual(marks);
}

/** All that a browser has stored, as one text. */
export const allStored = ({ page }: Player) =>
  page.evaluate(async () => {
    const answer = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open("fourfold:2"));
    return JSON.stringify([
      localStorage,
      await answer(database.transaction("entries").objectStore("entries").getAll()),
    ]);
  });
