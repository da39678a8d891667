import { createParser } from "eventsource-parser";
import { faultOf, reasonOf } from "../fault";
import type { Notes } from "../storage/saved";
import * as store from "../storage/store";
import type { HostOrder, Options, PlayEvent, RoomView, Standing } from "../wasm/core";
import { t } from "../words";
import { forgetToken, type Role, request, requestJson, UNREACHABLE } from "./api";
import { Room } from "./room";

const RETRY_MS = 1000;

/** The server writes to a quiet stream every ten seconds. */
const SILENCE_MS = 25_000;

/** The host of a large room fetches it after every change, but no more often than this. */
const HOST_SPACING_MS = 250;

type Snapshot = RoomView & { version: number; epoch: number };

interface Push {
  version: number;
  epoch: number;
  players: number;
  standings: Standing[] | null;
}

/** A move in flight. It is retried under the same idempotency id until the server answers. */
interface Unsent {
  body: { id: string; round?: number; rematches?: number; action: PlayEvent };
  notes: Partial<Notes>;
  notesId: string;
}

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** A room on the server. It connects again by itself, however it was cut off. */
export class RemoteRoom extends Room {
  declare snapshot?: Snapshot;
  readonly code: string;
  readonly token: string;
  readonly #role: Role;
  readonly #key: string;
  #unsent?: Unsent;
  #stream?: AbortController;
  #push?: Push;
  #isStale = false;
  #refreshing?: Promise<void>;

  constructor(code: string, role: Role, token: string) {
    super();
    [this.code, this.#role, this.token] = [code, role, token];
    this.#key = `seat:${code}:${role}`;
  }

  async open(): Promise<void> {
    const { signal } = this.closed;
    const kept = JSON.parse((await store.readOne(this.#key)) ?? "{}");
    if (kept.token === this.token) [this.notesByRound, this.#unsent] = [kept.jotted, kept.unsent];
    // A phone that has slept cannot tell that its stream has died.
    const wake = () => document.hidden || this.#stream?.abort();
    document.addEventListener("visibilitychange", wake, { signal });
    for (const type of ["online", "offline"]) addEventListener(type, wake, { signal });
    signal.addEventListener("abort", () => this.#stream?.abort());
    if (this.#unsent) void this.attempt(() => this.#deliver());
    while (!signal.aborted) {
      const wasWoken = await this.#listen();
      if (!wasWoken) await pause(RETRY_MS * (0.5 + Math.random()));
    }
  }

  /** Reads server-sent events until the stream ends. Returns whether this side aborted it. */
  async #listen(): Promise<boolean> {
    const stream = new AbortController();
    this.#stream = stream;
    let watchdog = setTimeout(() => stream.abort(), SILENCE_MS);
    try {
      const { body } = await this.request("/events", { signal: stream.signal });
      const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
      const parser = createParser({ onEvent: ({ data }) => this.#onPush(JSON.parse(data)) });
      this.isDisconnected = false;
      void this.refresh();
      for (let piece = await reader?.read(); piece?.done === false; piece = await reader?.read()) {
        clearTimeout(watchdog);
        watchdog = setTimeout(() => stream.abort(), SILENCE_MS);
        parser.feed(piece.value);
      }
    } catch (error) {
      if (!stream.signal.aborted) this.#handleError(error);
    }
    clearTimeout(watchdog);
    return stream.signal.aborted;
  }

  #onPush(push: Push): void {
    this.#push = push;
    const { snapshot } = this;
    if (!snapshot || push.epoch > snapshot.epoch) return void this.refresh();
    if (push.version <= snapshot.version) return;
    // A push holds only the top standings of a large room, and none while they are hidden.
    if (this.#role === "host" && push.standings?.length !== push.players)
      return void this.refresh();
    const moved = this.#withPush(snapshot);
    // This seat may be open in another tab too.
    if (!this.waiting && moved.me?.solved !== snapshot.me?.solved) void this.refresh();
    this.snapshot = moved;
    this.redraw();
  }

  /** A view with the standings of any later push. */
  #withPush(snapshot: Snapshot): Snapshot {
    const { version = 0, standings } = this.#push ?? {};
    if (
      !standings ||
      version <= snapshot.version ||
      (standings.length < snapshot.standings.length && this.#role === "host")
    )
      return snapshot;
    return {
      ...snapshot,
      standings,
      me: standings.find(({ id }) => id === snapshot.me?.id) ?? snapshot.me,
    };
  }

  /** The room's revision number, which rises with every change. */
  get version(): number {
    return Math.max(this.snapshot?.version ?? 0, this.#push?.version ?? 0);
  }

  #handleError(error: unknown): void {
    const { kind } = faultOf(error);
    if (kind === "no_token" || kind === "no_such_room") {
      this.failure = kind === "no_token" ? t("web-room-seat-lost") : reasonOf(error);
      void forgetToken(this.code, this.#role, this.token);
      this.close();
    }
    this.isDisconnected = true;
    this.redraw();
  }

  /** Fetches the room. Calls made during a fetch are coalesced into one more. */
  refresh(): Promise<void> {
    this.#isStale = true;
    this.#refreshing ??= (async () => {
      while (this.#isStale && !this.closed.signal.aborted) {
        this.#isStale = false;
        try {
          await this.#fetch();
          if (this.#role === "host") await pause(HOST_SPACING_MS);
        } catch (error) {
          this.#handleError(error);
          this.#isStale = true;
          await pause(RETRY_MS);
        }
      }
      this.#refreshing = undefined;
    })();
    return this.#refreshing;
  }

  async #fetch(): Promise<void> {
    this.#accept(await this.requestJson<Snapshot>("", {}));
  }

  #accept(snapshot: Snapshot): void {
    this.isDisconnected = false;
    if (snapshot.version >= (this.snapshot?.version ?? 0)) this.show(this.#withPush(snapshot));
  }

  protected async act(action: PlayEvent, notes: Partial<Notes>): Promise<void> {
    const { round, rematches } = this.snapshot ?? {};
    const body = { id: store.newId(), round, rematches, action };
    this.#unsent = { body, notes, notesId: this.id };
    this.persist();
    await this.#deliver();
  }

  async #deliver(): Promise<void> {
    while (this.#unsent && !this.closed.signal.aborted) {
      const { body, notes, notesId } = this.#unsent;
      try {
        const { view } = await this.requestJson<{ view: Snapshot }>("/moves", {
          body: { ...body, view: true },
        });
        [this.#unsent, this.isDisconnected] = [undefined, false];
        this.updateNotes(notes, notesId);
        this.#accept(view);
      } catch (error) {
        if (error !== UNREACHABLE) {
          this.#unsent = undefined;
          this.persist();
          void this.refresh();
          throw error;
        }
        this.#handleError(error);
        await pause(RETRY_MS);
      }
    }
  }

  protected async sendOrder(order: HostOrder): Promise<void> {
    await this.requestJson(...requestFor(order));
    await this.#fetch();
  }

  /** Bypasses `attempt`, which would drop a checkbox that is ticked while another is in flight. */
  async setOptions(changes: Partial<Options>): Promise<void> {
    await this.requestJson("", { method: "PATCH", body: changes }).catch((error) => {
      this.refusal = reasonOf(error);
    });
    this.redraw();
    await this.refresh();
  }

  protected async sendSecret(secret: string): Promise<void> {
    await this.requestJson("/secret", { body: { secret } });
    await this.#fetch();
  }

  protected persist(): void {
    const kept = { token: this.token, jotted: this.notesByRound, unsent: this.#unsent };
    if (!this.failure) void store.write([[this.#key, JSON.stringify(kept)]]);
  }

  request(path: string, given: Parameters<typeof request>[1]): Promise<Response> {
    return request(`/${this.code}${path}`, { ...given, token: this.token });
  }

  requestJson<T>(path: string, given: Parameters<typeof request>[1]): Promise<T> {
    return requestJson(`/${this.code}${path}`, { ...given, token: this.token });
  }
}

function requestFor(order: HostOrder): [path: string, request: { method?: string; body?: object }] {
  if (typeof order === "string") return [`/${order}`, { body: {} }];
  if ("next" in order) return ["/next", { body: { round: order.next } }];
  if ("set" in order) return ["", { method: "PATCH", body: order.set }];
  if ("remove" in order) return [`/players/${order.remove}`, { method: "DELETE" }];
  if ("rematch" in order) return ["/rematch", { body: {} }];
  const [id, name] = order.rename;
  return [`/players/${id}`, { method: "PATCH", body: { name } }];
}
