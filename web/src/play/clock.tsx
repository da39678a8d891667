import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatDuration } from "../format";
import { announce } from "../ui/messages";
import { holdButtons } from "../ui/taps";
import { t } from "../words";
import type { Controller } from "./board-api";

const TICK_MS = 200;
const WARNINGS = [60, 10];

interface Props {
  controller: Controller;
  lengthMs: number;
  caption: string;
  /** The last chance to send a move. */
  onTimeUp: () => void;
}

/** Shows the time left, and tells the core when there is none. */
export function Clock({ controller, lengthMs, caption, onTimeUp }: Props) {
  const latest = useRef(onTimeUp);
  latest.current = onTimeUp;
  const [seconds, setSeconds] = useState(Math.ceil(controller.timeLeft() / 1000));
  useEffect(() => {
    const timer = setInterval(() => {
      setSeconds(Math.ceil(controller.timeLeft() / 1000));
      if (controller.timeLeft() > 0) return;
      latest.current();
      controller.send("wait");
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [controller]);
  // Any event may be the one that finds the time up, and each takes the clock off the screen.
  useLayoutEffect(() => () => void (controller.timeLeft() === 0 && holdButtons()), [controller]);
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
