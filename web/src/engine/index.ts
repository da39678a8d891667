import { useEffect, useRef, useState } from "preact/hooks";
import { type Fault, faultOf } from "../fault";
import type { jobs } from "./jobs";
import { compileCore } from "./load";
import { Queue } from "./queue";
import CoreWorker from "./worker?worker";

export const engine = new Queue<typeof jobs>(() => {
  const worker = new CoreWorker();
  // If it cannot be loaded, the page says so, and there will be no jobs.
  compileCore().then(
    (module) => worker.postMessage(module),
    () => {},
  );
  return worker;
});

export interface AsyncState<T> {
  value?: T;
  error?: Fault;
  busy: boolean;
}

/**
 * The result of `job`, which runs again whenever `key` changes. It is cancelled once nobody waits
 * for it. With no job, there is no result.
 */
export function useAsync<T>(
  key: unknown,
  job: ((signal: AbortSignal) => Promise<T>) | undefined,
): AsyncState<T> {
  const [done, setDone] = useState<{ key: unknown; value?: T; error?: Fault }>();
  useEffect(() => {
    const control = new AbortController();
    const { signal } = control;
    job?.(signal).then(
      (value) => signal.aborted || setDone({ key, value }),
      (error) => signal.aborted || setDone({ key, error: faultOf(error) }),
    );
    return () => control.abort();
  }, [key]);
  if (!job) return { busy: false };
  return done && done.key === key ? { ...done, busy: false } : { busy: true };
}

/** Like `useAsync`, but it keeps returning the previous value while the next is computed. */
export function useAsyncKeepingLast<T>(
  key: unknown,
  job: (signal: AbortSignal) => Promise<T>,
): AsyncState<T> {
  const work = useAsync(key, job);
  const last = useRef(work.value);
  last.current = work.value ?? last.current;
  return { ...work, value: last.current };
}
