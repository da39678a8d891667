import type { Page } from "@playwright/test";

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds, on the clock and on the processor. */
  dur?: number;
  tdur?: number;
  args: { name?: string };
}

/** The tasks that the threads of one name run during `work`, from Chromium's trace. */
export async function tasksOf(
  thread: string,
  page: Page,
  work: () => Promise<void>,
): Promise<TraceEvent[]> {
  const browser = page.context().browser();
  await browser?.startTracing(page, { categories: ["toplevel", "__metadata"] });
  // Starting a trace keeps the processor busy for a moment.
  await page.waitForTimeout(1000);
  await work();
  const events: TraceEvent[] = JSON.parse(`${await browser?.stopTracing()}`).traceEvents;
  const threads = events.filter(({ args }) => args.name === thread);
  return events.filter(
    (event) => event.dur && threads.some(({ pid, tid }) => pid === event.pid && tid === event.tid),
  );
}
