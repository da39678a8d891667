/** The server's routes, if there is a server. On a static site nothing here is called. */

import type { Fault } from "../fault";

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
    // Otherwise Chromium makes one tab's request wait for another's to the same address.
    cache: "no-store",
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
  if (!refusal?.words) throw UNREACHABLE;
  throw { kind: refusal.reason, message: refusal.words, setting: refusal.setting };
}

export async function requestJson<T>(path: string, options: RequestOptions): Promise<T> {
  return (await request(path, options)).json().catch(() => Promise.reject(UNREACHABLE));
}

/** Whether the server knows no such room, or no such token in it. */
export const isShutOut = ({ kind }: Fault) => kind === "no_token" || kind === "no_such_room";

export type Role = "host" | "player";

export const addressIn = (code: string, role: Role) =>
  `#/${role === "host" ? "host" : "room"}/${code}`;
