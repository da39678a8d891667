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
 * for it. With no job, there is no result. While it is busy, the value is the job's last draft.
 */
export function useAsync<T>(
  key: unknown,
  job: ((signal: AbortSignal, onDraft: (draft: T) => void) => Promise<T>) | undefined,
): AsyncState<T> {
  const [latest, setLatest] = useState<{ key: unknown; state: AsyncState<T> }>();
  useEffect(() => {
    const control = new AbortController();
    const { signal } = control;
    const show = (state: AsyncState<T>) => signal.aborted || setLatest({ key, state });
    job?.(signal, (value) => show({ value, busy: true })).then(
      (value) => show({ value, busy: false }),
      (error) => show({ error: faultOf(error), busy: false }),
    );
    return () => control.abort();
  }, [key]);
  if (!job) return { busy: false };
  return latest && latest.key === key ? latest.state : { busy: true };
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
