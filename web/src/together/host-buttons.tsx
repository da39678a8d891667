import { GuardedButton } from "../ui/taps";
import { t } from "../words";
import { addressIn, requestJson } from "./api";
import type { RemoteRoom } from "./remote";

/** Under the result of a player who also hosts. `token` is the host's, where `room` has the player's. */
export function HostButtons({ room, token }: { room: RemoteRoom; token: string }) {
  const rematch = () =>
    room.attempt(async () => {
      await requestJson(`/${room.code}/rematch`, { token, body: {} });
      void room.refresh();
    });
  return (
    <div class="buttons">
      {room.snapshot?.duel && (
        <GuardedButton class="button primary" onPress={rematch}>
          {t("web-room-rematch")}
        </GuardedButton>
      )}
      <a class="button" href={addressIn(room.code, "host")}>
        {t("web-room-host-controls")}
      </a>
    </div>
  );
}
