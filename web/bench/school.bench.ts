/** Prints how long Teach takes with 40 classes of 40 pupils, and 100 assignments of 20 puzzles in each. */

import { readFileSync } from "node:fs";
import * as teach from "../src/wasm/teach.js";
import { expect, test } from "../tests/harness";

const [CLASSES, PUPILS, ASSIGNMENTS, PUZZLES] = [40, 40, 100, 20];

/** A class's file, in which every pupil has solved every puzzle. */
function fullClass(): string {
  teach.initSync({ module: readFileSync(new URL("../src/wasm/teach_bg.wasm", import.meta.url)) });
  const now = Date.now();
  const names = Array.from({ length: PUPILS }, (_, at) => `Pupil ${at + 1}`);
  const made = new teach.OpenClass("Class", 1, now);
  made.apply({ enrol: { text: names.join("\n"), has_no_groups: true } }, now, 1n);
  const hands = Array.from({ length: PUZZLES }, (_, at) => [at + 1, 21 - at, 1, 1]);
  const puzzles = hands.map((hand) => `24?numbers=${hand}`);
  for (let id = 1; id <= ASSIGNMENTS; id++) {
    const sets = [{ group: null, set: { title: `Week ${id}`, settings: "24", puzzles } }];
    const byLink = { kind: "homework", due_ms: null, hints: true, in_room: false, room: null };
    made.apply({ assign: { ...byLink, id, set_ms: now + id, sets } }, now, 1n);
    let save = teach.beginHomework(made.markbook(id).grids[0]?.code ?? "", "NAME");
    for (const [at, hand] of hands.entries()) {
      save = teach.inHomework(save, at + 1, { move: hand.join("+") }, 9000).save;
    }
    const handIns = names.map((name) => teach.handIn(save.replaceAll("NAME", name)).whole);
    made.apply({ hand_ins: handIns.join("\n") }, now, 1n);
  }
  expect(made.view().assignments.flatMap(({ scores }) => scores)).not.toContain(null);
  return made.save();
}

test("a school's worth of marks", async ({ player, page }) => {
  test.setTimeout(600_000);
  const time = async (name: string, work: () => Promise<unknown>) => {
    const start = performance.now();
    await work();
    console.log(`${name}: ${((performance.now() - start) / 1000).toFixed(1)} s`);
  };
  const shown = (selector: string, count: number) =>
    page.waitForFunction(
      ([selector, count]) => document.querySelectorAll(selector).length >= count,
      [selector, count] as const,
    );
  const file = fullClass();
  const classes = "a[href*='teach/classes/']";
  const add = async (id: number) => {
    await player.import(file.replace('"id":1,', `"id":${id},`), "class.json");
    await shown(classes, id);
  };
  await player.open("teach");
  for (let id = 1; id < CLASSES; id++) await add(id);
  await time("import a class", () => add(CLASSES));
  await time("Teach", () => page.reload().then(() => shown(classes, CLASSES)));
  await time("a class", () => player.go("teach/classes/7").then(() => shown(".rows a", 100)));
  await time("its whole markbook", () => player.download("Download .xlsx"));
  const cells = () => shown(".marks td button", PUPILS * PUZZLES);
  await time("one markbook", () => player.go("teach/classes/7/50").then(cells));
});
