/** The host's controls: options, players, and what ends or removes a room. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Shareable } from "../play/share";
import { TextField, Tick } from "../ui/fields";
import { Qr } from "../ui/qr";
import { Guarded } from "../ui/taps";
import type { RoomView, Standing } from "../wasm/core";
import { addressIn, forgetToken, site } from "./api";
import { rematch } from "./parts";
import type { RemoteRoom } from "./remote";

interface Props {
  room: RemoteRoom;
  seen: RoomView;
  onDone: () => void;
}

export function Manage({ room, seen: { options, standings, state }, onDone }: Props) {
  const set = (changes: Partial<typeof options>) => room.setOptions(changes);
  const remove = async () => {
    if (!(await room.attempt(() => room.ask("", { method: "DELETE" })))) return;
    await forgetToken(room.code, "host", room.token);
    location.assign("#/together");
  };
  return (
    <>
      <div>
        <Tick label="Lock the room" on={options.locked} onChange={(locked) => set({ locked })} />
        <Tick label="Allow hints" on={options.hints} onChange={(hints) => set({ hints })} />
        <Tick
          label="Hide the standings"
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
            <summary>Links</summary>
            <div class="sheet-part">
              <Shareable
                name="players’ link"
                label="For players"
                text={site + addressIn(room.code, "player")}
              />
              <Shareable
                name="host’s link"
                label="For you alone, to host from another device"
                text={`${site}${addressIn(room.code, "host")}/${room.token}`}
              />
            </div>
          </details>
        </li>
      </ul>
      <div class="buttons">
        {state === "playing" && (
          <Asking question="End for all?" onSure={() => room.order("finish").then(onDone)}>
            End now
          </Asking>
        )}
        <Asking question="Wipe the results?" onSure={() => room.order(rematch()).then(onDone)}>
          Rematch
        </Asking>
        <Asking question="Delete for good?" onSure={remove}>
          Delete the room
        </Asking>
      </div>
    </>
  );
}

function Player({ room, player }: { room: RemoteRoom; player: Standing }) {
  const [name, setName] = useState(player.name);
  const [link, setLink] = useState<string>();
  const rename = (event: Event) => {
    event.preventDefault();
    void room.order({ rename: [player.id, name] });
  };
  const handOver = () =>
    room.attempt(async () => {
      const seat = await room.ask<{ token: string }>(`/players/${player.id}/token`, { body: {} });
      setLink(`${site}${addressIn(room.code, "player")}/${seat.token}`);
    });
  return (
    <li>
      <details>
        <summary>
          <bdi>{player.name}</bdi>
        </summary>
        <form class="sheet-part" onSubmit={rename}>
          <TextField label="Name" value={name} onChange={setName} />
          <div class="buttons">
            <button type="submit" class="button">
              Rename
            </button>
            <Asking question="Remove for good?" onSure={() => room.order({ remove: player.id })}>
              Remove
            </Asking>
            <Asking question="Shut out the old one?" onSure={handOver}>
              Move to a new device
            </Asking>
          </div>
          {link && <Qr text={link} />}
          {link && <Shareable name="seat’s link" label="Open this on the new device" text={link} />}
        </form>
      </details>
    </li>
  );
}

/** A button that asks before it acts. */
function Asking(props: { question: string; onSure: () => unknown; children: ComponentChildren }) {
  const [asking, setAsking] = useState(false);
  const press = () => {
    setAsking(!asking);
    if (asking) props.onSure();
  };
  return (
    <Guarded
      class={`button${asking ? " primary" : ""}`}
      onPress={press}
      onBlur={() => setAsking(false)}
    >
      {asking ? props.question : props.children}
    </Guarded>
  );
}
