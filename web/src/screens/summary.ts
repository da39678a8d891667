import { useEffect, useState } from "preact/hooks";
import { engine, useAsyncKeepingLast } from "../engine";
import { today } from "../format";
import { readHistory } from "../storage/history";
import { HISTORY, watch } from "../storage/store";

const MIDNIGHT_CHECK_MS = 30_000;

/**
 * Today's date and the statistics, with the newest `listed` games. They refresh at midnight and
 * when another tab finishes a game. The previous values are returned until the new ones are ready.
 */
export function useSummary(listed = 0) {
  const [date, setDate] = useState(today);
  const [changes, setChanges] = useState(0);
  const refresh = () => setChanges((count) => count + 1);
  useEffect(() => {
    const control = new AbortController();
    const { signal } = control;
    const timer = setInterval(() => setDate(today()), MIDNIGHT_CHECK_MS);
    document.addEventListener("visibilitychange", () => setDate(today()), { signal });
    watch(([key]) => key.startsWith(HISTORY) && refresh(), signal);
    return () => {
      control.abort();
      clearInterval(timer);
    };
  }, []);
  const summary = useAsyncKeepingLast(`${date} ${changes} ${listed}`, async (signal) => {
    const { parts, whole } = await readHistory();
    return { ...(await engine.run("summary", [parts, date, listed], signal)), whole, date };
  });
  return { date, summary, refresh };
}
