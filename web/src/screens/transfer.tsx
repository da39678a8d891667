/** Keeping the history safe: export, import, and what the browser may do to it. */

import { Download, Upload } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useWork } from "../engine";
import { importHistory, isKept, readHistory } from "../storage/history";
import { counted, grouped, reasonOf } from "../text";
import { download } from "../ui/download";
import { Guarded } from "../ui/taps";
import { join, type Merge } from "../wasm/core";

const PARTIAL =
  "Any games from earlier visits cannot be read just now, so an export leaves them out.";
const SAFARI =
  "Safari clears a site’s games after seven days without a visit, and a copy installed on the Home Screen starts empty.";

/** Every browser on an iPhone or an iPad is Safari underneath. */
const isSafari = /iPhone|iPad|^(?!.*(Chrom|Android)).*Safari/.test(navigator.userAgent);

const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

/** Saves the history as a file, and says what came of it. */
async function exportHistory(): Promise<string> {
  const { parts, whole } = await readHistory();
  if (parts.length === 0)
    return whole ? "There are no games to export yet." : "Nothing was exported.";
  const name = whole ? "history.jsonl" : "history-partial.jsonl";
  download(name, "application/jsonl", join(parts));
  return whole
    ? `Saved ${name}.`
    : `Saved ${name}, which may be incomplete: keep any older backup.`;
}

/** For the home screen: a word where games are at risk, or seem to have gone. */
export function Reminder({ hasGames }: { hasGames: boolean }) {
  const [news, setNews] = useState("");
  if (isInstalled() && !hasGames && isSafari) {
    return (
      <p class="reminder small">
        An installed copy starts empty. Export your games in Safari, and import them here.
        <a class="button" href="#/stats">
          Import
        </a>
      </p>
    );
  }
  if (isInstalled() || !hasGames || !isSafari) return null;
  return (
    <p class="reminder small">
      <span role="status">{news || SAFARI}</span>
      <Guarded class="button" onPress={async () => setNews(await exportHistory())}>
        Export
      </Guarded>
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
  const picker = useRef<HTMLInputElement>(null);
  const status = useRef<HTMLParagraphElement>(null);
  const [news, setNews] = useState("");
  const kept = useWork(0, isKept);
  const told = useRef("");
  useEffect(() => {
    if (news !== told.current) status.current?.scrollIntoView({ block: "nearest" });
    if (!busy) told.current = news;
  }, [news, busy]);
  const load = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    setNews("Importing…");
    try {
      setNews(describe(await importHistory(await file.text())));
      onImport();
    } catch (error) {
      setNews(`Nothing was imported from ${file.name}. ${reasonOf(error)}`);
    }
    input.value = "";
  };
  return (
    <section class="transfer" aria-labelledby="transfer">
      <h2 id="transfer">Your history</h2>
      <p>
        It stays on this device. Export it to keep it safe, or to take it to another browser or to
        the command line. Importing adds only the games that are missing.
      </p>
      <p class="small">
        {kept.value
          ? "This browser has agreed to keep it when room is short. "
          : "This browser may clear it when room is short. "}
        {(isSafari || !kept.value) && SAFARI}
      </p>
      {!whole && <p class="error">{PARTIAL}</p>}
      <div class="buttons">
        <Guarded class="button" onPress={async () => setNews(await exportHistory())}>
          <Download size={20} />
          Export
        </Guarded>
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          <Upload size={20} />
          Import
        </button>
      </div>
      <input ref={picker} type="file" hidden onChange={(event) => load(event.currentTarget)} />
      <p role="status" ref={status}>
        {news}
      </p>
    </section>
  );
}

export function uncounted({ newer, damaged }: { newer: number; damaged: number }): string {
  const kinds = [
    newer > 0 && `${counted(newer, "line")} from a newer version`,
    damaged > 0 && counted(damaged, "damaged line"),
  ].filter(Boolean);
  return kinds.length > 0 ? `Kept, but not counted: ${kinds.join(" and ")}.` : "";
}

function describe(merge: Merge): string {
  const known = merge.known > 0 ? ` Already here: ${grouped(merge.known)}.` : "";
  return `Imported ${counted(merge.games, "game")}.${known} ${uncounted(merge)}`;
}
