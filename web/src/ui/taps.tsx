/** Guards against accidental taps on a control that has only just appeared. */

import type { ButtonHTMLAttributes } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** The longest gap in a double click, on most systems. */
const DOUBLE_TAP_MS = 500;

/** How far a finger strays between the taps of a double tap, in CSS pixels. */
const DOUBLE_TAP_PX = 24;

const controlOf = (element: unknown) =>
  element instanceof Element ? element.closest("button, a, summary, dialog") : null;

const controlUnder = ({ clientX, clientY }: MouseEvent) =>
  controlOf(document.elementFromPoint(clientX, clientY));

const isDoubleTap = (first: MouseEvent, second: MouseEvent) =>
  second.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
  Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < DOUBLE_TAP_PX;

/** Drops the second tap of a double tap, if the first has put something else under the finger. */
export function ignoreStrayTaps(): void {
  let first: { control: Element; event: MouseEvent } | undefined;
  const onClick = (event: MouseEvent) => {
    // A click with no count comes from the keyboard.
    if (event.detail === 0) return;
    if (first && !isDoubleTap(first.event, event)) first = undefined;
    const control = controlOf(event.target);
    if (!control) return;
    if (first && controlUnder(first.event) !== first.control) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      first = { control, event };
    }
  };
  addEventListener("click", onClick, { capture: true });
}

interface Props extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "onClick"> {
  /** What a press does now, if that changes. */
  meaning?: string;
  waitMs?: number;
  onPress: () => void;
}

/**
 * A button for an action that is hard to undo. It is disabled for a moment whenever it appears,
 * changes its meaning or is pressed.
 */
export function GuardedButton({ meaning, waitMs = DOUBLE_TAP_MS, onPress, ...button }: Props) {
  const [presses, setPresses] = useState(0);
  const [ready, setReady] = useState(false);
  useLayoutEffect(() => {
    setReady(false);
    const timer = setTimeout(() => setReady(true), waitMs);
    return () => clearTimeout(timer);
  }, [meaning, presses, waitMs]);
  const press = (event: MouseEvent) => {
    event.preventDefault();
    if (!ready) return;
    setPresses(presses + 1);
    onPress();
  };
  return <button type="button" {...button} data-guarded aria-disabled={!ready} onClick={press} />;
}
