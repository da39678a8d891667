/** Why a room cannot be shown, and the ways back in. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Fault } from "../fault";
import { reopen } from "../site";
import { ConfirmButton } from "../ui/confirm";
import { ErrorPage } from "../ui/error-page";
import { t } from "../words";
import { isShutOut, type Role } from "./api";
import { JoinPage } from "./join";
import { forgetToken, type Seat } from "./seats";

const command = (words: ComponentChildren) => <code>{words}</code>;

const FreshHostLink = () => <p class="small">{t("web-join-fresh-host-link", { command })}</p>;

const TryAgain = () => (
  <button type="button" class="button" onClick={reopen}>
    {t("web-try-again")}
  </button>
);

export function NotHost() {
  const [title, reason] = [t("web-join-not-host-title"), t("web-join-not-host")];
  return <ErrorPage title={title} reason={reason} advice={<FreshHostLink />} />;
}

/** A link that was to hand a seat over. */
export function BadLink({ role, fault }: { role: Role; fault: Fault }) {
  const reason = fault.kind === "no_token" ? t("web-join-stale-link") : fault.message;
  const advice = role === "host" && isShutOut(fault) && <FreshHostLink />;
  return (
    <ErrorPage title={t("web-link-broken")} reason={reason} advice={advice}>
      <TryAgain />
    </ErrorPage>
  );
}

/** A refusal may pass, as when the server was started on the wrong folder, so the key is kept. */
export function ShutOut({ seat: { code, role, token }, fault }: { seat: Seat; fault: Fault }) {
  const [isJoining, setJoining] = useState(false);
  if (isJoining) return <JoinPage code={code} />;
  if (!isShutOut(fault)) {
    return (
      <ErrorPage title={t("web-room-unreachable")} reason={fault.message}>
        <TryAgain />
      </ErrorPage>
    );
  }
  const forget = async () => {
    await forgetToken(code, role, token);
    location.replace("#/together");
  };
  const hasRoom = fault.kind === "no_token";
  const refused = role === "host" ? t("web-room-key-refused") : t("web-room-seat-lost");
  const advice = (
    <>
      {!hasRoom && <p class="small">{t("web-room-maybe-elsewhere")}</p>}
      {role === "host" && <FreshHostLink />}
    </>
  );
  return (
    <ErrorPage
      title={t("web-room-shut-out")}
      reason={hasRoom ? refused : fault.message}
      advice={advice}
    >
      <div class="buttons">
        <TryAgain />
        {role === "host" && (
          <a class="button" href={`#/results/${code}`}>
            {t("web-projector-results")}
          </a>
        )}
        {hasRoom && role === "player" && (
          <button type="button" class="button" onClick={() => setJoining(true)}>
            {t("web-room-join-again")}
          </button>
        )}
        <ConfirmButton question={t("web-room-forget-confirm")} onSure={forget}>
          {t("web-room-forget")}
        </ConfirmButton>
      </div>
    </ErrorPage>
  );
}
