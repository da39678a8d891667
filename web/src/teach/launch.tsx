/** Gives a set to a class: as homework, or as a lesson in a room. */

import { useRef, useState } from "preact/hooks";
import { useAsync } from "../engine";
import { teachQueue } from "../engine/teach-queue";
import { hasServer } from "../site";
import { addressIn, requestJson } from "../together/api";
import { keepToken } from "../together/seats";
import { Checkbox, FormError, RadioGroup, Select, TextField } from "../ui/fields";
import { useSubmit } from "../ui/submit";
import { GuardedButton } from "../ui/taps";
import type { Assignment, ClassSummary, GroupSet, RoomKey } from "../wasm/teach";
import { t } from "../words";
import { allClasses, changeClass, saveOf, useClasses } from "./classes";
import { classAddress, Heading, Pending, randomId, setAddress } from "./parts";
import { makeDraftClass, NewClassFields, noClass, useRoster } from "./roster-field";
import { allSets, gameOfSet, type KeptSet, titleOfSet } from "./sets";

/** `link` is homework that needs no server, and `homework` is in a room. */
type Way = "starter" | "class" | "race" | "link" | "homework";

const NEW = "new";
const NONE = "none";
const END_OF_DAY = "23:59:59";

const LABELS: Record<string, () => string> = {
  seconds: () => t("web-host-time"),
  "due-ms": () => t("web-host-due"),
  class: () => t("web-class-name"),
};

interface Props {
  set: KeptSet;
  use: "assign" | "project";
}

export function Launch(props: Props) {
  const sets = useAsync(0, allSets).value;
  // With storage blocked, a room can still be made for no class.
  const classes = useClasses(0, () => allClasses().catch(() => [])).value;
  return sets && classes ? <Form {...props} sets={sets} classes={classes} /> : <Pending />;
}

/** Makes the room of an assignment. */
async function makeRoom(
  assignment: Assignment,
  classId: number | undefined,
  more: object,
): Promise<RoomKey> {
  const { kind, sets, hints, due_ms } = assignment;
  const pupils =
    classId === undefined ? [] : await teachQueue.run("roster", [await saveOf(classId)]);
  const plan = await teachQueue.run("roomPlan", [sets, pupils]);
  const body = { ...plan, ...more, kind: kind === "class" ? kind : "race", hints, due_ms };
  const { code, token } = await requestJson<{ code: string; token: string }>("", { body });
  await keepToken(code, "host", token);
  // If this is lost, the host's screen has Start.
  if (kind === "homework") await requestJson(`/${code}/start`, { token, body: {} }).catch(() => {});
  return { code, token, has_roster: pupils.length > 0, is_over: false };
}

function Form({ set, use, sets, classes }: Props & { sets: KeptSet[]; classes: ClassSummary[] }) {
  const ways: Way[] =
    use === "project" ? ["starter", "class", "race"] : hasServer ? ["link", "homework"] : ["link"];
  const [way, setWay] = useState(ways[0] as Way);
  // With several classes, none is chosen for the teacher: work set for the wrong one cannot be moved.
  const first = classes.length > 1 ? "" : (classes[0]?.id ?? (use === "assign" ? NEW : NONE));
  const [picked, pick] = useState(`${first}`);
  const [draft, setDraft] = useState(noClass);
  const [ownSets, setOwnSets] = useState<Record<string, string>>({});
  const [form, setForm] = useState({
    time: "",
    dueDate: "",
    dueTime: "",
    hints: use === "assign",
    teams: false,
  });
  const change = (changes: Partial<typeof form>) => setForm({ ...form, ...changes });
  const dueTime = useRef<HTMLInputElement>(null);

  const chosen = picked === NONE && way === "link" ? NEW : picked;
  const known = classes.find(({ id }) => `${id}` === chosen);
  const pasted = useRoster(draft.roster).groups;
  const groups = chosen === NEW ? pasted : (known?.groups ?? []);
  const [isHomework, hasOwnSets] = [use === "assign", way !== "class"];
  const others = sets.filter((it) => it.id !== set.id && it.puzzles.length > 0);

  const dueMs = () => {
    // A time that lacks a part, such as its AM or PM, has the same value as none.
    if (dueTime.current?.validity.badInput) throw new Error(t("web-host-half-time"));
    if (!form.dueDate && (way === "homework" || form.dueTime))
      throw new Error(t("web-host-no-due"));
    return form.dueDate
      ? Math.max(0, new Date(`${form.dueDate}T${form.dueTime || END_OF_DAY}`).getTime())
      : null;
  };
  const groupSets = groups.flatMap((group): GroupSet[] => {
    const own = hasOwnSets && others.find(({ id }) => id === ownSets[group]);
    return own ? [{ group, set: { ...own, title: titleOfSet(own) } }] : [];
  });
  // A refusal is about the form as it was sent, and goes when that changes.
  const filledIn = JSON.stringify([way, draft, ownSets, form]);
  const [sent, setSent] = useState<string>();
  const { fault, busy, submit } = useSubmit(async () => {
    setSent(filledIn);
    if (way === "starter") return location.assign(setAddress(set.id, "show"));
    if (chosen === "") throw new Error(t("web-launch-no-class"));
    const assignment: Assignment = {
      id: randomId(),
      kind: isHomework ? "homework" : way,
      set_ms: Date.now(),
      due_ms: isHomework ? dueMs() : null,
      hints: form.hints,
      sets: [{ group: null, set }, ...groupSets],
      in_room: way !== "link",
      room: null,
    };
    const classId = chosen === NEW ? await makeDraftClass(draft) : known?.id;
    // If what follows is refused, a second try must not make the class again.
    if (chosen === NEW) pick(`${classId}`);
    const time = form.time.trim().replace(",", ".");
    const seconds = !time ? null : way === "race" ? `${Math.round(Number(time) * 60)}` : time;
    const room =
      way === "link" ? null : await makeRoom(assignment, classId, { seconds, teams: form.teams });
    if (classId !== undefined) await changeClass(classId, { assign: { ...assignment, room } });
    location.replace(
      room ? addressIn(room.code, "host") : classAddress(classId as number, assignment.id),
    );
  });

  const classOptions = [
    ...(chosen === "" ? [["", t("web-launch-choose")] as const] : []),
    ...classes.map(({ id, name }) => [`${id}`, name] as const),
    [NEW, t("web-class-new")] as const,
    ...(way === "link" ? [] : [[NONE, t("web-launch-without-class")] as const]),
  ];
  const setOptions = [
    ["", set.title] as const,
    ...others.map((it) => [it.id, titleOfSet(it)] as const),
  ];
  return (
    <div class="page teach narrow" data-game={gameOfSet(set)}>
      <Heading back={setAddress(set.id)} title={t("web-launch-title", { use, title: set.title })} />
      <form>
        <p class="lead">{t("web-teach-puzzles", { puzzles: set.puzzles.length })}</p>
        {ways.length > 1 && (
          <RadioGroup
            label={t("web-host-kind")}
            options={ways.map((way) => [way, t("web-launch-way", { way })])}
            value={way}
            onChange={setWay}
          />
        )}
        <p class="small">{t("web-launch-way-about", { way })}</p>
        {way !== "starter" && (
          <>
            {classOptions.length > 1 && (
              <Select
                label={t("web-launch-class")}
                options={classOptions}
                value={chosen}
                onChange={(id) => {
                  pick(id);
                  setSent(undefined);
                }}
              />
            )}
            {chosen === NEW && <NewClassFields draft={draft} onChange={setDraft} />}
            {hasOwnSets && groups.length > 0 && others.length === 0 && (
              <p class="small">{t("web-launch-more-sets")}</p>
            )}
            {hasOwnSets &&
              others.length > 0 &&
              groups.map((group) => (
                <Select
                  key={group}
                  label={t("web-launch-group-set", { group })}
                  options={setOptions}
                  value={ownSets[group] ?? ""}
                  onChange={(id) => setOwnSets({ ...ownSets, [group]: id })}
                />
              ))}
            {isHomework ? (
              <>
                <div class="due-fields">
                  <label class="field">
                    <span>{t("web-host-due")}</span>
                    <input
                      type="date"
                      value={form.dueDate}
                      onInput={(event) => change({ dueDate: event.currentTarget.value })}
                    />
                  </label>
                  <label class="field">
                    <span>{t("web-host-due-time")}</span>
                    <input
                      ref={dueTime}
                      type="time"
                      value={form.dueTime}
                      onInput={(event) => change({ dueTime: event.currentTarget.value })}
                    />
                  </label>
                </div>
                <p class="small">{t("web-host-due-about", { way })}</p>
              </>
            ) : (
              <TextField
                label={way === "race" ? t("web-host-minutes") : t("web-host-seconds")}
                setting="seconds"
                inputMode="decimal"
                placeholder={t("web-host-no-limit")}
                value={form.time}
                onChange={(time) => change({ time })}
              />
            )}
            <div>
              <Checkbox
                label={t("web-manage-hints")}
                on={form.hints}
                onChange={(hints) => change({ hints })}
              />
              {!isHomework && groups.length > 1 && (
                <Checkbox
                  label={t("web-launch-teams")}
                  on={form.teams}
                  onChange={(teams) => change({ teams })}
                />
              )}
            </div>
          </>
        )}
        {fault && !busy && sent === filledIn && (
          <FormError fault={fault} field={LABELS[fault.setting ?? ""]?.()} />
        )}
        <GuardedButton type="submit" class="button primary" onPress={submit}>
          {busy && <span class="spinner" />}
          {t("web-launch-submit", { way })}
        </GuardedButton>
      </form>
    </div>
  );
}
