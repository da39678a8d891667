/** Clues that are pasted all at once, into their own box or anywhere else in the Solver. */

import { useEffect, useState } from "preact/hooks";
import { engine, useAsync } from "../engine";
import { FormError } from "../ui/fields";
import type { Riddle } from "../wasm/core";
import { say, t } from "../words";

interface Props {
  game: string;
  values: Record<string, string>;
  hasTurns: boolean;
  onRead: (riddle: Riddle) => void;
}

/** What could be one field's own text is left to that field: a guess, a size or an alphabet. */
const mayBeClues = (text: string) => /[\n=:]|\d\W.*[^\d\s,.\-[\]()]/u.test(text.trim());

export function RiddleBox({ game, values, hasTurns, onRead }: Props) {
  const [text, setText] = useState("");
  const [asked, setAsked] = useState<{ text: string }>();
  const { value, error } = useAsync(
    asked,
    asked && ((signal) => engine.run("riddle", [game, values, asked.text], signal)),
  );
  useEffect(() => {
    if (!value) return;
    setText("");
    onRead(value);
  }, [value]);
  useEffect(() => {
    const paste = (event: ClipboardEvent) => {
      const pasted = event.clipboardData?.getData("text") ?? "";
      const isEditing = event.target instanceof HTMLTextAreaElement && event.target.value !== "";
      if (isEditing || !mayBeClues(pasted)) return;
      event.preventDefault();
      setText(pasted);
      setAsked({ text: pasted });
    };
    document.addEventListener("paste", paste);
    return () => document.removeEventListener("paste", paste);
  }, []);

  return (
    <>
      {(!hasTurns || text !== "") && (
        <label class="field">
          <span>{t("web-solver-riddle")}</span>
          <textarea
            rows={text === "" ? 2 : 6}
            placeholder={t("web-solver-riddle-example")}
            value={text}
            onInput={(event) => {
              setText(event.currentTarget.value);
              setAsked(undefined);
            }}
          />
        </label>
      )}
      {error && <FormError fault={error} />}
      {text.trim() !== "" && (
        <button type="button" class="button" onClick={() => setAsked({ text })}>
          {t("web-solver-read-riddle")}
        </button>
      )}
      {hasTurns && value?.note && <p class="small">{say(value.note)}</p>}
    </>
  );
}
