/** Together: join a room, make one, or go back to one. */

import { useRef, useState } from "preact/hooks";
import { gameOf, games, labelOf } from "../games";
import { Presets } from "../play/presets";
import { SettingFields } from "../play/settings";
import { SetupLink } from "../play/setup-link";
import { addressOf, type Values } from "../routes";
import { FormError, RadioGroup, TextField } from "../ui/fields";
import { useSubmit } from "../ui/submit";
import { GuardedButton } from "../ui/taps";
import { useTitle } from "../ui/title";
import { say, t } from "../words";
import { addressIn, requestJson } from "./api";
import { JoinForm, MyRooms } from "./join";
import { keepToken } from "./seats";

const KINDS = ["race", "class", "homework", "duel"] as const;

type Kind = (typeof KINDS)[number];

const FOR_ONE_PLAYER = ["sprint", "clock", "practice"];

/** In a duel the players set the secrets, so it has no puzzle or mode of its own. */
const NOT_IN_A_DUEL = ["own", "mode"];

const END_OF_DAY = "23:59:59";

const LABELS: Record<string, () => string> = {
  rounds: () => t("web-host-puzzles"),
  seconds: () => t("web-host-time"),
  "due-ms": () => t("web-host-due"),
};

export function Together() {
  useTitle(t("web-together-title"));
  return (
    <div class="page">
      <h1>{t("web-together-title")}</h1>
      <div class="columns">
        <section class="together" aria-labelledby="join">
          <h2 id="join">{t("web-join-title")}</h2>
          <JoinForm />
          <MyRooms />
        </section>
        <section class="card fold" aria-labelledby="host">
          <h2 id="host">{t("web-host-title")}</h2>
          <HostForm />
        </section>
      </div>
    </div>
  );
}

function HostForm() {
  const [kind, setKind] = useState<Kind>("race");
  const [chosen, setChosen] = useState<{ name?: string; values: Values }>({ values: {} });
  const [form, setForm] = useState({ rounds: "", time: "", dueDate: "", dueTime: "" });
  const dueTime = useRef<HTMLInputElement>(null);
  // A refusal is about the form as it was sent, and goes when that changes.
  const [sent, setSent] = useState<string>();
  const offered = games().filter(({ duel_setting }) => duel_setting || kind !== "duel");
  const game = gameOf((offered.find(({ name }) => name === chosen.name) ?? offered[0])?.name ?? "");
  const settings = game.settings.filter(
    ({ name, role }) =>
      !FOR_ONE_PLAYER.includes(name) && !(kind === "duel" && NOT_IN_A_DUEL.includes(role)),
  );
  // What was typed for another kind is kept in case the host goes back, but is never sent.
  const values: Values =
    game.name === chosen.name
      ? Object.fromEntries(settings.map(({ name }) => [name, chosen.values[name]]))
      : {};
  const filledIn = JSON.stringify([kind, game.name, values, form]);

  const dueMs = () => {
    if (!form.dueDate) throw new Error(t("web-host-no-due"));
    // A time that lacks a part, such as its AM or PM, has the same value as none.
    if (dueTime.current?.validity.badInput) throw new Error(t("web-host-half-time"));
    return Math.max(0, new Date(`${form.dueDate}T${form.dueTime || END_OF_DAY}`).getTime());
  };
  const { fault, busy, submit } = useSubmit(async () => {
    setSent(filledIn);
    const [rounds, time] = [form.rounds.trim() || null, form.time.trim().replace(",", ".")];
    const plan = {
      race: () => ({ rounds, seconds: time ? `${Math.round(Number(time) * 60)}` : null }),
      class: () => ({ rounds, seconds: time || null }),
      homework: () => ({ kind: "race", rounds, due_ms: `${dueMs()}` }),
      duel: () => ({}),
    }[kind]();
    const body = { ...values, kind, game: game.name, ...plan };
    const { code, token } = await requestJson<{ code: string; token: string }>("", { body });
    await keepToken(code, "host", token);
    // If this is lost, the host's screen has Start.
    if (kind === "homework")
      await requestJson(`/${code}/start`, { token, body: {} }).catch(() => {});
    location.assign(addressIn(code, kind === "duel" ? "player" : "host"));
  });
  const field = (name: keyof typeof form) => ({
    setting: name === "time" ? "seconds" : name,
    value: form[name],
    onChange: (text: string) => setForm({ ...form, [name]: text }),
  });
  const blamed = fault?.setting ?? "";

  return (
    <form>
      <RadioGroup
        label={t("web-host-kind")}
        options={KINDS.map((kind) => [kind, t("web-room-kind", { kind })])}
        value={kind}
        onChange={setKind}
      />
      <p class="small">{t("web-host-kind-about", { kind })}</p>
      <label class="field">
        <span>{t("web-host-game")}</span>
        <select
          value={game.name}
          onChange={(event) => setChosen({ name: event.currentTarget.value, values: {} })}
        >
          {offered.map(({ name, title }) => (
            <option key={name} value={name}>
              {say(title)}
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
          <TextField
            label={t("web-host-puzzles")}
            inputMode="numeric"
            placeholder="5"
            {...field("rounds")}
          />
          {kind !== "homework" && (
            <TextField
              label={kind === "race" ? t("web-host-minutes") : t("web-host-seconds")}
              inputMode="decimal"
              placeholder={t("web-host-no-limit")}
              {...field("time")}
            />
          )}
        </div>
      )}
      {kind === "homework" && (
        <>
          <div class="due-fields">
            <label class="field">
              <span>{t("web-host-due")}</span>
              <input
                type="date"
                value={form.dueDate}
                onInput={(event) => setForm({ ...form, dueDate: event.currentTarget.value })}
              />
            </label>
            <label class="field">
              <span>{t("web-host-due-time")}</span>
              <input
                ref={dueTime}
                type="time"
                value={form.dueTime}
                onInput={(event) => setForm({ ...form, dueTime: event.currentTarget.value })}
              />
            </label>
          </div>
          <p class="small">{t("web-host-due-about")}</p>
        </>
      )}
      <details class="more">
        <summary>{t("web-host-settings")}</summary>
        <div class="settings">
          <SettingFields
            settings={settings}
            values={values}
            onChange={(values) => setChosen({ name: game.name, values })}
          />
        </div>
      </details>
      <SetupLink address={addressOf(game.name, values)} />
      {fault && !busy && sent === filledIn && (
        <FormError fault={fault} field={LABELS[blamed]?.() ?? labelOf(game, blamed)} />
      )}
      <GuardedButton type="submit" class="button primary" onPress={submit}>
        {busy && <span class="spinner" />}
        {t("web-host-submit")}
      </GuardedButton>
    </form>
  );
}
