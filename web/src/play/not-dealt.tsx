import { useState } from "preact/hooks";
import type { Fault } from "../fault";
import { Dialog } from "../ui/dialog";
import { ErrorPage } from "../ui/error-page";
import type { Destination } from "../wasm/core";
import { t } from "../words";
import { Settings } from "./settings";

interface Props {
  link: Destination;
  fault: Fault;
  /** What comes before the game in the address, such as `starter/`. */
  prefix?: string;
}

/** Why there is no puzzle. If a setting is in the way, its form opens at that field. */
export function NotDealt({ link, fault, prefix }: Props) {
  const [isOpen, setOpen] = useState(Boolean(fault.setting));
  const close = () => setOpen(false);
  return (
    <>
      <ErrorPage title={t("web-play-not-dealt")} reason={fault.message}>
        {fault.setting ? (
          <button type="button" class="button" onClick={() => setOpen(true)}>
            {t("web-settings-change")}
          </button>
        ) : (
          <button type="button" class="button" onClick={() => location.reload()}>
            {t("web-try-again")}
          </button>
        )}
      </ErrorPage>
      {isOpen && (
        <Dialog title={t("web-play-settings")} onClose={close}>
          <Settings link={link} prefix={prefix} refusal={fault} onChoose={close} />
        </Dialog>
      )}
    </>
  );
}
