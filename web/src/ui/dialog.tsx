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
  const onClose = useRef<() => void>(undefined);
  onClose.current = props.onClose;
  // The owner hears at once, and never after the sheet has gone: the `close` event is queued, and
  // by the time it comes another sheet may be open.
  const hide = () => {
    dialog.current?.close();
    onClose.current?.();
    onClose.current = undefined;
  };
  useLayoutEffect(() => {
    if (!dialog.current) return;
    dialog.current.showModal();
    void pushSheet(dialog.current, hide);
    return () => {
      onClose.current = undefined;
      void popSheet();
    };
  }, []);
  const close = () => {
    hide();
    void popSheet();
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      ref={dialog}
      aria-label={props.title}
      onCancel={close}
      onClose={hide}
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
