import { correction, generate } from "lean-qr";
import { t } from "../words";

/** The quiet border that a QR code needs, in its own squares. */
const MARGIN = 3;

/** The rows of a code, with `#` for each dark square. A text that is too long has none. */
function rowsOf(text: string): string[] {
  try {
    // It takes a stronger level of correction wherever that needs no more squares.
    const code = generate(text, { minCorrectionLevel: correction.L });
    const places = [...Array(code.size).keys()];
    return places.map((y) => places.map((x) => (code.get(x, y) ? "#" : " ")).join(""));
  } catch {
    return [];
  }
}

export function Qr({ text }: { text: string }) {
  const rows = rowsOf(text);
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
