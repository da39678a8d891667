/** The screens of a room, by who is looking and where it is kept. */

import { SlidersHorizontal, Table } from "lucide-preact";
import { useState } from "preact/hooks";
import { useAsync } from "../engine";
import { gameOf, settingOf } from "../games";
import { NotDealt } from "../play/not-dealt";
import { Busy } from "../ui/busy";
import { Dialog } from "../ui/dialog";
import { ErrorPage } from "../ui/error-page";
import { GuardedButton } from "../ui/taps";
import type { Destination, RoomView } from "../wasm/core";
import { t } from "../words";
import { addressIn, isShutOut, type Role, requestJson } from "./api";
import { Grid } from "./grid";
import { HostButtons } from "./host-buttons";
import { JoinPage } from "./join";
import { type LocalKind, LocalRoom } from "./local";
import { Manage } from "./manage";
import { Invitation, rematch } from "./parts";
import { PlayerScreen } from "./player";
import { Projector } from "./projector";
import { RemoteRoom } from "./remote";
import { useRoom } from "./room";
import { keepToken, type Seat, seatsIn } from "./seats";
import { BadLink, NotHost, ShutOut } from "./shut-out";

const HOME = "#/together";

export function LocalScreen({ kind, link }: { kind: LocalKind; link: Destination }) {
  const room = useRoom(() => new LocalRoom(kind, link));
  const { snapshot, failure } = room;
  if (failure?.setting && settingOf(gameOf(link.game), failure.setting)) {
    return <NotDealt link={link} fault={failure} prefix={`${kind}/`} />;
  }
  if (failure) return <ErrorPage title={t("web-room-unplayable")} reason={failure.message} />;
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

/**
 * The seat that this tab is to show, unless the user must choose or join. `given` is a token that
 * came in the link, to take a seat over from another device.
 */
async function findSeat(code: string, role: Role, given: string | undefined, signal: AbortSignal) {
  if (given) {
    // A damaged link must not take the place of a good token.
    const { me } = await requestJson<RoomView>(`/${code}`, { token: given });
    await keepToken(code, me ? "player" : "host", given, me ?? undefined);
  }
  const [seats, hosts] = await Promise.all([seatsIn(code, role), seatsIn(code, "host")]);
  const chosen = seats.find(({ token }) => token === (given ?? history.state?.token));
  const seat = chosen ?? (seats.length === 1 ? seats[0] : undefined);
  if (!signal.aborted) history.replaceState({ token: seat?.token }, "", addressIn(code, role));
  return { seat, hostToken: hosts[0]?.token };
}

export function RoomScreen({ code, role, given }: { code: string; role: Role; given?: string }) {
  const { value, error } = useAsync(0, (signal) => findSeat(code, role, given, signal));
  if (error) return <BadLink role={role} fault={error} />;
  if (!value) return <Busy>{t("web-join-connecting")}</Busy>;
  if (value.seat) return <Connected seat={value.seat} hostToken={value.hostToken} />;
  return role === "host" ? <NotHost /> : <JoinPage code={code} />;
}

function AddressChoice({ room: { addresses, redraw } }: { room: RemoteRoom }) {
  if (addresses.all.length < 2) return null;
  const choose = (address: string) => {
    addresses.choose(address);
    redraw();
  };
  return (
    <label class="field address-choice">
      <span>{t("web-join-address")}</span>
      <select value={addresses.current} onChange={(event) => choose(event.currentTarget.value)}>
        {addresses.all.map((address) => (
          <option key={address}>{address}</option>
        ))}
      </select>
    </label>
  );
}

function Connected({ seat, hostToken }: { seat: Seat; hostToken?: string }) {
  const { code, role, token } = seat;
  const room = useRoom(() => new RemoteRoom(code, role, token));
  const [open, setOpen] = useState<"manage" | "grid">();
  const close = () => setOpen(undefined);
  const { snapshot, fault } = room;
  if (fault && (!snapshot || isShutOut(fault))) return <ShutOut seat={seat} fault={fault} />;
  if (!snapshot) return <Busy>{t("web-join-connecting")}</Busy>;
  const link = room.addresses.site + addressIn(code, "player");
  const invitation = (
    <Invitation code={code} link={link}>
      {hostToken && <AddressChoice room={room} />}
    </Invitation>
  );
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
