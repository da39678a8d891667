import { X } from "lucide-preact";
import { useState } from "preact/hooks";
import { useAsyncKeepingLast } from "../engine";
import { formatMoment } from "../format";
import { titleOf } from "../games";
import { Row } from "../ui/row";
import { GuardedButton } from "../ui/taps";
import { t } from "../words";
import { addressIn, type Role } from "./api";
import { allSeats, dismiss, type Seat } from "./seats";

const madeMs = ({ room, kept_ms }: Seat) => room?.made_ms ?? kept_ms;

/** The rooms in which this device has a seat, or `only` one of a role, the newest first. */
export function MyRooms({ only }: { only?: Role }) {
  const [dismissals, setDismissals] = useState(0);
  const seats = useAsyncKeepingLast(dismissals, allSeats).value ?? [];
  const listed = seats.filter((seat) => seat.role === (only ?? seat.role) && !seat.dismissed);
  const rooms = new Map(listed.toReversed().map((seat) => [addressIn(seat.code, seat.role), seat]));
  if (rooms.size === 0) return null;
  return (
    <section class="together" aria-labelledby="rooms">
      <h2 id="rooms">{t("web-rooms-title")}</h2>
      <ul class="rows">
        {[...rooms]
          .sort(([, a], [, b]) => madeMs(b) - madeMs(a))
          .map(([address, seat]) => {
            const { code, room } = seat;
            const title = room
              ? room.title || titleOf(room.game)
              : t("web-markbook-of-room", { code });
            const facts = [
              room && t("web-room-kind", { kind: room.kind }),
              madeMs(seat) > 0 && formatMoment(madeMs(seat)),
              room && code,
              !only && seat.role === "host" && t("web-rooms-as-host"),
            ];
            const hide = async () => {
              await dismiss(code, seat.role);
              setDismissals((count) => count + 1);
            };
            return (
              <Row key={address} href={address} title={title} facts={facts}>
                <GuardedButton
                  class="icon-button"
                  aria-label={t("web-rooms-dismiss", { title })}
                  onPress={hide}
                >
                  <X size={20} />
                </GuardedButton>
              </Row>
            );
          })}
      </ul>
    </section>
  );
}
