/** What a class asks of its teacher, on any of its pages. */

import { useState } from "preact/hooks";
import { FormError, Select } from "../ui/fields";
import { useSubmit } from "../ui/submit";
import { GuardedButton } from "../ui/taps";
import type { ClassEdit, ClassSummary, ClassView } from "../wasm/teach";
import { t } from "../words";
import { changeClass, exportClass } from "./classes";
import { sendRoster } from "./rooms";

export function ExportReminder({ summary: { id, name, has_new_work } }: { summary: ClassSummary }) {
  const { fault, submit } = useSubmit(() => exportClass(id));
  if (!has_new_work) return null;
  return (
    <p class="reminder small">
      <span>{fault?.message ?? t("web-class-not-exported", { name: <bdi>{name}</bdi> })}</span>
      <GuardedButton class="button" onPress={submit}>
        {t("web-transfer-export")}
      </GuardedButton>
    </p>
  );
}

const NEW = "new";
const NOBODY = "nobody";

/** Asks whose the work is that has come under names which are not on the roster. */
export function Strangers({ view: { summary, strangers, pupils } }: { view: ClassView }) {
  const [chosen, choose] = useState(new Map<string, string>());
  const answers = strangers.map(
    ([name, likely]) => [name, chosen.get(name) ?? `${likely ?? NEW}`] as const,
  );
  const editOf = ([name, answer]: (typeof answers)[number]): ClassEdit =>
    answer === NOBODY
      ? { ignore: name }
      : { identify: [name, answer === NEW ? null : Number(answer)] };
  const { fault, submit } = useSubmit(async () => {
    await changeClass(summary.id, ...answers.map(editOf));
    await sendRoster(summary.id);
  });
  if (strangers.length === 0) return null;
  const options = [
    [NEW, t("web-strangers-new")] as const,
    ...pupils.map(({ id, name }) => [`${id}`, name] as const),
    [NOBODY, t("web-strangers-nobody")] as const,
  ];
  return (
    <form class="card fold strangers">
      <h2>{t("web-strangers-title", { count: strangers.length, name: summary.name })}</h2>
      {answers.map(([name, answer]) => (
        <Select
          key={name}
          label={t("web-strangers-who", { name })}
          options={options}
          value={answer}
          onChange={(answer) => choose(new Map(chosen).set(name, answer))}
        />
      ))}
      {fault && <FormError fault={fault} />}
      <GuardedButton type="submit" class="button primary" onPress={submit}>
        {t("web-strangers-submit")}
      </GuardedButton>
    </form>
  );
}
