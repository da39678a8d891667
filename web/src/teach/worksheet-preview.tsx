/** The first page of a worksheet, redrawn as its form changes. */

import { h } from "preact";
import { useAsyncKeepingLast } from "../engine";
import { teachQueue } from "../engine/teach-queue";
import { Busy } from "../ui/busy";
import type { Order } from "../wasm/teach";
import { language, t } from "../words";
import { withHanFont } from "./han-font";

/** Debounces the preview while the user types. */
const PAUSE_MS = 300;

export function Preview({ order }: { order: Order }) {
  const { value, error, busy } = useAsyncKeepingLast(JSON.stringify(order), async (signal) => {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    return withHanFont(() => teachQueue.run("preview", [language(), order], signal));
  });
  if (error) return <p class="small">{t("web-sheet-no-preview", { reason: error.message })}</p>;
  if (!value) return <Busy>{t("web-sheet-preview-busy")}</Busy>;
  const { width, height, elements } = value;
  return (
    <svg
      class="preview"
      role="img"
      aria-label={t("web-sheet-preview")}
      aria-busy={busy}
      viewBox={`0 0 ${width} ${height}`}
    >
      {elements.map(([tag, attributes, text]) => h(tag, attributes, text))}
    </svg>
  );
}
