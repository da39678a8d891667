import { Check, Copy, Send } from "lucide-preact";
import { useId, useRef, useState } from "preact/hooks";
import { baseUrl, isOnDisk } from "../site";
import { Dialog } from "../ui/dialog";
import { RadioGroup } from "../ui/fields";
import type { Share } from "../wasm/core";
import { say, t } from "../words";

/** The first of `shares` is of the round, the Sprint or the five. Any second is of the whole run. */
export function ShareDialog({ shares, onClose }: { shares: Share[]; onClose: () => void }) {
  const [chosen, choose] = useState("0");
  const { text: result, link, puzzles } = shares[Number(chosen)] as Share;
  const text = `${say(result)}\n${baseUrl}#/${link}`;
  const options = shares.map(
    ({ puzzles }, at) =>
      [
        `${at}`,
        at === 0 ? t("web-share-this-puzzle") : t("web-share-last-puzzles", { puzzles }),
      ] as const,
  );

  return (
    <Dialog title={t("web-share-title")} onClose={onClose}>
      {shares.length > 1 && (
        <RadioGroup
          label={t("web-share-choice")}
          options={options}
          value={chosen}
          onChange={choose}
        />
      )}
      <Shareable key={text} what="result" label={t("web-share-result", { puzzles })} text={text} />
      {isOnDisk && <p class="small">{t("web-share-from-disk")}</p>}
    </Dialog>
  );
}

interface ShareableProps {
  what: "result" | "link" | "code" | "players-link" | "host-link" | "seat-link";
  label: string;
  text: string;
}

export function Shareable({ what, label, text }: ShareableProps) {
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const [state, setState] = useState<"copied" | "refused">();
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setState("copied");
    } catch {
      field.current?.select();
      // Plain HTTP has no `navigator.clipboard`, and this is the only way to copy there.
      setState(document.execCommand("copy") ? "copied" : "refused");
    }
  };
  const send = () =>
    navigator.share({ text }).catch((error) => (error.name === "AbortError" ? undefined : copy()));
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea id={id} ref={field} readOnly rows={text.split("\n").length + 1} value={text} />
      <div class="buttons">
        <button type="button" class="button" onClick={copy}>
          {state === "copied" ? <Check size={20} /> : <Copy size={20} />}
          {t("web-share-copy", { what })}
        </button>
        {"share" in navigator && (
          <button type="button" class="button primary" onClick={send}>
            <Send size={20} />
            {t("web-share-send", { what })}
          </button>
        )}
      </div>
      <p role="status" class={state === "refused" ? "small" : "unseen"}>
        {state === "copied" && t("web-share-copied")}
        {state === "refused" && t("web-share-not-copied")}
      </p>
    </div>
  );
}
