import { useEffect, useState } from "preact/hooks";
import { engine, useAsyncKeepingLast } from "../engine";
import { today } from "../format";
import { readHistory } from "../storage/history";
import { HISTORY, watch } from "../storage/store";

/** A timer set for midnight would be wrong after a sleep, or a change of zone. */
const MIDNIGHT_CHECK_MS = 1000;

/** Today's date, which changes at midnight. */
export function useToday(): string {
  const [date, setDate] = useState(today);
  useEffect(() => {
    const check = () => setDate(today());
    const timer = setInterval(check, MIDNIGHT_CHECK_MS);
    document.addEventListener("visibilitychange", check);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", check);
    };
  }, []);
  return date;
}

/** A count that goes up when another tab may have written under a key that begins with `start`. */
export function useChanges(start = ""): [changes: number, refresh: () => void] {
  const [changes, setChanges] = useState(0);
  const refresh = () => setChanges((count) => count + 1);
  useEffect(() => {
    const control = new AbortController();
    const { signal } = control;
    watch(([key]) => key.startsWith(start) && refresh(), signal);
    // A page hears nothing while it is in the back/forward cache.
    addEventListener("pageshow", ({ persisted }) => persisted && refresh(), { signal });
    return () => control.abort();
  }, [start]);
  return [changes, refresh];
}

/**
 * Today's date and the statistics, with the newest `listed` games. They refresh at midnight and
 * when another tab finishes a game. The previous values are returned until the new ones are ready.
 */
export function useSummary(listed = 0) {
  const date = useToday();
  const [changes, refresh] = useChanges(HISTORY);
  const summary = useAsyncKeepingLast(`${date} ${changes} ${listed}`, async (signal) => {
    const { parts, whole } = await readHistory();
    return { ...(await engine.run("summary", [parts, date, listed], signal)), whole, date };
  });
  return { date, summary, refresh };
}
