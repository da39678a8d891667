/** Keeping the history safe: export, import, and what the browser may do to it. */

import { Download } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAsync } from "../engine";
import { importHistory, isPersisted, readHistory } from "../storage/history";
import { download } from "../ui/download";
import { ImportButton } from "../ui/import-button";
import { GuardedButton } from "../ui/taps";
import { join, type Merge } from "../wasm/core";
import { list, t } from "../words";

/** Every browser on an iPhone or an iPad is Safari underneath. */
const isSafari = /iPhone|iPad|^(?!.*(Chrom|Android)).*Safari/.test(navigator.userAgent);

const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

/** Saves the history as a file, and says what came of it. */
async function exportHistory(): Promise<string> {
  const { parts, whole } = await readHistory();
  if (parts.length === 0)
    return whole ? t("web-transfer-no-games") : t("web-transfer-not-exported");
  const name = whole ? "history.jsonl" : "history-partial.jsonl";
  download(name, "application/jsonl", join(parts));
  return whole
    ? t("web-transfer-saved", { file: name })
    : t("web-transfer-saved-partial", { file: name });
}

/** The home screen's warning in Safari, which may clear the history or start with an empty one. */
export function Reminder({ hasGames }: { hasGames: boolean }) {
  const [news, setNews] = useState("");
  if (isInstalled() && !hasGames && isSafari) {
    return (
      <p class="reminder small">
        {t("web-transfer-installed")}
        <a class="button" href="#/stats">
          {t("web-transfer-import")}
        </a>
      </p>
    );
  }
  if (isInstalled() || !hasGames || !isSafari) return null;
  return (
    <p class="reminder small">
      <span role="status">{news || t("web-transfer-safari")}</span>
      <GuardedButton class="button" onPress={async () => setNews(await exportHistory())}>
        {t("web-transfer-export")}
      </GuardedButton>
    </p>
  );
}

interface Props {
  /** False if some games cannot be read. */
  whole: boolean;
  /** Whether the figures above are still to come, and will move this down the page. */
  busy: boolean;
  onImport: () => void;
}

export function Transfer({ whole, busy, onImport }: Props) {
  const status = useRef<HTMLParagraphElement>(null);
  const [news, setNews] = useState("");
  const kept = useAsync(0, isPersisted);
  const told = useRef("");
  useLayoutEffect(() => {
    if (news !== told.current) status.current?.scrollIntoView({ block: "nearest" });
    if (!busy) told.current = news;
  }, [news, busy]);
  const read = async (file: File) => {
    const merge = await importHistory(await file.text());
    onImport();
    return describe(merge);
  };
  return (
    <section class="transfer" aria-labelledby="transfer">
      <h2 id="transfer">{t("web-transfer-title")}</h2>
      <p>{t("web-transfer-about")}</p>
      <p class="small">
        {kept.value ? t("web-transfer-persistent") : t("web-transfer-not-persistent")}{" "}
        {(isSafari || !kept.value) && t("web-transfer-safari")}
      </p>
      {!whole && <p class="error">{t("web-transfer-partial")}</p>}
      <div class="buttons">
        <GuardedButton class="button" onPress={async () => setNews(await exportHistory())}>
          <Download size={20} />
          {t("web-transfer-export")}
        </GuardedButton>
        <ImportButton read={read} onNews={setNews} />
      </div>
      <p role="status" ref={status}>
        {news}
      </p>
    </section>
  );
}

export function uncounted({ newer, damaged }: { newer: number; damaged: number }): string {
  const kinds = [
    newer > 0 && t("web-transfer-newer-lines", { lines: newer }),
    damaged > 0 && t("web-transfer-damaged-lines", { lines: damaged }),
  ].filter(Boolean);
  return kinds.length > 0 ? t("web-transfer-uncounted", { lines: list("list-and", kinds) }) : "";
}

function describe(merge: Merge): string {
  const sentences = [
    t("web-transfer-imported", { games: merge.games }),
    merge.known > 0 && t("web-transfer-known", { games: merge.known }),
    uncounted(merge),
  ];
  return list("list-sentences", sentences.filter(Boolean));
}
