import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { FormError } from "../ui/fields";
import { useSubmit } from "../ui/submit";
import { GuardedButton } from "../ui/taps";
import { compareNames, t } from "../words";
import { enter, join } from "./seats";

/** In a room for a class, a pupil taps their name and gives their PIN. */
export function SignIn({ code, names }: { code: string; names: string[] }) {
  const [name, setName] = useState<string>();
  if (name !== undefined) return <Pin code={code} name={name} onBack={() => setName(undefined)} />;
  return (
    <fieldset class="field">
      <legend>{t("web-join-tap-name")}</legend>
      <div class="chips roster">
        {names.toSorted(compareNames).map((name) => (
          <button key={name} type="button" onClick={() => setName(name)}>
            <bdi>{name}</bdi>
          </button>
        ))}
      </div>
    </fieldset>
  );
}

function Pin({ code, name, onBack }: { code: string; name: string; onBack: () => void }) {
  const [pin, setPin] = useState("");
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  const { fault, submit } = useSubmit(async () => enter(code, await join(code, name, pin)));
  return (
    <form class="together">
      <label class="field">
        <span>{t("web-join-pin", { name: <bdi>{name}</bdi> })}</span>
        <input
          ref={field}
          type="text"
          class="masked"
          inputMode="numeric"
          autocomplete="off"
          value={pin}
          onInput={(event) => setPin(event.currentTarget.value)}
        />
      </label>
      {fault && <FormError fault={fault} />}
      <div class="buttons">
        <button type="button" class="button" onClick={onBack}>
          {t("web-join-not-me")}
        </button>
        <GuardedButton type="submit" class="button primary" onPress={submit}>
          {t("web-join-submit")}
        </GuardedButton>
      </div>
    </form>
  );
}
