import { qr } from "../wasm/core";
import { t } from "../words";

/** The quiet border that a QR code needs, in its own squares. */
const MARGIN = 3;

export function Qr({ text }: { text: string }) {
  const rows = qr(text);
  const squares = rows.flatMap((row, y) =>
    [...row.matchAll(/#+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  const size = rows.length + 2 * MARGIN;
  return (
    <svg
      class="qr"
      role="img"
      aria-label={t("web-qr-code")}
      viewBox={`-${MARGIN} -${MARGIN} ${size} ${size}`}
    >
      <path d={squares.join("")} shape-rendering="crispEdges" />
    </svg>
  );
}
