import { Share2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { engine } from "../engine";
import { reasonOf } from "../fault";
import { formatMoment } from "../format";
import { ShareDialog } from "../play/share";
import { readHistory } from "../storage/history";
import { notify } from "../ui/messages";
import type { Share } from "../wasm/core";
import { t } from "../words";

/** A button that shares a Sprint from the history, as its result did. */
export function ShareSprint({ game, startedMs }: { game: string; startedMs: number }) {
  const [share, setShare] = useState<Share | "busy">();
  const open = async () => {
    setShare("busy");
    try {
      setShare(await engine.run("shareSprint", [(await readHistory()).parts, game, startedMs]));
    } catch (error) {
      setShare(undefined);
      notify("damage", reasonOf(error));
    }
  };
  return (
    <>
      <button
        type="button"
        class="icon-button"
        aria-label={t("web-past-sprint-share", { time: formatMoment(startedMs) })}
        onClick={() => share ?? open()}
      >
        {share === "busy" ? <span class="spinner" /> : <Share2 size={20} />}
      </button>
      {share && share !== "busy" && (
        <ShareDialog shares={[share]} onClose={() => setShare(undefined)} />
      )}
    </>
  );
}
