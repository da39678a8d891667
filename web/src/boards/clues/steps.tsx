/** Steps of reasoning, and the sheet in which earlier hints can be read again. */

import { ListOrdered } from "lucide-preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../ui/dialog";
import type { Message, RoundView } from "../../wasm/core";
import { say, t } from "../../words";

export function Steps({ steps }: { steps: Message[] }) {
  return (
    <ol class="reasoning">
      {steps.map((step, at) => (
        <li key={at}>{say(step)}</li>
      ))}
    </ol>
  );
}

/** It appears once a hint has left the status line. */
export function HintsSoFar({ round: { told, hint } }: { round: RoundView }) {
  const [open, setOpen] = useState(false);
  if (told.length <= (hint ? 1 : 0)) return null;
  const title = t("web-clues-hints");
  return (
    <>
      <button type="button" class="icon-button" aria-label={title} onClick={() => setOpen(true)}>
        <ListOrdered />
      </button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <Steps steps={told} />
        </Dialog>
      )}
    </>
  );
}
