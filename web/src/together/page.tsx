/** Together: join a room, go back to one, or ask a friend to a duel. */

import { useState } from "preact/hooks";
import { gameOf, games, labelOf } from "../games";
import { SettingFields } from "../play/settings";
import type { Values } from "../routes";
import { TEACH } from "../teach/parts";
import { FormError, Select } from "../ui/fields";
import { useSubmit } from "../ui/submit";
import { GuardedButton } from "../ui/taps";
import { useTitle } from "../ui/title";
import { say, t } from "../words";
import { addressIn, requestJson } from "./api";
import { JoinForm } from "./join";
import { MyRooms } from "./my-rooms";
import { keepToken } from "./seats";

/** In a duel the players set the secrets, so it has no puzzle or mode of its own. */
const NOT_IN_A_DUEL = ["own", "mode"];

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
          <p>{t("web-host-about")}</p>
          <a class="button" href={TEACH}>
            {t("web-host-go-teach")}
          </a>
          <DuelForm />
        </section>
      </div>
    </div>
  );
}

function DuelForm() {
  const offered = games().filter(({ duel_setting }) => duel_setting);
  const [{ name, values }, setChosen] = useState({
    name: offered[0]?.name ?? "",
    values: {} as Values,
  });
  const game = gameOf(name);
  const { fault, submit } = useSubmit(async () => {
    const body = { ...values, kind: "duel", game: name };
    const { code, token } = await requestJson<{ code: string; token: string }>("", { body });
    await keepToken(code, "host", token);
    location.assign(addressIn(code, "player"));
  });
  return (
    <form>
      <p>{t("web-host-duel-about")}</p>
      <Select
        label={t("web-host-game")}
        options={offered.map(({ name, title }) => [name, say(title)])}
        value={name}
        onChange={(name) => setChosen({ name, values: {} })}
      />
      <details class="more">
        <summary>{t("web-host-settings")}</summary>
        <div class="settings">
          <SettingFields
            settings={game.settings.filter(({ role }) => !NOT_IN_A_DUEL.includes(role))}
            values={values}
            onChange={(values) => setChosen({ name, values })}
          />
        </div>
      </details>
      {fault && <FormError fault={fault} field={labelOf(game, fault.setting ?? "")} />}
      <GuardedButton type="submit" class="button" onPress={submit}>
        {t("web-host-duel")}
      </GuardedButton>
    </form>
  );
}
