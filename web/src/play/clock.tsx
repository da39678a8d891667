import { useEffect, useState } from "preact/hooks";
import { formatDuration } from "../format";
import { announce } from "../ui/messages";
import { t } from "../words";
import type { Controller } from "./board-api";

const TICK_MS = 200;
const WARNINGS = [60, 10];

/** Shows the time left, and tells the core when there is none. */
export function Clock(props: { controller: Controller; lengthMs: number; caption: string }) {
  const { controller, lengthMs, caption } = props;
  const [seconds, setSeconds] = useState(Math.ceil(controller.timeLeft() / 1000));
  useEffect(() => {
    const timer = setInterval(() => {
      setSeconds(Math.ceil(controller.timeLeft() / 1000));
      if (controller.timeLeft() === 0) controller.send("wait");
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [controller]);
  useEffect(() => {
    if (WARNINGS.includes(seconds)) announce(t("web-board-seconds-left", { seconds }));
  }, [seconds]);
  return (
    <p class="tally sprint" style={{ "--left": (seconds * 1000) / lengthMs }}>
      <strong role="timer">{formatDuration(seconds * 1000)}</strong>
      <span>{caption}</span>
    </p>
  );
}
