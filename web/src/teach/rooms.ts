/** Brings what happens in a teacher's rooms to their own device, where it outlives the room. */

import { useEffect } from "preact/hooks";
import { teachQueue } from "../engine/teach-queue";
import { faultOf } from "../fault";
import { hasServer } from "../site";
import * as store from "../storage/store";
import { requestJson } from "../together/api";
import { pause } from "../together/feed";
import { forgetRoom, reportKeyOf } from "../together/seats";
import type { ClassEdit, ClassView, Report, RoomKey } from "../wasm/teach";
import { allClasses, changeClass, saveOf, viewOf } from "./classes";

const POLL_MS = 2000;

/** A server keeps an unused room for at least this long. One that is missing sooner may come back. */
const ROOM_LIFE_MS = 30 * 24 * 60 * 60 * 1000;

type Key = Pick<RoomKey, "code" | "token">;

/** The class and the assignment that a room was made for, if this browser has them. */
export async function assignmentIn(code: string) {
  for (const { id: classId, assignments } of await allClasses().catch(() => [])) {
    const [id] = assignments.findLast(([, room]) => room === code) ?? [];
    if (id !== undefined) return { classId, id };
  }
}

const fetchReport = ({ code, token }: Key) => requestJson<Report>(`/${code}/report`, { token });

/** Keeps a room's report: in its class, or else by itself. */
export async function gather(room: Key): Promise<void> {
  const [report, owner] = await Promise.all([fetchReport(room), assignmentIn(room.code)]);
  if (owner) return void (await changeClass(owner.classId, { report: [owner.id, report] }));
  const [key, text] = [reportKeyOf(room.code), JSON.stringify(report)];
  if (text !== (await store.readOne(key))) await store.write([[key, text]]);
}

export const keptReport = async (code: string): Promise<Report | undefined> =>
  JSON.parse((await store.readOne(reportKeyOf(code))) ?? "null") ?? undefined;

/** Calls `work` now, and again a moment after each call ends, while the page is in view. */
export function usePolling(key: unknown, work: (() => Promise<unknown>) | undefined): void {
  useEffect(() => {
    let isWanted = true;
    void (async () => {
      for (; work && isWanted; await pause(POLL_MS)) if (!document.hidden) await work();
    })();
    return () => {
      isWanted = false;
    };
  }, [key]);
}

const roomsOf = ({ assignments }: ClassView) =>
  assignments.flatMap(({ id, set_ms, room }) =>
    room && hasServer ? [{ id, set_ms, ...room }] : [],
  );

/** Gathers each of a class's rooms that may have news. One that cannot be reached is left for later. */
export async function gatherClass(classId: number): Promise<void> {
  const edits: ClassEdit[] = [];
  for (const room of roomsOf(await viewOf(classId)).filter(({ is_over }) => !is_over)) {
    try {
      edits.push({ report: [room.id, await fetchReport(room)] });
    } catch (error) {
      if (faultOf(error).kind === "unreached") break;
      const isGone = faultOf(error).kind === "no_such_room";
      if (isGone && Date.now() - room.set_ms > ROOM_LIFE_MS) edits.push({ forget_room: room.id });
    }
  }
  if (edits.length > 0) await changeClass(classId, ...edits);
}

/** Sends a request to some rooms, and tells whether each took it, or is gone. */
async function tell(rooms: Key[], path: string, request: { method: string; body?: object }) {
  const send = ({ code, token }: Key) =>
    requestJson(`/${code}${path}`, { ...request, token }).then(
      () => true,
      (error) => faultOf(error).kind === "no_such_room",
    );
  return (await Promise.all(rooms.map(send))).every(Boolean);
}

/** Gives a class's rooms its roster as it now is. It tells whether they could all be reached. */
export async function sendRoster(classId: number): Promise<boolean> {
  const rooms = roomsOf(await viewOf(classId)).filter(({ has_roster }) => has_roster);
  const pupils = await teachQueue.run("roster", [await saveOf(classId)]);
  return tell(rooms, "/roster", { method: "PUT", body: { pupils } });
}

/** Deletes a class's rooms, or one assignment's. It tells whether they could all be reached. */
export async function deleteRooms(classId: number, assignment?: number): Promise<boolean> {
  const rooms = roomsOf(await viewOf(classId)).filter(({ id }) => id === (assignment ?? id));
  const areDeleted = await tell(rooms, "", { method: "DELETE" });
  if (areDeleted) for (const { code } of rooms) await forgetRoom(code);
  return areDeleted;
}
