/** The screens of a room, by who is looking and where it is kept. */

import { SlidersHorizontal, Table } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { useAsync } from "../engine";
import { teachQueue } from "../engine/teach-queue";
import { faultOf } from "../fault";
import { gameOf, settingOf } from "../games";
import { NotDealt } from "../play/not-dealt";
import { gather, usePolling } from "../teach/rooms";
import { Busy } from "../ui/busy";
import { Dialog } from "../ui/dialog";
import { ErrorPage } from "../ui/error-page";
import { notify, retract } from "../ui/messages";
import { GuardedButton } from "../ui/taps";
import type { Destination, RoomView } from "../wasm/core";
import type { PuzzleSet } from "../wasm/teach";
import { t } from "../words";
import { addressIn, isShutOut, type Role, requestJson } from "./api";
import { HostButtons } from "./host-buttons";
import { JoinForm, JoinPage } from "./join";
import { type LocalKind, LocalRoom } from "./local";
import { Manage } from "./manage";
import { Invitation, rematch } from "./parts";
import { PlayerScreen } from "./player";
import { Projector } from "./projector";
import { RemoteRoom } from "./remote";
import { useRoom } from "./room";
import { keepToken, type Seat, seatsIn } from "./seats";
import { BadLink, NotHost, ShutOut } from "./shut-out";

const STARTER_ROUNDS = 20;

export function LocalScreen({ kind, link }: { kind: LocalKind; link: Destination }) {
  const room = useRoom(
    () =>
      new LocalRoom(kind, link.address, async () => ({
        ...link.values,
        game: link.game,
        rounds: STARTER_ROUNDS,
      })),
  );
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

/** A set on the projector. It goes on from where it was left, unless the set has changed since. */
export function Starter({ set, home }: { set: PuzzleSet; home: string }) {
  const plan = () => teachQueue.run("roomPlan", [[{ group: null, set }], []]);
  const room = useRoom(
    () => new LocalRoom("starter", home, plan, JSON.stringify([set.title, set.puzzles])),
  );
  const { snapshot, failure } = room;
  if (failure) return <ErrorPage title={t("web-room-unplayable")} reason={failure.message} />;
  if (!snapshot) return <Busy>{t("web-play-dealing")}</Busy>;
  return <Projector room={room} snapshot={snapshot} home={home} />;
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
  const seat = chosen ?? (seats.length === 1 && !seats[0]?.has_pin ? seats[0] : undefined);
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

/** Keeps the results on the host's device as they come. */
function useGathering(room?: RemoteRoom): void {
  const gathered = useRef(0);
  const poll = async (room: RemoteRoom) => {
    const { version, isDisconnected } = room;
    if (version === gathered.current || isDisconnected) return;
    try {
      await gather(room);
      gathered.current = version;
      retract("results");
    } catch (error) {
      // The server's failures have a kind, and the room tells of those itself.
      const { kind, message } = faultOf(error);
      if (!kind) notify("results", message);
    }
  };
  // The end of play is gathered at once, since the host may then leave.
  usePolling(room?.snapshot?.state, room && (() => poll(room)));
}

function Connected({ seat, hostToken }: { seat: Seat; hostToken?: string }) {
  const { code, role, token } = seat;
  const room = useRoom(() => new RemoteRoom(code, role, token));
  const [isManaging, setManaging] = useState(false);
  const close = () => setManaging(false);
  useGathering(role === "host" ? room : undefined);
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
      <PlayerScreen
        room={room}
        snapshot={snapshot}
        home="#/together"
        invitation={invitation}
        otherSeat={<JoinForm code={code} />}
      >
        {hostToken && <HostButtons room={room} token={hostToken} />}
      </PlayerScreen>
    );
  }
  return (
    <Projector
      room={room}
      snapshot={snapshot}
      home="#/teach"
      invitation={invitation}
      code={code}
      link={link}
    >
      <button type="button" class="button" onClick={() => setManaging(true)}>
        <SlidersHorizontal />
        {t("web-projector-manage")}
      </button>
      <a class="button" href={`#/results/${code}`}>
        <Table />
        {t("web-projector-results")}
      </a>
      {snapshot.kind !== "class" && !snapshot.has_roster && (
        <a class="button" href={addressIn(code, "player")}>
          {t("web-projector-play-too")}
        </a>
      )}
      {isManaging && (
        <Dialog title={t("web-manage-title")} onClose={close}>
          <Manage room={room} snapshot={snapshot} onDone={close} />
        </Dialog>
      )}
    </Projector>
  );
}
