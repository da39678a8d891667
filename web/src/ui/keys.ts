import { useLayoutEffect, useRef } from "preact/hooks";

/** Whether the focus was last moved by a click, and so rests on nothing that Enter should press. */
let clicked = false;
const trackFocus = (event: Event) => {
  if (!(event instanceof KeyboardEvent) || event.key === "Tab") clicked = event.type !== "keydown";
};
addEventListener("pointerdown", trackFocus, { capture: true });
addEventListener("keydown", trackFocus, { capture: true });

/**
 * Passes `handler` each key, in lower case, that the focused control does not use. The handler
 * returns `false` to leave a key to the browser.
 */
export function useKeys(handler: (key: string) => unknown): void {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const key = event.key.toLowerCase();
      const isChord =
        (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
      const isPress =
        !clicked &&
        (key === "enter" || key === " ") &&
        document.activeElement?.closest("button, a, summary");
      const isHeld = event.repeat && key !== "backspace";
      // A key that one handler has taken, such as a symbol named G, is no shortcut as well.
      if (event.defaultPrevented) return;
      if (isChord || isPress || isHeld || document.querySelector("dialog[open]")) return;
      if (latest.current(key) === false) return;
      event.preventDefault();
      // Someone who types means the next Enter for the game, not for a button pressed earlier.
      if (document.activeElement?.closest("button, a")) document.querySelector("main")?.focus();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}
