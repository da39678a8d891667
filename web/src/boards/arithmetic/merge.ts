import { useLayoutEffect, useRef } from "preact/hooks";
import { mayMove } from "../../play/feel";

/**
 * After each new step, slides a picture of the tile that was used up into the one that was made.
 * Both have already changed, so the next tap need not wait. It returns a ref for their container.
 */
export function useMerge(steps: number, used?: string, made?: string) {
  const stage = useRef<HTMLDivElement>(null);
  const before = useRef(steps);
  useLayoutEffect(() => {
    const isNew = steps > before.current;
    before.current = steps;
    if (!isNew || !mayMove()) return;
    const [gap, tile] = [`.gap[data-place=${used}]`, `.tile[data-place=${made}]`].map((place) =>
      stage.current?.querySelector(place),
    );
    if (!gap || !tile) return;
    const [from, to] = [gap.getBoundingClientRect(), tile.getBoundingClientRect()];
    const translate = ["0", `${to.x - from.x}px ${to.y - from.y}px`];
    gap.animate(
      { translate, opacity: [1, 0.9, 0], scale: [1, 0.8] },
      { duration: 220, easing: "ease-out", pseudoElement: "::after" },
    );
  }, [steps]);
  return stage;
}
