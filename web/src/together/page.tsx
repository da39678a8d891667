/** Together: join a room, make one, or go back to one. */

import { ArrowRight } from "lucide-preact";
import { useState } from "preact/hooks";
import { useWork } from "../engine";
import { gameOf, games, settingOf } from "../games";
import { Presets } from "../play/presets";
import { SettingFields } from "../play/settings";
import type { Values } from "../routes";
import { type Fault, faultOf } from "../text";
import { Choice, Refusal, TextField } from "../ui/fields";
import { Guarded } from "../ui/taps";
import { useTitle } from "../ui/title";
import { addressIn, ask, join, keepToken, myRooms, nameIn, readCode } from "./api";

const KINDS = [
  ["race", "Race"],
  ["class", "Class"],
  ["homework", "Homework"],
  ["duel", "Duel"],
] as const;

type Kind = (typeof KINDS)[number][0];

const ABOUT: Record<Kind, string> = {
  race: "Everyone gets the same puzzles, and plays at their own pace.",
  class: "You step through the puzzles on a projector, and show the class’s solutions.",
  homework: "A race that stays open until it is due. Pupils come and go as they like.",
  duel: "Two players each set a secret, and take turns to find the other’s.",
};

const FOR_ONE_PLAYER = ["sprint", "clock", "practice"];

const LABELS: Record<string, string> = { rounds: "Puzzles", seconds: "Time", "due-ms": "Due" };

export function Together() {
  useTitle("Together");
  const rooms = useWork(0, myRooms).value ?? [];
  return (
    <div class="page">
      <h1>Together</h1>
      <div class="columns">
        <section class="together" aria-labelledby="join">
          <h2 id="join">Join a room</h2>
          <JoinForm onJoin={(code) => location.assign(addressIn(code, "player"))} />
          {rooms.map(([code, role]) => (
            <a key={code + role} class="resume" href={addressIn(code, role)}>
              <span>
                Back to <strong>{code}</strong>, as {role === "host" ? "its host" : "a player"}
              </span>
              <ArrowRight size={20} />
            </a>
          ))}
        </section>
        <section class="card fold" aria-labelledby="host">
          <h2 id="host">Host a room</h2>
          <HostForm />
        </section>
      </div>
    </div>
  );
}

/** Runs a form's work, one go at a time, and keeps its refusal. */
function useSubmit(work: () => Promise<void>) {
  const [fault, setFault] = useState<Fault>();
  const [busy, setBusy] = useState(false);
  const submit = async () => {
    if (busy) return;
    setBusy(true);
    await work().catch((error) => setFault(faultOf(error)));
    setBusy(false);
  };
  return { fault, busy, submit };
}

export function JoinForm({
  code: known,
  onJoin,
}: {
  code?: string;
  onJoin: (code: string) => void;
}) {
  const [typed, setTyped] = useState(known ?? "");
  const [name, setName] = useState("");
  const { fault, submit } = useSubmit(async () => {
    const link = typed.match(/#\/(room|host)\/[\w/]+/)?.[0];
    if (link) return location.assign(link);
    const code = readCode(typed);
    if (code === "") throw new Error("type the code that the host shows");
    // A device may be shared, so another name takes another seat.
    const seated = (await nameIn(code))?.toLowerCase();
    if (!seated || !["", seated].includes(name.trim().toLowerCase())) await join(code, name);
    onJoin(code);
  });
  return (
    <form>
      {!known && <TextField label="Code" value={typed} onChange={setTyped} />}
      <TextField label="Your name" value={name} onChange={setName} />
      {fault && <Refusal fault={fault} />}
      <Guarded type="submit" class="button primary" onPress={submit}>
        Join
      </Guarded>
    </form>
  );
}

function HostForm() {
  const [kind, setKind] = useState<Kind>("race");
  const [chosen, setChosen] = useState<{ name?: string; values: Values }>({ values: {} });
  const [form, setForm] = useState({ rounds: "", time: "", due: "" });
  const offered = games().filter(({ has_secret }) => has_secret || kind !== "duel");
  const game = gameOf((offered.find(({ name }) => name === chosen.name) ?? offered[0])?.name ?? "");
  const values = game.name === chosen.name ? chosen.values : {};

  const { fault, busy, submit } = useSubmit(async () => {
    const time = form.time.trim().replace(",", ".");
    const timing = {
      race: { seconds: time ? `${Math.round(Number(time) * 60)}` : null },
      class: { seconds: time || null },
      homework: { kind: "race", due_ms: `${new Date(form.due).getTime()}` },
      duel: {},
    }[kind];
    const body = {
      ...values,
      kind,
      game: game.name,
      rounds: form.rounds.trim() || null,
      ...timing,
    };
    const { code, token } = await ask<{ code: string; token: string }>("", { body });
    await keepToken(code, "host", token);
    // If this is lost, the host's screen has Start.
    if (kind === "homework") await ask(`/${code}/start`, { token, body: {} }).catch(() => {});
    location.assign(addressIn(code, kind === "duel" ? "player" : "host"));
  });
  const field = (name: keyof typeof form) => ({
    value: form[name],
    onChange: (text: string) => setForm({ ...form, [name]: text }),
  });
  const blamed = fault?.setting ?? "";

  return (
    <form>
      <Choice label="Kind" options={KINDS} value={kind} onChange={setKind} />
      <p class="small">{ABOUT[kind]}</p>
      <label class="field">
        <span>Game</span>
        <select
          value={game.name}
          onChange={(event) => setChosen({ name: event.currentTarget.value, values: {} })}
        >
          {offered.map(({ name, title }) => (
            <option key={name} value={name}>
              {title}
            </option>
          ))}
        </select>
      </label>
      <Presets
        game={game}
        values={values}
        onChoose={(values) => setChosen({ name: game.name, values })}
      />
      {kind !== "duel" && (
        <div class="row">
          <TextField label="Puzzles" inputMode="numeric" placeholder="5" {...field("rounds")} />
          {kind !== "homework" && (
            <TextField
              label={kind === "race" ? "Minutes in all" : "Seconds each"}
              inputMode="decimal"
              placeholder="No limit"
              {...field("time")}
            />
          )}
        </div>
      )}
      {kind === "homework" && (
        <label class="field">
          <span>Due</span>
          <input
            type="datetime-local"
            value={form.due}
            onInput={(event) => setForm({ ...form, due: event.currentTarget.value })}
          />
        </label>
      )}
      <details class="more">
        <summary>The game’s settings</summary>
        <div class="settings">
          <SettingFields
            settings={game.settings.filter(({ name }) => !FOR_ONE_PLAYER.includes(name))}
            values={values}
            onChange={(values) => setChosen({ name: game.name, values })}
          />
        </div>
      </details>
      {fault && <Refusal fault={fault} field={LABELS[blamed] ?? settingOf(game, blamed)?.label} />}
      <Guarded type="submit" class="button primary" onPress={submit}>
        {busy && <span class="spinner" />}
        Make the room
      </Guarded>
    </form>
  );
}
