/** A class: its assignments, its progress and its pupils. */

import { Download, Inbox, Sheet } from "lucide-preact";
import { useAsync } from "../engine";
import { teachQueue } from "../engine/teach-queue";
import { formatDay, isoDate } from "../format";
import { ConfirmButton } from "../ui/confirm";
import { FormError } from "../ui/fields";
import { notify } from "../ui/messages";
import { Row } from "../ui/row";
import { useSubmit } from "../ui/submit";
import { GuardedButton } from "../ui/taps";
import type { ClassView } from "../wasm/teach";
import { language, t } from "../words";
import { ExportReminder, Strangers } from "./class-notices";
import { deleteClass, exportClass, saveOf, useClasses, viewOf } from "./classes";
import { classAddress, downloadSpreadsheet, Heading, Pending, TEACH } from "./parts";
import { Progress } from "./progress";
import { PinCards, Pupils } from "./pupils";
import { deleteRooms, gatherClass } from "./rooms";

const TABS = ["assignments", "progress", "pupils"] as const;

export function ClassPage({ id, tab = "assignments" }: { id: number; tab?: string }) {
  const { value: view, error } = useClasses(id, () => viewOf(id));
  const gathering = useAsync(id, () => gatherClass(id));
  if (!view || error) return <Pending error={error} />;
  if (tab === "cards") return <PinCards view={view} />;
  return (
    <div class="page teach" data-game="bulls">
      <Heading back={TEACH} title={view.summary.name} />
      <nav class="segments" aria-label={t("web-class-parts")}>
        {TABS.map((name) => (
          <a key={name} href={classAddress(id, name)} aria-current={name === tab}>
            {t("web-class-tab", { name })}
          </a>
        ))}
      </nav>
      {gathering.error && <FormError fault={gathering.error} />}
      <Strangers view={view} />
      <ExportReminder summary={view.summary} />
      {tab === "progress" ? (
        <Progress view={view} />
      ) : tab === "pupils" ? (
        <Pupils view={view} />
      ) : (
        <Assignments view={view} />
      )}
    </div>
  );
}

function Assignments({ view: { summary, assignments, pupils } }: { view: ClassView }) {
  const { id, name } = summary;
  const sheet = useSubmit(async () =>
    downloadSpreadsheet(name, await teachQueue.run("spreadsheet", [language(), await saveOf(id)])),
  );
  const file = useSubmit(() => exportClass(id));
  const erase = useSubmit(async () => {
    if (!(await deleteRooms(id))) notify("rooms", t("web-class-rooms-unreached"));
    await deleteClass(id);
    location.replace(TEACH);
  });
  const fault = sheet.fault ?? file.fault ?? erase.fault;
  return (
    <>
      <div class="buttons">
        <a class="button" href={`${TEACH}/hand-ins`}>
          <Inbox size={20} />
          {t("web-hand-ins-title")}
        </a>
        <GuardedButton class="button" onPress={sheet.submit}>
          {sheet.busy ? <span class="spinner" /> : <Sheet size={20} />}
          {t("web-markbook-xlsx")}
        </GuardedButton>
        <GuardedButton class="button" onPress={file.submit}>
          <Download size={20} />
          {t("web-class-export")}
        </GuardedButton>
      </div>
      {fault && <FormError fault={fault} />}
      {assignments.length === 0 && <p class="lead">{t("web-class-no-assignments")}</p>}
      <ul class="rows">
        {assignments.toReversed().map(({ id: assignment, title, kind, set_ms, scores }) => (
          <Row
            key={assignment}
            href={classAddress(id, assignment)}
            title={title}
            facts={[
              t("web-room-kind", { kind }),
              formatDay(isoDate(new Date(set_ms))),
              t("web-class-handed-in", {
                count: scores.filter((score) => score !== null).length,
                pupils: pupils.length,
              }),
            ]}
          />
        ))}
      </ul>
      <div class="last-resort">
        <ConfirmButton question={t("web-class-delete-confirm")} onSure={erase.submit}>
          {t("web-class-delete")}
        </ConfirmButton>
      </div>
    </>
  );
}
