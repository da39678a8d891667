import { useState } from "preact/hooks";
import { reasonOf } from "../fault";
import { today } from "../format";
import { baseUrl, isOnDisk } from "../site";
import { Qr } from "../ui/qr";
import { readLink } from "../wasm/core";
import { t } from "../words";
import { Shareable } from "./share";

/** A link and a QR code for a game with its settings, folded away until they are wanted. */
export function SetupLink({ address }: { address: string }) {
  const [isOpen, setOpen] = useState(false);
  if (isOnDisk) return null;
  return (
    <details class="more" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("web-setup-share")}</summary>
      {isOpen && <Unfolded address={address} />}
    </details>
  );
}

function Unfolded({ address }: { address: string }) {
  try {
    const link = `${baseUrl}#/${readLink(address, today()).address}`;
    return (
      <div>
        <Qr text={link} />
        <Shareable key={link} what="link" label={t("web-setup-link")} text={link} />
      </div>
    );
  } catch (error) {
    return <p class="small">{t("web-setup-no-link", { reason: reasonOf(error) })}</p>;
  }
}
