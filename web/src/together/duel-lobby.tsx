import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Guarded } from "../ui/taps";
import type { RoomView } from "../wasm/core";
import type { Room } from "./room";

interface Props {
  room: Room;
  seen: RoomView;
  invitation?: ComponentChildren;
  onPass?: () => void;
}

/** Each player sets a secret. On a shared device it is hidden as it is typed. */
export function DuelLobby({ room, seen: { duel, me, settings }, invitation, onPass }: Props) {
  const [secret, setSecret] = useState("");
  const isReady = me !== null && duel?.ready.includes(me.id);
  const submit = (event: Event) => {
    event.preventDefault();
    void room.setSecret(secret);
  };
  return (
    <div class="room-end">
      <h2>{isReady ? "Your secret is set" : `Set a secret for ${duel?.rival ?? "your rival"}`}</h2>
      {!isReady && (
        <form onSubmit={submit}>
          <p class="lead">You take turns. {duel?.rule}</p>
          <label class="field">
            <span>Your secret</span>
            <input
              type="text"
              class={onPass && "masked"}
              inputMode={settings.includes("alphabet") ? "text" : "numeric"}
              autocomplete="off"
              value={secret}
              onInput={(event) => setSecret(event.currentTarget.value)}
            />
          </label>
          <p class="error" role="alert">
            {room.refusal}
          </p>
          <button type="submit" class="button primary">
            Set it
          </button>
        </form>
      )}
      {isReady && onPass && (
        <Guarded class="button primary" onPress={onPass}>
          Pass to {duel?.rival}
        </Guarded>
      )}
      {isReady && !onPass && <p>Waiting for {duel?.rival ?? "a rival"}.</p>}
      {!duel?.rival && invitation}
    </div>
  );
}
