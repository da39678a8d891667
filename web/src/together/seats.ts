/**
 * The seats that this device has held. Each is stored under its own token, so that none can replace
 * another, and is removed only when the user says so.
 */

import * as v from "valibot";
import { faultOf } from "../fault";
import { reopen } from "../site";
import { readRecords } from "../storage/records";
import * as store from "../storage/store";
import { popSheet } from "../ui/session-history";
import { nameKey, type RoomView } from "../wasm/core";
import { addressIn, type Role, requestJson } from "./api";

const HELD = "held:";
const JOINING = "joining";

/** Format 2 kept one token for each role in a room, as `token:CODE:ROLE`. */
const FORMAT_2 = "token:";

const Stored = v.object({
  role: v.picklist(["host", "player"]),
  /** The player's id in the room. */
  id: v.optional(v.number()),
  /** Every name that it has had, the latest first. */
  names: v.array(v.string()),
  kept_ms: v.number(),
  /** What a list shows of its room, once that has been seen. */
  room: v.optional(
    v.object({
      title: v.string(),
      game: v.string(),
      kind: v.string(),
      made_ms: v.nullable(v.number()),
    }),
  ),
  /** Whether it was opened by a PIN, which must be given again in any other tab. */
  has_pin: v.optional(v.boolean()),
  /** Whether it is left out of lists, until it is next opened. */
  dismissed: v.optional(v.boolean()),
});

export type Seat = v.InferOutput<typeof Stored> & {
  code: string;
  token: string;
  /** Whether the server has just refused its token. */
  isRefused?: boolean;
};

const keyOf = (code: string, token: string) => `${HELD}${code}:${token}`;

/** Where a seat's marks are kept, with any move that is not yet answered. */
export const notesKeyOf = (code: string, token: string) => `seat:${code}:${token}`;

/** Where the last report of a room that is no class's is kept. */
export const reportKeyOf = (code: string) => `report:${code}`;

/** Every seat, the newest first. */
export async function allSeats(): Promise<Seat[]> {
  const [held, old] = await Promise.all([readRecords(HELD, Stored), store.read(FORMAT_2)]);
  const seats = new Map<string, Seat>();
  for (const [key, token] of old.found) {
    const [, code = "", role] = key.split(":");
    seats.set(token, { code, token, role: role as Role, names: [], kept_ms: 0 });
  }
  for (const [key, seat] of held) {
    const [, code = "", token = ""] = key.split(":");
    seats.set(token, { ...seat, code, token });
  }
  return [...seats.values()].sort((a, b) => b.kept_ms - a.kept_ms);
}

/** A room's seats of one role. Of several tokens for the same seat, only the newest is given. */
export async function seatsIn(code: string, role: Role): Promise<Seat[]> {
  const seats = (await allSeats()).filter((seat) => seat.code === code && seat.role === role);
  return seats.filter((seat) => seat === seats.find(({ id }) => id === seat.id));
}

const save = (seat: Seat) =>
  store.write([[keyOf(seat.code, seat.token), JSON.stringify(v.parse(Stored, seat))]]);

type Player = { id: number; name: string };

/** Keeps a token that the server has just given or accepted. */
export async function keepToken(
  code: string,
  role: Role,
  token: string,
  player?: Player,
  has_pin?: boolean,
) {
  const before = player && (await seatsIn(code, role)).find(({ id }) => id === player.id);
  const seat = { code, role, token, names: before?.names ?? [], kept_ms: Date.now(), has_pin };
  await save(player ? named(seat, player) : seat);
}

const named = (seat: Seat, { id, name }: Player): Seat => ({
  ...seat,
  id,
  names: [...new Set([name, ...seat.names])],
});

/** Notes what a seat's room is, and the name that the seat has now. */
export async function noteRoom(token: string, view: RoomView): Promise<void> {
  const seat = (await allSeats()).find((seat) => seat.token === token);
  const { me, title, game, kind, due_ms, made_ms } = view;
  const room = { title, game, kind: due_ms ? "homework" : kind, made_ms };
  if (seat) await save({ ...(me ? named(seat, me) : seat), room, dismissed: false });
}

/** Takes a room off the lists. Its keys stay, so its link still opens it. */
export async function dismiss(code: string, role: Role): Promise<void> {
  const seats = (await allSeats()).filter((seat) => seat.code === code && seat.role === role);
  await Promise.all(seats.map((seat) => save({ ...seat, dismissed: true })));
}

export async function forgetToken(code: string, role: Role, token: string): Promise<void> {
  const keys = [keyOf(code, token), notesKeyOf(code, token)];
  if (role === "host") keys.push(reportKeyOf(code));
  const old = `${FORMAT_2}${code}:${role}`;
  if ((await store.readOne(old)) === token) keys.push(old, notesKeyOf(code, role));
  await Promise.all(keys.map(store.remove));
}

export async function forgetRoom(code: string): Promise<void> {
  const seats = (await allSeats()).filter((seat) => seat.code === code);
  await Promise.all(seats.map(({ role, token }) => forgetToken(code, role, token)));
}

/** This device's players in a room, under their present names if the server can be asked. */
export async function playersIn(code: string): Promise<Seat[]> {
  const update = async (seat: Seat) => {
    try {
      const view = await requestJson<RoomView>(`/${code}`, { token: seat.token });
      const { me } = view;
      if (me) await noteRoom(seat.token, view);
      return me ? named(seat, me) : seat;
    } catch (error) {
      return { ...seat, isRefused: faultOf(error).kind === "no_token" };
    }
  };
  return Promise.all((await seatsIn(code, "player")).map(update));
}

/** The seat that has a name, or else one that had it. */
export function seatNamed(seats: Seat[], typed: string): Seat | undefined {
  const plain = (name: string) => nameKey(name.normalize("NFKC"));
  const matches = (name?: string) => name !== undefined && plain(name) === plain(typed);
  const good = seats.filter(({ isRefused }) => !isRefused);
  return (
    good.find(({ names }) => matches(names[0])) ?? good.find(({ names }) => names.some(matches))
  );
}

/**
 * Takes a new seat, and returns its token. The request's id is kept until the answer comes, so that
 * trying again takes only one seat.
 */
export async function join(code: string, name: string, pin?: string): Promise<string> {
  const attempt = (await store.readOne(JOINING)) ?? store.newId();
  await store.write([[JOINING, attempt]]);
  const { token, id } = await requestJson<{ token: string; id: number }>(`/${code}/players`, {
    body: { name, pin, id: attempt },
  });
  await keepToken(code, "player", token, { id, name }, pin !== undefined);
  await store.remove(JOINING);
  return token;
}

/** Shows a room from one seat. The tab's history holds which, so each tab keeps its own. */
export async function enter(code: string, token: string): Promise<void> {
  await popSheet();
  const address = addressIn(code, "player");
  history[location.hash === address ? "replaceState" : "pushState"]({ token }, "", address);
  reopen();
}
