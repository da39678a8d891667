import { ArrowLeft, ChevronDown, SlidersHorizontal } from "lucide-preact";
import { useState } from "preact/hooks";
import { titleOf } from "../games";
import { Dialog } from "../ui/dialog";
import { useKeys } from "../ui/keys";
import { unseen } from "../ui/markup";
import type { Destination, View } from "../wasm/core";
import { t } from "../words";
import { FeelSettings } from "./feel-settings";
import { Help, HelpButton } from "./help";
import { Modes, modeOf } from "./modes";
import { Settings } from "./settings";

export function Header({ link, view }: { link: Destination; view?: View }) {
  const [open, setOpen] = useState<"modes" | "settings" | "help">();
  const close = () => setOpen(undefined);
  useKeys((key) => key === "?" && setOpen("help"));
  const place =
    view?.round &&
    view.place &&
    t("web-play-place", { round: view.place[0], rounds: view.place[1] });
  return (
    <div class="play-header">
      <a class="icon-button" href="#/" aria-label={t("web-play-home")}>
        <ArrowLeft />
      </a>
      <h1>{titleOf(link.game)}</h1>
      <button type="button" class="mode" aria-haspopup="dialog" onClick={() => setOpen("modes")}>
        {t("web-play-mode", { unseen, mode: place ?? modeOf(link) })}
        <ChevronDown size={16} />
      </button>
      <button
        type="button"
        class="icon-button"
        aria-label={t("web-play-settings")}
        onClick={() => setOpen("settings")}
      >
        <SlidersHorizontal size={22} />
      </button>
      <HelpButton onClick={() => setOpen("help")} />
      {open === "modes" && (
        <Dialog title={t("web-play-modes")} onClose={close}>
          <Modes link={link} onChoose={close} />
        </Dialog>
      )}
      {open === "settings" && (
        <Dialog title={t("web-play-settings")} onClose={close}>
          <Settings link={link} onChoose={close} />
          <FeelSettings />
        </Dialog>
      )}
      {open === "help" && (
        <Dialog title={t("web-help-title")} onClose={close}>
          <Help game={link.game} rule={view?.round?.rule} />
        </Dialog>
      )}
    </div>
  );
}
