import { Check, Copy, Send } from "lucide-preact";
import { useId, useRef, useState } from "preact/hooks";
import { here, isOnDisk } from "../site";
import { Dialog } from "../ui/dialog";
import { Choice } from "../ui/fields";
import type { Share } from "../wasm/core";

/** The first of `shares` is of the round or the Sprint. Any second is of the whole run. */
export function ShareDialog({ shares, onClose }: { shares: Share[]; onClose: () => void }) {
  const [chosen, choose] = useState("0");
  const { text, link, puzzles } = shares[Number(chosen)] as Share;
  const options = shares.map(
    ({ puzzles }, at) => [`${at}`, at === 0 ? "This puzzle" : `The last ${puzzles}`] as const,
  );
  const what = puzzles === 1 ? "this puzzle" : `these ${puzzles} puzzles`;
  return (
    <Dialog title="Share" onClose={onClose}>
      {shares.length > 1 && (
        <Choice label="What to share" options={options} value={chosen} onChange={choose} />
      )}
      <Shareable key={text} name="result" label="Your result, with no spoilers" text={text} />
      <Shareable
        key={link}
        name="link"
        label={`A link that challenges a friend to ${what}`}
        text={`${here}#/${link}`}
      />
      {isOnDisk && (
        <p class="small">
          They open their own copy of Fourfold, and add this link’s # and all after it to its
          address.
        </p>
      )}
    </Dialog>
  );
}

export function Shareable({ name, label, text }: { name: string; label: string; text: string }) {
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const [state, setState] = useState<"copied" | "refused">();
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setState("copied");
    } catch {
      field.current?.select();
      setState("refused");
    }
  };
  const send = () =>
    navigator.share({ text }).catch((error) => (error.name === "AbortError" ? undefined : copy()));
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea
        id={id}
        ref={field}
        readOnly
        rows={Math.max(2, text.split("\n").length)}
        value={text}
      />
      <div class="buttons">
        <button type="button" class="button" onClick={copy}>
          {state === "copied" ? <Check size={20} /> : <Copy size={20} />}
          Copy {name}
        </button>
        {"share" in navigator && (
          <button type="button" class="button primary" onClick={send}>
            <Send size={20} />
            Send {name}
          </button>
        )}
      </div>
      <p role="status" class={state === "refused" ? "small" : "unseen"}>
        {state === "copied" && "Copied."}
        {state === "refused" && "The browser would not copy it. It is selected, for you to copy."}
      </p>
    </div>
  );
}
