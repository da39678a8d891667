/** The work of the module that loads apart. */

import * as core from "../wasm/teach";

/** The class that was last asked about, so that a large one is not read for every question. */
let last: { save: string; opened: core.OpenClass } | undefined;

function opened(save: string): core.OpenClass {
  if (last?.save !== save) {
    const next = { save, opened: core.OpenClass.restore(save) };
    last?.opened.free();
    last = next;
  }
  return last.opened;
}

/** A class after some edits, with what there is to say of them. */
function editClass(save: string, edits: core.ClassEdit[], nowMs: number, seed: bigint) {
  const edited = opened(save);
  // A refusal may leave it half changed.
  last = { save: "", opened: edited };
  const news = edits.flatMap((edit, at) => edited.apply(edit, nowMs, seed ^ BigInt(at)));
  last.save = edited.save();
  return { save: last.save, summary: edited.summary(), news };
}

function newClass(name: string, id: number, nowMs: number): string {
  const made = new core.OpenClass(name, id, nowMs);
  const save = made.save();
  made.free();
  return save;
}

export const jobs = {
  editClass,
  newClass,
  classSummary: (save: string) => opened(save).summary(),
  classView: (save: string) => opened(save).view(),
  roster: (save: string) => opened(save).roster(),
  markbook: (save: string, assignment: number) => opened(save).markbook(assignment),
  facts: (save: string, pupil?: number) => opened(save).facts(pupil),
  missed: (save: string, assignment?: number, pupil?: number) =>
    opened(save).missed(assignment, pupil),
  spreadsheet: (language: string, save: string, assignment?: number) =>
    opened(save).spreadsheet(language, assignment),
  markbookOfRoom: core.markbookOfRoom,
  spreadsheetOfRoom: core.spreadsheetOfRoom,
  readRoster: core.readRoster,
  findHandIns: core.findHandIns,
  editSet: core.editSet,
  cardsOf: core.cardsOf,
  readHomework: core.readHomework,
  beginHomework: core.beginHomework,
  viewHomework: core.viewHomework,
  inHomework: core.inHomework,
  handIn: core.handIn,
  roomPlan: core.roomPlan,
  openRoom: core.openRoom,
  inRoom: core.inRoom,
  viewRoom: core.viewRoom,
  addHanFont: core.addHanFont,
  preview: core.preview,
  worksheet: core.worksheet,
};
