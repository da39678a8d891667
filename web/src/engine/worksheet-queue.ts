import { Queue } from "./queue";
import type { WorksheetJobs } from "./worksheet-worker";
import WorksheetWorker from "./worksheet-worker?worker";

/** Runs the module that loads apart. */
export const worksheetQueue = new Queue<WorksheetJobs>(() => new WorksheetWorker());
