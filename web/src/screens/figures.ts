import { useEffect, useState } from "preact/hooks";
import { engine, useLastWork } from "../engine";
import { today } from "../format";
import { readHistory } from "../storage/history";
import { HISTORY, watch } from "../storage/store";

const MIDNIGHT_CHECK_MS = 30_000;

/**
 * Today's date and the statistics, with the newest `listed` games. They are kept fresh over midnight
 * and as other tabs finish games, and the old figures stay on show meanwhile.
 */
export function useFigures(listed = 0) {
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
  const summary = useLastWork(`${date} ${changes} ${listed}`, async (signal) => {
    const { parts, whole } = await readHistory();
    return { ...(await engine.run("summary", [parts, date, listed], signal)), whole, date };
  });
  return { date, summary, refresh };
}
