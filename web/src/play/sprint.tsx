import { useEffect, useState } from "preact/hooks";
import { clock } from "../text";
import { announce } from "../ui/messages";
import type { SprintView } from "../wasm/core";
import type { Seat } from "./seat";

const TICK_MS = 200;
const WARNINGS = [60, 10];

/** Shows the time left, and tells the core when there is none. */
export function SprintClock({ seat, sprint }: { seat: Seat; sprint: SprintView }) {
  const [seconds, setSeconds] = useState(Math.ceil(seat.timeLeft() / 1000));
  useEffect(() => {
    const timer = setInterval(() => {
      setSeconds(Math.ceil(seat.timeLeft() / 1000));
      if (seat.timeLeft() === 0) seat.send("wait");
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [seat]);
  useEffect(() => {
    if (WARNINGS.includes(seconds)) announce(`${seconds} seconds left.`);
  }, [seconds]);
  return (
    <p class="tally sprint" style={{ "--left": (seconds * 1000) / sprint.length_ms }}>
      <strong role="timer">{clock(seconds * 1000)}</strong>
      <span>{sprint.score}</span>
    </p>
  );
}
