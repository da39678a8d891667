/** The work that may take longer than a frame, and so runs in the worker. */

import * as core from "../wasm/core";

/** Kept between jobs, so that a seed's earlier puzzles need not be dealt again. */
let sitting: core.Sitting | undefined;

function restored(save: string): core.Sitting {
  if (sitting) sitting.reload(save);
  else sitting = core.Sitting.restore(save);
  return sitting;
}

/** The save after a deal or a hint. Practice and a five need the `history` to deal. */
function advance(save: string, event: core.PlayEvent, when: core.When, history?: string[]): string {
  const sitting = restored(save);
  if (history) sitting.inform(history);
  sitting.apply(event, when);
  return sitting.save();
}

const debrief = (save: string) => restored(save).debrief();

const par = (save: string) => restored(save).par();

const figures = (save: string, history: string[], today: string) =>
  restored(save).figures(history, today);

const { assist, calendar, hands, judgeFind, lookBack, merge, recall, skill, solve, summary } = core;

export const jobs = {
  advance,
  debrief,
  figures,
  par,
  assist,
  calendar,
  hands,
  judgeFind,
  lookBack,
  merge,
  recall,
  riddle: core.riddle,
  shareSprint: core.shareSprint,
  skill,
  solve,
  summary,
};
