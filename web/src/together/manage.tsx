/** The host's controls: options, players, and what ends or removes a room. */

import { useState } from "preact/hooks";
import type { Fault } from "../fault";
import { Shareable } from "../play/share";
import { gather } from "../teach/rooms";
import { ConfirmButton } from "../ui/confirm";
import { Checkbox, FormError, TextField } from "../ui/fields";
import { Qr } from "../ui/qr";
import { navigate } from "../ui/session-history";
import type { HostOrder, RoomView, Standing } from "../wasm/core";
import { t } from "../words";
import { addressIn } from "./api";
import { rematch } from "./parts";
import type { RemoteRoom } from "./remote";
import { forgetRoom } from "./seats";

interface Props {
  room: RemoteRoom;
  snapshot: RoomView;
  onDone: () => void;
}

/**
 * Takes a refusal off the room, so that it shows beside the control that caused it: the sheet may be
 * several screens long. `watch` takes an attempt, and passes on whether that succeeded.
 */
function useOwnRefusal(room: RemoteRoom) {
  const [fault, setFault] = useState<Fault>();
  const watch = async (attempt: Promise<boolean>) => {
    const isDone = await attempt;
    setFault(room.refusal ? { message: room.refusal } : undefined);
    room.refusal = undefined;
    room.redraw();
    return isDone;
  };
  return { refusal: fault && <FormError fault={fault} />, watch };
}

export function Manage({ room, snapshot: { options, standings, state }, onDone }: Props) {
  const set = (changes: Partial<typeof options>) => room.setOptions(changes);
  const { refusal, watch } = useOwnRefusal(room);
  const order = async (order: HostOrder) => (await watch(room.order(order))) && onDone();
  const remove = async () => {
    const erase = () => gather(room).then(() => room.requestJson("", { method: "DELETE" }));
    if (!(await watch(room.attempt(erase)))) return;
    await forgetRoom(room.code);
    navigate("#/teach");
  };
  return (
    <>
      <div>
        <Checkbox
          label={t("web-manage-lock")}
          on={options.locked}
          onChange={(locked) => set({ locked })}
        />
        <Checkbox
          label={t("web-manage-hints")}
          on={options.hints}
          onChange={(hints) => set({ hints })}
        />
        <Checkbox
          label={t("web-manage-hide-standings")}
          on={!options.standings}
          onChange={(hidden) => set({ standings: !hidden })}
        />
      </div>
      {room.refusal && <p class="error">{room.refusal}</p>}
      <ul class="solutions">
        {standings
          .toSorted((a, b) => a.id - b.id)
          .map((player) => (
            <Player key={player.id} room={room} player={player} />
          ))}
        <li>
          <details>
            <summary>{t("web-manage-links")}</summary>
            <div class="sheet-part">
              <Shareable
                what="players-link"
                label={t("web-manage-players-link")}
                text={room.addresses.site + addressIn(room.code, "player")}
              />
              <Shareable
                what="host-link"
                label={t("web-manage-host-link")}
                text={`${room.addresses.site}${addressIn(room.code, "host")}/${room.token}`}
              />
            </div>
          </details>
        </li>
      </ul>
      <div class="buttons">
        {state === "playing" && (
          <ConfirmButton question={t("web-manage-end-confirm")} onSure={() => order("finish")}>
            {t("web-manage-end")}
          </ConfirmButton>
        )}
        <ConfirmButton
          question={t("web-manage-rematch-confirm")}
          onSure={async () => (await watch(room.attempt(() => gather(room)))) && order(rematch())}
        >
          {t("web-room-rematch")}
        </ConfirmButton>
        <ConfirmButton question={t("web-manage-delete-confirm")} onSure={remove}>
          {t("web-manage-delete")}
        </ConfirmButton>
      </div>
      {refusal}
    </>
  );
}

function Player({ room, player }: { room: RemoteRoom; player: Standing }) {
  const [name, setName] = useState(player.name);
  const hasRoster = room.snapshot?.has_roster;
  const [link, setLink] = useState<string>();
  const { refusal, watch } = useOwnRefusal(room);
  const rename = (event: Event) => {
    event.preventDefault();
    void watch(room.order({ rename: [player.id, name] }));
  };
  const handOver = () =>
    room.attempt(async () => {
      const seat = await room.requestJson<{ token: string }>(`/players/${player.id}/token`, {
        body: {},
      });
      setLink(`${room.addresses.site}${addressIn(room.code, "player")}/${seat.token}`);
    });
  return (
    <li>
      <details>
        <summary>
          <bdi>{player.name}</bdi>
        </summary>
        <form class="sheet-part" onSubmit={rename}>
          {!hasRoster && <TextField label={t("web-manage-name")} value={name} onChange={setName} />}
          {refusal}
          <div class="buttons">
            {!hasRoster && (
              <button type="submit" class="button">
                {t("web-manage-rename")}
              </button>
            )}
            <ConfirmButton
              question={t("web-manage-remove-confirm")}
              onSure={() => watch(room.order({ remove: player.id }))}
            >
              {t("web-manage-remove")}
            </ConfirmButton>
            <ConfirmButton question={t("web-manage-move-confirm")} onSure={() => watch(handOver())}>
              {t("web-manage-move")}
            </ConfirmButton>
          </div>
          {link && <Qr text={link} />}
          {link && <Shareable what="seat-link" label={t("web-manage-seat-link")} text={link} />}
        </form>
      </details>
    </li>
  );
}
