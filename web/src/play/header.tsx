import { ArrowLeft, ChevronDown, SlidersHorizontal } from "lucide-preact";
import { useState } from "preact/hooks";
import { gameOf } from "../games";
import { Dialog } from "../ui/dialog";
import { useKeys } from "../ui/keys";
import type { Destination, View } from "../wasm/core";
import { Help, HelpButton } from "./help";
import { Modes, modeOf } from "./modes";
import { Settings } from "./settings";

export function Header({ link, view }: { link: Destination; view?: View }) {
  const [open, setOpen] = useState<"modes" | "settings" | "help">();
  const close = () => setOpen(undefined);
  useKeys((key) => key === "?" && setOpen("help"));
  const place = view?.round && view.place?.join(" of ");
  return (
    <div class="play-header">
      <a class="icon-button" href="#/" aria-label="Home">
        <ArrowLeft />
      </a>
      <h1>{gameOf(link.game).title}</h1>
      <button type="button" class="mode" aria-haspopup="dialog" onClick={() => setOpen("modes")}>
        <span class="unseen">Mode: </span>
        {place ?? modeOf(link)}
        <ChevronDown size={16} />
      </button>
      <button
        type="button"
        class="icon-button"
        aria-label="Settings"
        onClick={() => setOpen("settings")}
      >
        <SlidersHorizontal size={22} />
      </button>
      <HelpButton onClick={() => setOpen("help")} />
      {open === "modes" && (
        <Dialog title="Choose how to play" onClose={close}>
          <Modes link={link} onChoose={close} />
        </Dialog>
      )}
      {open === "settings" && (
        <Dialog title="Settings" onClose={close}>
          <Settings link={link} onChoose={close} />
        </Dialog>
      )}
      {open === "help" && (
        <Dialog title="How to play" onClose={close}>
          <Help game={link.game} rule={view?.round?.rule} />
        </Dialog>
      )}
    </div>
  );
}
