/** The screens of a room, by who is looking and where it is kept. */

import { SlidersHorizontal, Table } from "lucide-preact";
import { useState } from "preact/hooks";
import { useAsync } from "../engine";
import { Busy } from "../ui/busy";
import { Dialog } from "../ui/dialog";
import { ErrorPage } from "../ui/error-page";
import { GuardedButton } from "../ui/taps";
import type { Destination, RoomView } from "../wasm/core";
import { t } from "../words";
import { addressIn, keepToken, type Role, requestJson, site, tokenOf } from "./api";
import { Grid } from "./grid";
import { HostButtons } from "./host-buttons";
import { type LocalKind, LocalRoom } from "./local";
import { Manage } from "./manage";
import { JoinForm } from "./page";
import { ConnectionNotice, Invitation, rematch } from "./parts";
import { PlayerScreen } from "./player";
import { Projector } from "./projector";
import { RemoteRoom } from "./remote";
import { useRoom } from "./room";

const HOME = "#/together";

export function LocalScreen({ kind, link }: { kind: LocalKind; link: Destination }) {
  const room = useRoom(() => new LocalRoom(kind, link));
  const { snapshot, failure } = room;
  if (failure) return <ErrorPage title={t("web-room-unplayable")} reason={failure} />;
  if (!snapshot) return <Busy>{t("web-play-dealing")}</Busy>;
  if (kind === "starter") return <Projector room={room} snapshot={snapshot} home="#/" />;
  return (
    <PlayerScreen room={room} snapshot={snapshot} home="#/" onPass={() => room.pass()}>
      <GuardedButton class="button primary" onPress={() => room.order(rematch())}>
        {t("web-room-rematch")}
      </GuardedButton>
    </PlayerScreen>
  );
}

/** `given` is a token that came in the link, to take a seat over from another device. */
export function RoomScreen({ code, role, given }: { code: string; role: Role; given?: string }) {
  const [joins, setJoins] = useState(0);
  const { value, error, busy } = useAsync(joins, async () => {
    if (given) {
      // A damaged link must not take the place of a good token.
      const { me } = await requestJson<RoomView>(`/${code}`, { token: given });
      if (role === (me ? "player" : "host")) await keepToken(code, role, given);
      history.replaceState(null, "", addressIn(code, role));
    }
    return Promise.all([tokenOf(code, role), tokenOf(code, "host")]);
  });
  const [token, hostToken] = value ?? [];
  if (busy) return <Busy>{t("web-join-connecting")}</Busy>;
  if (error) {
    const stale = t("web-join-stale-link");
    return (
      <ErrorPage
        title={t("web-link-broken")}
        reason={error.kind === "no_token" ? stale : error.message}
      />
    );
  }
  if (token) return <Connected code={code} role={role} token={token} hostToken={hostToken} />;
  if (role === "host") {
    const reason = t("web-join-not-host");
    return <ErrorPage title={t("web-join-not-host-title")} reason={reason} />;
  }
  return (
    <div class="page joining">
      <h1>{t("web-join-room", { code })}</h1>
      <JoinForm code={code} onJoin={() => setJoins(joins + 1)} />
    </div>
  );
}

function Connected(props: { code: string; role: Role; token: string; hostToken?: string }) {
  const { code, role, token, hostToken } = props;
  const room = useRoom(() => new RemoteRoom(code, role, token));
  const [open, setOpen] = useState<"manage" | "grid">();
  const close = () => setOpen(undefined);
  const { snapshot, failure } = room;
  if (failure) return <ErrorPage title={t("web-room-shut-out")} reason={failure} />;
  if (!snapshot) {
    return (
      <div class="page">
        <ConnectionNotice room={room} />
        <Busy>{t("web-join-connecting")}</Busy>
      </div>
    );
  }
  const link = site + addressIn(code, "player");
  const invitation = <Invitation code={code} link={link} />;
  if (role === "player") {
    return (
      <PlayerScreen room={room} snapshot={snapshot} home={HOME} invitation={invitation} code={code}>
        {hostToken && <HostButtons room={room} token={hostToken} />}
      </PlayerScreen>
    );
  }
  return (
    <Projector
      room={room}
      snapshot={snapshot}
      home={HOME}
      invitation={invitation}
      code={code}
      link={link}
    >
      <button type="button" class="button" onClick={() => setOpen("manage")}>
        <SlidersHorizontal />
        {t("web-projector-manage")}
      </button>
      <button type="button" class="button" onClick={() => setOpen("grid")}>
        <Table />
        {t("web-projector-results")}
      </button>
      {snapshot.kind !== "class" && (
        <a class="button" href={addressIn(code, "player")}>
          {t("web-projector-play-too")}
        </a>
      )}
      {open && (
        <Dialog
          title={open === "grid" ? t("web-projector-results") : t("web-manage-title")}
          onClose={close}
        >
          {open === "grid" ? (
            <Grid room={room} />
          ) : (
            <Manage room={room} snapshot={snapshot} onDone={close} />
          )}
        </Dialog>
      )}
    </Projector>
  );
}
