/** A class's roster, and its pupils' cards. */

import { Printer, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { type Fault, faultOf } from "../fault";
import { hasServer } from "../site";
import { ConfirmButton } from "../ui/confirm";
import { FormError, TextField } from "../ui/fields";
import { notify } from "../ui/messages";
import { GuardedButton } from "../ui/taps";
import type { ClassEdit, ClassView, Pupil } from "../wasm/teach";
import { compareNames, list, t } from "../words";
import { changeClass } from "./classes";
import { classAddress, Heading } from "./parts";
import { sendRoster } from "./rooms";
import { enrolment, noRoster, RosterField } from "./roster-field";

const byName = (pupils: Pupil[]) => pupils.toSorted((a, b) => compareNames(a.name, b.name));

/** Edits a class, and has its rooms follow. `change` tells whether the edit was made. */
function useRosterEdits(classId: number) {
  const [fault, setFault] = useState<Fault>();
  const change = async (edit: ClassEdit) => {
    try {
      await changeClass(classId, edit);
      setFault(undefined);
      void sendRoster(classId).then(
        (isSent) => isSent || notify("rooms", t("web-class-rooms-unreached")),
      );
      return true;
    } catch (error) {
      setFault(faultOf(error));
      return false;
    }
  };
  return { change, refusal: fault && <FormError fault={fault} /> };
}

export function Pupils({ view: { summary, pupils } }: { view: ClassView }) {
  const [roster, setRoster] = useState(noRoster);
  const [name, setName] = useState(summary.name);
  const [adding, renaming] = [useRosterEdits(summary.id), useRosterEdits(summary.id)];
  return (
    <div class="columns">
      <ul class="solutions">
        {byName(pupils).map((pupil) => (
          <PupilRow key={`${pupil.id} ${pupil.changed_ms}`} classId={summary.id} pupil={pupil} />
        ))}
      </ul>
      <div class="together">
        <form>
          <RosterField roster={roster} onChange={setRoster} />
          {adding.refusal}
          <GuardedButton
            type="submit"
            class="button primary"
            onPress={async () => (await adding.change(enrolment(roster))) && setRoster(noRoster)}
          >
            {t("web-pupils-add")}
          </GuardedButton>
        </form>
        {hasServer && pupils.length > 0 && (
          <a class="button" href={classAddress(summary.id, "cards")}>
            <Printer size={20} />
            {t("web-pupils-cards")}
          </a>
        )}
        <form>
          <div class="row level">
            <TextField label={t("web-class-name")} value={name} onChange={setName} />
            <GuardedButton
              type="submit"
              class="button"
              onPress={() => renaming.change({ rename: name.normalize("NFKC") })}
            >
              {t("web-manage-rename")}
            </GuardedButton>
          </div>
          {renaming.refusal}
        </form>
      </div>
    </div>
  );
}

function PupilRow({ classId, pupil }: { classId: number; pupil: Pupil }) {
  const [name, setName] = useState(pupil.name);
  const [group, setGroup] = useState(pupil.group ?? "");
  const { change, refusal } = useRosterEdits(classId);
  const save = () =>
    change({ change_pupil: [pupil.id, name.normalize("NFKC"), group.normalize("NFKC")] });
  return (
    <li>
      <details>
        <summary>
          <span>
            <bdi>{pupil.name}</bdi> <bdi class="small">{pupil.group}</bdi>
          </span>
        </summary>
        <form class="sheet-part">
          <div class="row">
            <TextField label={t("web-manage-name")} value={name} onChange={setName} />
            <TextField label={t("web-pupils-group")} value={group} onChange={setGroup} />
          </div>
          {hasServer && <p>{t("web-pupils-pin", { pin: pupil.pin })}</p>}
          {pupil.aliases.map((alias) => (
            <p key={alias} class="reminder small">
              <span>{t("web-pupils-alias", { alias: <bdi>{alias}</bdi> })}</span>
              <GuardedButton
                class="icon-button"
                aria-label={t("web-pupils-disown", { alias })}
                onPress={() => change({ disown: alias })}
              >
                <X size={20} />
              </GuardedButton>
            </p>
          ))}
          {refusal}
          <div class="buttons">
            <GuardedButton type="submit" class="button" onPress={save}>
              {t("web-pupils-save")}
            </GuardedButton>
            <ConfirmButton
              question={t("web-pupils-delete-confirm")}
              onSure={() => change({ erase_pupil: pupil.id })}
            >
              {t("web-pupils-delete")}
            </ConfirmButton>
          </div>
        </form>
      </details>
    </li>
  );
}

/** The browser prints these, and so has a font for any name that it can show. */
export function PinCards({ view: { summary, pupils } }: { view: ClassView }) {
  return (
    <div class="page teach">
      <Heading back={classAddress(summary.id, "pupils")} title={t("web-pupils-cards")}>
        <button type="button" class="button primary" onClick={() => print()}>
          <Printer size={20} />
          {t("web-set-print")}
        </button>
      </Heading>
      <ul class="pin-cards">
        {byName(pupils).map(({ id, name, group, pin }) => (
          <li key={id}>
            <bdi>{name}</bdi>
            <span class="small">
              {list("web-list-facts", [summary.name, group].filter(Boolean))}
            </span>
            <strong>{t("web-pupils-pin", { pin })}</strong>
            <span class="small">{t("web-pupils-card-note")}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
