import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { GuardedButton } from "../ui/taps";
import type { RoomView } from "../wasm/core";
import { say, t } from "../words";
import type { Room } from "./room";

interface Props {
  room: Room;
  snapshot: RoomView;
  invitation?: ComponentChildren;
  onPass?: () => void;
}

/** Each player sets a secret. On a shared device it is hidden as it is typed. */
export function DuelLobby({ room, snapshot: { duel, me, settings }, invitation, onPass }: Props) {
  const [secret, setSecret] = useState("");
  const isReady = me !== null && duel?.ready.includes(me.id);
  const rival = duel?.rival;
  const task = rival ? t("web-duel-set-secret-for", { rival }) : t("web-duel-set-secret");
  const submit = (event: Event) => {
    event.preventDefault();
    void room.setSecret(secret);
  };
  return (
    <div class="room-end" aria-busy={room.waiting}>
      <div class="room-news" role="status" data-mine={true}>
        {!isReady && duel?.news && say(duel.news)}
      </div>
      <h2>{isReady ? t("web-duel-secret-set") : task}</h2>
      {!isReady && (
        <form onSubmit={submit}>
          <p class="lead">{t("web-duel-rules", { rule: duel?.rule })}</p>
          <label class="field">
            <span>{t("web-duel-secret")}</span>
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
            {t("web-duel-submit-secret")}
          </button>
        </form>
      )}
      {isReady && onPass && (
        <GuardedButton class="button primary" onPress={onPass}>
          {t("web-duel-pass", { rival })}
        </GuardedButton>
      )}
      {isReady && !onPass && (
        <p>{rival ? t("web-duel-waiting-for", { rival }) : t("web-duel-waiting")}</p>
      )}
      {!rival && invitation}
    </div>
  );
}
