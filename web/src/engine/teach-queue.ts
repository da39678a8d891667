import { Queue } from "./queue";
import type { jobs } from "./teach-jobs";
import TeachWorker from "./teach-worker?worker";

/** Runs the module that loads apart. */
export const teachQueue = new Queue<typeof jobs>(() => new TeachWorker());
