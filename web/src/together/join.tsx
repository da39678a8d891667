/** Joining a room, and coming back to a seat in it. */

import { ArrowRight } from "lucide-preact";
import { useState } from "preact/hooks";
import { useAsync } from "../engine";
import { faultOf } from "../fault";
import { readCode } from "../routes";
import { Busy } from "../ui/busy";
import { FormError, TextField } from "../ui/fields";
import { navigate } from "../ui/session-history";
import { useSubmit } from "../ui/submit";
import { GuardedButton } from "../ui/taps";
import { t } from "../words";
import { addressIn, requestJson } from "./api";
import { enter, join, playersIn, type Seat, seatNamed } from "./seats";
import { SignIn } from "./sign-in";

export function JoinPage({ code }: { code: string }) {
  return (
    <div class="page joining">
      <h1>{t("web-join-room", { code })}</h1>
      <JoinForm code={code} />
    </div>
  );
}

/** The names of a room that is for a class. A room that cannot be asked says why once it is joined. */
const rosterOf = (code: string) =>
  requestJson<{ names: string[] | null }>(`/${code}/roster`, {}).then(
    ({ names }) => names,
    () => null,
  );

/** It never takes a new seat until it has shown those that the device holds in that room. */
export function JoinForm({ code: known }: { code?: string }) {
  const [typed, setTyped] = useState(known ?? "");
  const [name, setName] = useState("");
  const code = readCode(typed);
  const atFirst = useAsync(known, known ? () => playersIn(known) : undefined);
  const roster = useAsync(known, known ? () => rosterOf(known) : undefined);
  const [found, setFound] = useState<Seat[]>([]);
  // Another tab may have taken a seat since this one opened.
  const offered = found[0]?.code === code ? found : (atFirst.value ?? []);

  const { fault, submit } = useSubmit(async () => {
    const link = typed.match(/(room|host)\/[\w/]+|HOMEWORK-[\w-]+/i)?.[0];
    if (link) return navigate(`#/${link}`);
    if (code === "") throw new Error(t("web-join-no-code"));
    if (!known && (await rosterOf(code))) return navigate(addressIn(code, "player"));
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

  if (atFirst.busy || roster.busy) return <Busy>{t("web-join-connecting")}</Busy>;
  if (roster.value) return <SignIn code={code} names={roster.value} />;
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
