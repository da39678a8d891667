/** The server's routes, if there is a server. On a static site nothing here is called. */

import * as store from "../storage/store";

const tag = document.querySelector<HTMLMetaElement>("meta[name=fourfold-server]");

export const hasServer = tag !== null;

/** Where players are to go, which on a classroom's network is not the host's `localhost`. */
export const site = tag?.content ? `${tag.content}/` : location.origin + location.pathname;

const PATIENCE_MS = 10_000;

/** What is thrown when it is not known whether the server has heard. */
export const UNREACHED = {
  kind: "unreached",
  message: "The server cannot be reached: check the connection.",
};

interface Request {
  token?: string;
  method?: string;
  body?: object;
  signal?: AbortSignal;
}

/** `path` follows `/api/rooms`. A refusal is thrown as a message, with its reason as its kind. */
export async function request(path: string, given: Request): Promise<Response> {
  const { token, body, method = body ? "POST" : "GET" } = given;
  const response = await fetch(`api/rooms${path}`, {
    method,
    headers: {
      "content-type": "application/json",
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: body && JSON.stringify(body),
    signal: given.signal ?? AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => Promise.reject(UNREACHED));
  if (response.ok) return response;
  // Any other answer is a proxy's, and says nothing of what the server did.
  const refusal = await response.json().catch(() => Promise.reject(UNREACHED));
  throw { ...refusal, kind: refusal.reason, message: refusal.error };
}

export async function ask<T>(path: string, given: Request): Promise<T> {
  return (await request(path, given)).json().catch(() => Promise.reject(UNREACHED));
}

export type Role = "host" | "player";

const TOKEN = "token:";

const keyOf = (code: string, role: Role) => `${TOKEN}${code}:${role}`;

export const keepToken = (code: string, role: Role, token: string) =>
  store.write([[keyOf(code, role), token]]);

export const forgetToken = (code: string, role: Role) => store.remove(keyOf(code, role));

export const tokenOf = (code: string, role: Role) => store.readOne(keyOf(code, role));

export async function myRooms(): Promise<[code: string, role: Role][]> {
  const keys = [...(await store.read(TOKEN)).found.keys()];
  return keys.map((key) => key.slice(TOKEN.length).split(":") as [string, Role]);
}

export const addressIn = (code: string, role: Role) =>
  `#/${role === "host" ? "host" : "room"}/${code}`;

export const readCode = (typed: string) =>
  (typed.split("room/").at(-1) ?? "")
    .normalize("NFKC")
    .replace(/[^a-z0-9]/gi, "")
    .toUpperCase();

/** Joins a room. `id` stays the same if this is tried again, so that it takes only one seat. */
export async function join(code: string, name: string, id: string): Promise<void> {
  const { token } = await ask<{ token: string }>(`/${code}/players`, { body: { name, id } });
  await keepToken(code, "player", token);
}
