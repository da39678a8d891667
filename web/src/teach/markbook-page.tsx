/** The markbook of one assignment, or of a room that is no class's. */

import { Inbox, Link, Presentation, Sheet } from "lucide-preact";
import { useState } from "preact/hooks";
import { useAsync, useAsyncKeepingLast } from "../engine";
import { teachQueue } from "../engine/teach-queue";
import { type Fault, faultOf } from "../fault";
import { formatMoment } from "../format";
import { hasServer, isOnDisk } from "../site";
import { Addresses } from "../together/addresses";
import { addressIn, isShutOut, request } from "../together/api";
import { seatsIn } from "../together/seats";
import { NotHost } from "../together/shut-out";
import { ConfirmButton } from "../ui/confirm";
import { Dialog } from "../ui/dialog";
import { download } from "../ui/download";
import { Checkbox, FormError } from "../ui/fields";
import { notify } from "../ui/messages";
import { Qr } from "../ui/qr";
import { useSubmit } from "../ui/submit";
import { GuardedButton } from "../ui/taps";
import type { MarkGrid, RoomKey } from "../wasm/teach";
import { language, list, t } from "../words";
import { ExportReminder, Strangers } from "./class-notices";
import { changeClass, saveOf, useClasses, viewOf } from "./classes";
import { Markbook } from "./markbook";
import {
  CodeToSend,
  classAddress,
  downloadSpreadsheet,
  Heading,
  linkTo,
  Pending,
  TEACH,
} from "./parts";
import { assignmentIn, deleteRooms, gather, keptReport, usePolling } from "./rooms";
import { openNewSet } from "./sets";

type Key = Pick<RoomKey, "code" | "token">;

/** Keeps gathering a room while its markbook is open. It counts the times, and says why the last failed. */
function useLiveRoom(room: Key | null | undefined) {
  const [{ polls, fault }, setState] = useState<{ polls: number; fault?: Fault }>({ polls: 0 });
  const poll = async (room: Key) => {
    const fault = await gather(room).then(() => undefined, faultOf);
    setState(({ polls }) => ({ polls: polls + 1, fault }));
  };
  const isGone = fault !== undefined && isShutOut(fault);
  usePolling(
    `${room?.code} ${isGone}`,
    room && hasServer && !isGone ? () => poll(room) : undefined,
  );
  const note = fault && <p class="small">{isGone ? t("web-markbook-room-gone") : fault.message}</p>;
  return { polls, note, isLive: !!room && hasServer && !isGone };
}

function RoomButtons({ room: { code, token } }: { room: Key }) {
  const csv = useSubmit(async () => {
    download(
      `fourfold-${code}.csv`,
      "text/csv",
      await (await request(`/${code}/report.csv?lang=${language()}`, { token })).blob(),
    );
  });
  return (
    <>
      <a class="button" href={`${addressIn(code, "host")}/${token}`}>
        <Presentation size={20} />
        {t("web-markbook-room")}
      </a>
      <GuardedButton class="button" onPress={csv.submit}>
        {t("web-markbook-csv")}
      </GuardedButton>
      {csv.fault && <FormError fault={csv.fault} />}
    </>
  );
}

function SpreadsheetButton({ title, make }: { title: string; make: () => Promise<Uint8Array> }) {
  const { fault, submit } = useSubmit(async () => downloadSpreadsheet(title, await make()));
  return (
    <>
      <GuardedButton class="button" onPress={submit}>
        <Sheet size={20} />
        {t("web-markbook-xlsx")}
      </GuardedButton>
      {fault && <FormError fault={fault} />}
    </>
  );
}

/** During a lesson the class may be looking, so puzzles are named only once the teacher says so. */
function Marks({ grids, isInLesson }: { grids: MarkGrid[]; isInLesson: boolean }) {
  const [showsCards, setShowsCards] = useState(false);
  return (
    <>
      {isInLesson && (
        <Checkbox label={t("web-markbook-show-cards")} on={showsCards} onChange={setShowsCards} />
      )}
      <Markbook grids={grids} showsCards={showsCards || !isInLesson} />
    </>
  );
}

/** `of` is whose misses they are, for the new set's title. */
export function SetMissed(props: {
  classId: number;
  assignment?: number;
  pupil?: number;
  of: string;
}) {
  const { fault, submit } = useSubmit(async () => {
    const set = await teachQueue.run("missed", [
      await saveOf(props.classId),
      props.assignment,
      props.pupil,
    ]);
    await openNewSet({
      ...set,
      title: t("web-markbook-missed-title", { of: [...props.of].slice(0, 80).join("") }),
    });
  });
  return (
    <>
      <GuardedButton class="button" onPress={submit}>
        {t("web-markbook-set-missed")}
      </GuardedButton>
      {fault && <FormError fault={fault} />}
    </>
  );
}

export function AssignmentPage({ classId, id }: { classId: number; id: number }) {
  const { value, error } = useClasses(id, async () => ({
    book: await teachQueue.run("markbook", [await saveOf(classId), id]),
    view: await viewOf(classId),
  }));
  const assignment = value?.book.assignment;
  const { note, isLive } = useLiveRoom(assignment?.room);
  const [isSharing, setSharing] = useState(false);
  const erase = useSubmit(async () => {
    if (!(await deleteRooms(classId, id))) notify("rooms", t("web-class-rooms-unreached"));
    await changeClass(classId, { erase_assignment: id });
    location.replace(classAddress(classId));
  });
  if (!value || !assignment || error) return <Pending error={error} />;
  const { book, view } = value;
  const { room, in_room, kind, due_ms } = assignment;
  const isFresh = !book.grids.some(({ rows }) => rows.some(({ handed_in }) => handed_in));
  const facts = [
    view.summary.name,
    t("web-room-kind", { kind }),
    due_ms && t("web-room-due", { when: formatMoment(due_ms) }),
  ];
  return (
    <div class="page teach markbook" data-game="bulls">
      <Heading back={classAddress(classId)} title={book.title}>
        {!in_room && (
          <a class="button primary" href={`${TEACH}/hand-ins`}>
            <Inbox size={20} />
            {t("web-hand-ins-title")}
          </a>
        )}
        {!in_room && !isFresh && (
          <button type="button" class="button" onClick={() => setSharing(true)}>
            <Link size={20} />
            {t("web-markbook-for-pupils")}
          </button>
        )}
        {room && isLive && <RoomButtons room={room} />}
        {!isFresh && <SetMissed classId={classId} assignment={id} of={book.title} />}
        {!isFresh && (
          <SpreadsheetButton
            title={book.title}
            make={async () =>
              teachQueue.run("spreadsheet", [language(), await saveOf(classId), id])
            }
          />
        )}
      </Heading>
      <p class="small">{list("web-list-facts", facts.filter(Boolean))}</p>
      {note}
      {!in_room && isFresh && <ForPupils grids={book.grids} />}
      <Strangers view={view} />
      <Marks grids={book.grids} isInLesson={isLive && kind !== "homework" && !room?.is_over} />
      <ExportReminder summary={view.summary} />
      <div class="last-resort">
        <ConfirmButton question={t("web-markbook-delete-confirm")} onSure={erase.submit}>
          {t("web-markbook-delete")}
        </ConfirmButton>
        {erase.fault && <FormError fault={erase.fault} />}
      </div>
      {isSharing && (
        <Dialog title={t("web-markbook-for-pupils")} onClose={() => setSharing(false)}>
          <ForPupils grids={book.grids} />
        </Dialog>
      )}
    </div>
  );
}

/** The link and the QR code of each set. */
function ForPupils({ grids }: { grids: MarkGrid[] }) {
  const { value: site, busy } = useAsync(0, async () => {
    const addresses = new Addresses();
    if (hasServer) await addresses.fetch();
    return addresses.site;
  });
  if (busy) return <Pending />;
  // A set for everyone else has nobody to go to, if every group has its own.
  const given = grids.filter(
    ({ group, rows }) => group !== null || rows.length > 0 || grids.length === 1,
  );
  return (
    <div class="for-pupils">
      <p>{isOnDisk ? t("web-markbook-how-by-code") : t("web-markbook-how-by-link")}</p>
      {given.map(({ group, code }) => {
        const text = linkTo(code ?? "", site);
        const label = group
          ? t("web-markbook-for-group", { group })
          : grids.length > 1
            ? t("web-markbook-for-others")
            : t("web-markbook-for-all");
        return (
          <div key={group ?? ""}>
            <Qr text={text} />
            <CodeToSend label={label} text={text} />
          </div>
        );
      })}
    </div>
  );
}

export function RoomResults({ code }: { code: string }) {
  const { value, error } = useAsync(code, async () => {
    const owner = await assignmentIn(code);
    if (owner) location.replace(classAddress(owner.classId, owner.id));
    return owner ? undefined : await seatsIn(code, "host");
  });
  if (!value) return <Pending error={error} />;
  return value[0] ? <RoomMarkbook room={value[0]} /> : <NotHost />;
}

function RoomMarkbook({ room }: { room: Key }) {
  const { polls, note, isLive } = useLiveRoom(room);
  const { value, error } = useAsyncKeepingLast(polls, async () => {
    const report = await keptReport(room.code);
    return report && { report, book: await teachQueue.run("markbookOfRoom", [report]) };
  });
  if (!value)
    return <Pending error={error ?? (note && { message: t("web-markbook-none-kept") })} />;
  const { report, book } = value;
  const title = book.title || t("web-markbook-of-room", { code: room.code });
  return (
    <div class="page teach markbook" data-game="bulls">
      <Heading back={TEACH} title={title}>
        {isLive && <RoomButtons room={room} />}
        <SpreadsheetButton
          title={title}
          make={() => teachQueue.run("spreadsheetOfRoom", [language(), report])}
        />
      </Heading>
      {note}
      <Marks grids={book.grids} isInLesson={isLive && !report.over} />
    </div>
  );
}
