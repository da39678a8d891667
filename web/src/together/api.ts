/** The server's routes, if there is a server. On a static site nothing here is called. */

import { baseUrl } from "../site";
import * as store from "../storage/store";
import type { RoomView } from "../wasm/core";

const tag = document.querySelector<HTMLMetaElement>("meta[name=fourfold-server]");

export const hasServer = tag !== null;

/** Where players are to go, which on a classroom's network is not the host's `localhost`. */
export const site = tag?.content ? `${tag.content}/` : baseUrl;

const TIMEOUT_MS = 10_000;

/** Thrown on a network failure, when the server may or may not have received the request. */
export const UNREACHABLE = { kind: "unreached" };

interface RequestOptions {
  token?: string;
  method?: string;
  body?: object;
  signal?: AbortSignal;
}

/** `path` follows `/api/rooms`. A refusal is thrown in the shape of the core's `Refusal`. */
export async function request(path: string, options: RequestOptions): Promise<Response> {
  const { token, body, method = body ? "POST" : "GET" } = options;
  const response = await fetch(`api/rooms${path}`, {
    method,
    headers: {
      "content-type": "application/json",
      // Without this the server answers in English, as it does for other clients.
      "fourfold-words": "messages",
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: body && JSON.stringify(body),
    signal: options.signal ?? AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => Promise.reject(UNREACHABLE));
  if (response.ok) return response;
  // Any other answer is a proxy's, and says nothing of what the server did.
  const refusal = await response.json().catch(() => Promise.reject(UNREACHABLE));
  throw { kind: refusal.reason, message: refusal.words, setting: refusal.setting };
}

export async function requestJson<T>(path: string, options: RequestOptions): Promise<T> {
  return (await request(path, options)).json().catch(() => Promise.reject(UNREACHABLE));
}

export type Role = "host" | "player";

const TOKEN = "token:";
const JOINING = "joining";

const keyOf = (code: string, role: Role) => `${TOKEN}${code}:${role}`;

export const keepToken = (code: string, role: Role, token: string) =>
  store.write([[keyOf(code, role), token]]);

/** Another tab may have kept a newer token, and that one stays. */
export async function forgetToken(code: string, role: Role, token: string): Promise<void> {
  if ((await tokenOf(code, role)) === token) await store.remove(keyOf(code, role));
}

export const tokenOf = (code: string, role: Role) => store.readOne(keyOf(code, role));

export async function myRooms(): Promise<[code: string, role: Role][]> {
  const keys = [...(await store.read(TOKEN)).found.keys()];
  return keys.map((key) => key.slice(TOKEN.length).split(":") as [string, Role]);
}

export const addressIn = (code: string, role: Role) =>
  `#/${role === "host" ? "host" : "room"}/${code}`;

export const readCode = (typed: string) =>
  typed
    .normalize("NFKC")
    .replace(/[^a-z0-9]/gi, "")
    .toUpperCase();

/** Joins a room. Its id is kept until the answer comes, so that trying again takes only one seat. */
export async function join(code: string, name: string): Promise<void> {
  const id = (await store.readOne(JOINING)) ?? store.newId();
  await store.write([[JOINING, id]]);
  const { token } = await requestJson<{ token: string }>(`/${code}/players`, {
    body: { name, id },
  });
  await keepToken(code, "player", token);
  await store.remove(JOINING);
}

/** The name on this device's seat in a room, if it has one. */
export async function nameIn(code: string): Promise<string | undefined> {
  const token = await tokenOf(code, "player");
  if (!token) return undefined;
  const snapshot = await requestJson<RoomView>(`/${code}`, { token }).catch((error) =>
    error === UNREACHABLE ? Promise.reject(error) : undefined,
  );
  return snapshot?.me?.name;
}
