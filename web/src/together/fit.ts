import { useLayoutEffect, useRef } from "preact/hooks";

const SMALLEST = 0.4;
const BISECTIONS = 5;

/** Sets `--fit` to the largest scale, up to 1, at which the box's last child is no taller than it. */
function fit(box: HTMLElement): void {
  const fitsAt = (scale: number) => {
    box.style.setProperty("--fit", `${scale}`);
    return (box.lastElementChild?.clientHeight ?? 0) <= box.clientHeight;
  };
  if (fitsAt(1)) return;
  let [low, high] = [SMALLEST, 1];
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = (low + high) / 2;
    [low, high] = fitsAt(middle) ? [middle, high] : [low, middle];
  }
  fitsAt(low);
}

/**
 * A ref for a box on the projector, which nobody is there to scroll. Its type shrinks until its last
 * child fits, and past the stylesheet's smallest size it scrolls after all. `content` is whatever
 * changes with the children.
 */
export function useFit<Box extends HTMLElement>(content: unknown, onFit?: (box: Box) => void) {
  const ref = useRef<Box>(null);
  useLayoutEffect(() => {
    const box = ref.current;
    if (!box) return;
    const refit = () => {
      fit(box);
      onFit?.(box);
    };
    refit();
    // A frame later, since an observer must not resize what it observes.
    const observer = new ResizeObserver(() => requestAnimationFrame(refit));
    observer.observe(box);
    document.fonts.addEventListener("loadingdone", refit);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener("loadingdone", refit);
    };
  }, [content]);
  return ref;
}
