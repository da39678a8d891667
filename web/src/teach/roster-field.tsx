/** Where a roster is pasted, and what it will be read as. */

import { useAsyncKeepingLast } from "../engine";
import { teachQueue } from "../engine/teach-queue";
import { Checkbox, TextField } from "../ui/fields";
import type { ClassEdit, PastedRoster } from "../wasm/teach";
import { list, t } from "../words";
import { makeClass } from "./classes";
import { TextArea } from "./parts";

const NAMES_SHOWN = 3;

export const noRoster: PastedRoster = { text: "", has_no_groups: false };
export const noClass = { name: "", roster: noRoster };

/** The core in a browser leaves normalisation to it. */
const normalised = (roster: PastedRoster) => ({ ...roster, text: roster.text.normalize("NFKC") });

export const enrolment = (roster: PastedRoster): ClassEdit => ({ enrol: normalised(roster) });

export const makeDraftClass = ({ name, roster }: typeof noClass) =>
  makeClass(name.trim() || t("web-class-usual-name"), enrolment(roster));

/** The last reading stays until the next has come, so that the form does not jump at each key. */
export function useRoster(roster: PastedRoster) {
  const { value, error, busy } = useAsyncKeepingLast(roster, async () =>
    roster.text.trim()
      ? teachQueue.run("readRoster", [normalised(roster)])
      : { pupils: [], is_ambiguous: false },
  );
  const groups = [...new Set(value?.pupils.flatMap(([, group]) => group ?? []))];
  return { preview: value, groups, error, busy };
}

export function RosterField(props: {
  roster: PastedRoster;
  onChange: (roster: PastedRoster) => void;
}) {
  const { roster, onChange } = props;
  const { preview, groups, error, busy } = useRoster(roster);
  const names = preview?.pupils.map(([name]) => name) ?? [];
  const sample = [...names.slice(0, NAMES_SHOWN), ...(names.length > NAMES_SHOWN ? ["…"] : [])];
  const news = [
    names.length > 0 &&
      t("web-roster-read", { pupils: names.length, names: list("list-commas", sample) }),
    groups.length > 0 && t("web-roster-groups", { groups: list("list-and", groups) }),
  ];
  return (
    <>
      <TextArea
        label={t("web-roster-label")}
        rows={5}
        placeholder={t("web-roster-placeholder")}
        value={roster.text}
        onChange={(text) => onChange({ ...roster, text })}
      />
      <p role="status" aria-busy={busy} class={error ? "error" : "small"}>
        {error?.message ?? list("list-sentences", news.filter(Boolean))}
      </p>
      {(preview?.is_ambiguous || error?.setting === "columns" || roster.has_no_groups) && (
        <Checkbox
          label={t("web-roster-no-groups")}
          on={roster.has_no_groups}
          onChange={(has_no_groups) => onChange({ ...roster, has_no_groups })}
        />
      )}
    </>
  );
}

export function NewClassFields(props: {
  draft: typeof noClass;
  onChange: (draft: typeof noClass) => void;
}) {
  const { draft, onChange } = props;
  return (
    <>
      <TextField
        label={t("web-class-name")}
        setting="class"
        placeholder={t("web-class-usual-name")}
        value={draft.name}
        onChange={(name) => onChange({ ...draft, name })}
      />
      <RosterField roster={draft.roster} onChange={(roster) => onChange({ ...draft, roster })} />
    </>
  );
}
