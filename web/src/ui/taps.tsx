/**
 * The guard against accidental taps. It drops the second tap of a double tap, if the first has put
 * something else under the finger or was on a `GuardedButton`. It also holds those buttons for a
 * moment after play is cut short.
 */

import type { ButtonHTMLAttributes } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** The longest gap in a double click, on most systems. */
const DOUBLE_TAP_MS = 500;

/** How far a finger strays between the taps of a double tap, in CSS pixels. */
const DOUBLE_TAP_PX = 24;

/** How long a player in mid-move takes to see that the board has gone. */
const LATE_TAP_MS = 1500;

/** The last tap that counted. */
let last: { control: Element; x: number; y: number; time: number } | undefined;
let heldUntil = 0;

const controlOf = (element: unknown) =>
  element instanceof Element ? element.closest("button, a, summary, dialog") : null;

const isGuarded = (control: Element) => control.hasAttribute("data-guarded");

/** The time until which a tap on `control`, in the part of it that is `area`, may be dropped. */
function readyAt(control: Element, { left, right, top, bottom }: DOMRect, now: number): number {
  const held = isGuarded(control) ? heldUntil : 0;
  if (!last || now >= last.time + DOUBLE_TAP_MS) return held;
  const { x, y } = last;
  const distance = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
  const isRepeat = control === last.control && isGuarded(control);
  const isStray = controlOf(document.elementFromPoint(x, y)) !== last.control;
  const drops = distance < DOUBLE_TAP_PX && (isRepeat || isStray);
  return Math.max(held, drops ? last.time + DOUBLE_TAP_MS : 0);
}

export function ignoreStrayTaps(): void {
  const onClick = (event: MouseEvent) => {
    const control = controlOf(event.target);
    // A click with no count comes from a key, which can bounce but cannot stray.
    const isKey = event.detail === 0;
    if (!control || (isKey && !isGuarded(control))) return;
    const box = control.getBoundingClientRect();
    const x = isKey ? box.x + box.width / 2 : event.clientX;
    const y = isKey ? box.y + box.height / 2 : event.clientY;
    const time = event.timeStamp;
    if (time < readyAt(control, new DOMRect(x, y), time)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = { control, x, y, time };
    }
  };
  addEventListener("click", onClick, { capture: true });
  // Whoever has filled in a field since the last tap is not in the middle of a double tap.
  addEventListener("input", () => (last = undefined), { capture: true });
}

/** For when the clock, or another player, has ended play: a tap may be on its way to the board. */
export function holdButtons(): void {
  heldUntil = performance.now() + LATE_TAP_MS;
}

interface Props extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "onClick"> {
  onPress: () => void;
}

/** A button that must not be pressed by accident. It looks disabled while a tap may be dropped. */
export function GuardedButton({ onPress, ...props }: Props) {
  const button = useRef<HTMLButtonElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const [isWaiting, setWaiting] = useState(false);
  const update = () => {
    clearTimeout(timer.current);
    if (!button.current) return;
    const now = performance.now();
    const waitMs = readyAt(button.current, button.current.getBoundingClientRect(), now) - now;
    setWaiting(waitMs > 0);
    if (waitMs > 0) timer.current = setTimeout(update, Math.ceil(waitMs));
  };
  // Its place is known only after its parents' effects, which may open a sheet or scroll.
  useLayoutEffect(() => queueMicrotask(update));
  const press = (event: MouseEvent) => {
    event.preventDefault();
    onPress();
    update();
  };
  return (
    <button
      type="button"
      {...props}
      ref={button}
      data-guarded
      aria-disabled={isWaiting || (props["aria-disabled"] ?? false)}
      onClick={press}
    />
  );
}
