/** Teach: the teacher's sets, classes and rooms. */

import { FilePlus, Inbox, Printer, UserPlus } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { useAsync } from "../engine";
import { teachQueue } from "../engine/teach-queue";
import type { Fault } from "../fault";
import { formatDay, isoDate, today } from "../format";
import { titleOf } from "../games";
import { randomSeed } from "../seed";
import { hasServer } from "../site";
import { MyRooms } from "../together/my-rooms";
import { Dialog } from "../ui/dialog";
import { FormError } from "../ui/fields";
import { ImportButton } from "../ui/import-button";
import { Row } from "../ui/row";
import { navigate } from "../ui/session-history";
import { useSubmit } from "../ui/submit";
import { GuardedButton } from "../ui/taps";
import { useTitle } from "../ui/title";
import type { ClassSummary } from "../wasm/teach";
import { list, t } from "../words";
import { allClasses, importClass, useClasses } from "./classes";
import { classAddress, Pending, setAddress, TEACH } from "./parts";
import { makeDraftClass, NewClassFields, noClass } from "./roster-field";
import { USUAL_COUNT } from "./set-editor";
import { allSets, gameOfSet, type KeptSet, openNewSet, titleOfSet } from "./sets";

export function Teach() {
  useTitle(t("web-nav-teach"));
  const sets = useAsync(0, allSets);
  const classes = useClasses(0, allClasses);
  // Each list moves the buttons that follow it, so nothing is drawn without both.
  const isRead = useRef(false);
  isRead.current ||= !sets.busy && !classes.busy;
  if (!isRead.current) return <Pending />;
  return (
    <div class="page teach">
      <h1>{t("web-nav-teach")}</h1>
      <div class="cards">
        <Sets sets={sets.value ?? []} />
        <Classes classes={classes.value ?? []} error={classes.error} />
      </div>
      {hasServer && <MyRooms only="host" />}
    </div>
  );
}

function Sets({ sets }: { sets: KeptSet[] }) {
  const { fault, busy, submit } = useSubmit(async () => {
    const blank = { title: "", settings: "24", puzzles: [] };
    await openNewSet(
      await teachQueue.run("editSet", [blank, { deal: USUAL_COUNT }, today(), randomSeed()]),
    );
  });
  return (
    <section class="card fold" aria-labelledby="sets">
      <h2 id="sets">{t("web-teach-sets")}</h2>
      <p>{t("web-teach-sets-about")}</p>
      <div class="buttons">
        <GuardedButton class="button primary" onPress={submit}>
          {busy ? <span class="spinner" /> : <FilePlus size={20} />}
          {t("web-teach-new-set")}
        </GuardedButton>
        <a class="button" href="#/worksheets">
          <Printer size={20} />
          {t("web-sheet-heading")}
        </a>
      </div>
      {fault && <FormError fault={fault} />}
      <ul class="rows">
        {sets.map((set) => (
          <Row
            key={set.id}
            href={setAddress(set.id)}
            title={titleOfSet(set)}
            facts={[
              set.title.trim() && titleOf(gameOfSet(set)),
              t("web-teach-puzzles", { puzzles: set.puzzles.length }),
              formatDay(isoDate(new Date(set.made_ms))),
            ]}
          />
        ))}
      </ul>
    </section>
  );
}

function Classes({ classes, error }: { classes: ClassSummary[]; error?: Fault }) {
  const [isAdding, setAdding] = useState(false);
  const [news, setNews] = useState("");
  const read = async (file: File) => list("list-sentences", await importClass(file));
  return (
    <section class="card fold" aria-labelledby="classes" data-game="bulls">
      <h2 id="classes">{t("web-teach-classes")}</h2>
      <p>{t("web-teach-classes-about")}</p>
      <div class="buttons">
        {classes.length > 0 && (
          <a class="button primary" href={`${TEACH}/hand-ins`}>
            <Inbox size={20} />
            {t("web-hand-ins-title")}
          </a>
        )}
        <button type="button" class="button" onClick={() => setAdding(true)}>
          <UserPlus size={20} />
          {t("web-class-new")}
        </button>
        <ImportButton read={read} onNews={setNews} />
      </div>
      <p role="status">{news || error?.message}</p>
      <ul class="rows">
        {classes.map(({ id, name, pupils, assignments, has_new_work }) => (
          <Row
            key={id}
            href={classAddress(id)}
            title={name}
            facts={[
              t("web-class-pupil-count", { pupils }),
              t("web-class-assignment-count", { assignments: assignments.length }),
              has_new_work && t("web-class-not-exported-brief"),
            ]}
          />
        ))}
      </ul>
      {isAdding && (
        <Dialog title={t("web-class-new")} onClose={() => setAdding(false)}>
          <NewClass />
        </Dialog>
      )}
    </section>
  );
}

function NewClass() {
  const [draft, setDraft] = useState(noClass);
  const { fault, busy, submit } = useSubmit(async () => {
    navigate(classAddress(await makeDraftClass(draft), "pupils"));
  });
  return (
    <form>
      <NewClassFields draft={draft} onChange={setDraft} />
      {fault && <FormError fault={fault} />}
      <GuardedButton type="submit" class="button primary" onPress={submit}>
        {busy && <span class="spinner" />}
        {t("web-class-make")}
      </GuardedButton>
    </form>
  );
}
