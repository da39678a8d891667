import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../words";
import { isPlainClick, navigate, popSheet, pushSheet } from "./session-history";

function followLink(event: MouseEvent): void {
  const link = (event.target as Element).closest<HTMLAnchorElement>("a[href^='#']");
  if (!link || !isPlainClick(event)) return;
  event.preventDefault();
  navigate(link.href);
}

export function Dialog(props: { title: string; onClose: () => void; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    if (!dialog.current) return;
    dialog.current.showModal();
    void pushSheet(dialog.current);
    return () => void popSheet();
  }, []);
  const close = () => {
    dialog.current?.close();
    void popSheet();
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      ref={dialog}
      aria-label={props.title}
      onCancel={close}
      onClose={props.onClose}
      onClickCapture={followLink}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <div class="sheet">
        <div class="sheet-header">
          <h2>{props.title}</h2>
          <button type="button" class="icon-button" aria-label={t("web-close")} onClick={close}>
            <X />
          </button>
        </div>
        {props.children}
      </div>
    </dialog>
  );
}
