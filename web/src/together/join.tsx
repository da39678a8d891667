/** Joining a room, and coming back to a seat in it. */

import { ArrowRight } from "lucide-preact";
import { useState } from "preact/hooks";
import { useAsync } from "../engine";
import { faultOf } from "../fault";
import { Busy } from "../ui/busy";
import { FormError, TextField } from "../ui/fields";
import { strong } from "../ui/markup";
import { navigate } from "../ui/session-history";
import { useSubmit } from "../ui/submit";
import { GuardedButton } from "../ui/taps";
import { t } from "../words";
import { addressIn, readCode } from "./api";
import { allSeats, enter, join, playersIn, type Seat, seatNamed } from "./seats";

/** A link to each room in which this device has a seat. */
export function MyRooms() {
  const seats = useAsync(0, allSeats).value ?? [];
  const rooms = new Map(seats.map((seat) => [addressIn(seat.code, seat.role), seat]));
  return [...rooms].map(([address, { code, role }]) => (
    <a key={address} class="resume" href={address}>
      <span>{t("web-join-return", { strong, code, role })}</span>
      <ArrowRight size={20} />
    </a>
  ));
}

export function JoinPage({ code }: { code: string }) {
  return (
    <div class="page joining">
      <h1>{t("web-join-room", { code })}</h1>
      <JoinForm code={code} />
    </div>
  );
}

/** It never takes a new seat until it has shown those that the device holds in that room. */
export function JoinForm({ code: known }: { code?: string }) {
  const [typed, setTyped] = useState(known ?? "");
  const [name, setName] = useState("");
  const code = readCode(typed);
  const atFirst = useAsync(known, known ? () => playersIn(known) : undefined);
  const [found, setFound] = useState<Seat[]>([]);
  // Another tab may have taken a seat since this one opened.
  const offered = found[0]?.code === code ? found : (atFirst.value ?? []);

  const { fault, submit } = useSubmit(async () => {
    const link = typed.match(/#\/(room|host)\/[\w/]+/)?.[0];
    if (link) return navigate(link);
    if (code === "") throw new Error(t("web-join-no-code"));
    const isOffered = offered.length > 0;
    const seats = isOffered ? offered : await playersIn(code);
    const mine = seatNamed(seats, name);
    if (mine) return enter(code, mine.token);
    if (!isOffered && seats.length > 0) {
      return name.trim() || known ? setFound(seats) : navigate(addressIn(code, "player"));
    }
    const token = await join(code, name).catch(async (error) => {
      // The host may have given this name to one of them since they were fetched.
      const isTaken = faultOf(error).kind === "name_taken";
      const renamed = isTaken && seatNamed(await playersIn(code), name);
      return renamed ? renamed.token : Promise.reject(error);
    });
    await enter(code, token);
  });

  if (atFirst.busy) return <Busy>{t("web-join-connecting")}</Busy>;
  const offer = offered.length > 0 && <Offer seats={offered} />;
  return (
    <form class="together">
      {known ? offer : <TextField label={t("web-join-code")} value={typed} onChange={setTyped} />}
      <TextField label={t("web-join-name")} value={name} onChange={setName} />
      {!known && offer}
      {fault && <FormError fault={fault} />}
      <GuardedButton type="submit" class="button primary" onPress={submit}>
        {offer && !known ? t("web-join-submit-new") : t("web-join-submit")}
      </GuardedButton>
    </form>
  );
}

function Offer({ seats }: { seats: Seat[] }) {
  return (
    <div class="together" role="status">
      <p>{t("web-join-been-here")}</p>
      {seats.map(({ code, token, names: [name], isRefused }) => (
        <button key={token} type="button" class="button seat" onClick={() => enter(code, token)}>
          <span>
            {name
              ? t("web-join-carry-on", { name: <bdi>{name}</bdi>, refused: !!isRefused })
              : t("web-join-carry-on-unnamed")}
          </span>
          <ArrowRight size={20} />
        </button>
      ))}
      <p class="small">{t("web-join-or-new")}</p>
    </div>
  );
}
