import { useEffect, useState } from "preact/hooks";

/** More rows than fill a phone's screen. */
const BATCH = 10;

/** The first of some rows, and more after each frame, so that a long list is not one long task. */
export function useBatches<T>(rows: T[]): T[] {
  const [count, setCount] = useState(BATCH);
  useEffect(() => void (count < rows.length && setCount(count + BATCH)), [count, rows.length]);
  return rows.slice(0, count);
}
