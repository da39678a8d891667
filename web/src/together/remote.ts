import { createParser } from "eventsource-parser";
import { faultOf, reasonOf } from "../fault";
import type { Notes } from "../storage/saved";
import * as store from "../storage/store";
import type { HostOrder, Options, RoomAction, RoomView, Standing } from "../wasm/core";
import { t } from "../words";
import { ask, forgetToken, type Role, request, UNREACHED } from "./api";
import { Room } from "./room";

const RETRY_MS = 1000;

/** The server writes to a quiet stream every ten seconds. */
const SILENCE_MS = 25_000;

/** The host of a large room fetches it after every change, but no more often than this. */
const HOST_SPACING_MS = 250;

type Seen = RoomView & { version: number; epoch: number };

interface Push {
  version: number;
  epoch: number;
  players: number;
  standings: Standing[] | null;
}

/** A move on its way. It is sent again, under the same id, until the server answers. */
interface Unsent {
  body: { id: string; round?: number; rematches?: number; action: RoomAction };
  notes: Partial<Notes>;
  notesId: string;
}

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** A room on the server. It connects again by itself, however it was cut off. */
export class RemoteRoom extends Room {
  declare seen?: Seen;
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
    if (kept.token === this.token) [this.jotted, this.#unsent] = [kept.jotted, kept.unsent];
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

  /** Hears pushes until the stream ends. It answers whether it was ended from this side. */
  async #listen(): Promise<boolean> {
    const stream = new AbortController();
    this.#stream = stream;
    let watchdog = setTimeout(() => stream.abort(), SILENCE_MS);
    try {
      const { body } = await this.request("/events", { signal: stream.signal });
      const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
      const parser = createParser({ onEvent: ({ data }) => this.#hear(JSON.parse(data)) });
      this.isCutOff = false;
      void this.refresh();
      for (let piece = await reader?.read(); piece?.done === false; piece = await reader?.read()) {
        clearTimeout(watchdog);
        watchdog = setTimeout(() => stream.abort(), SILENCE_MS);
        parser.feed(piece.value);
      }
    } catch (error) {
      if (!stream.signal.aborted) this.#noteTrouble(error);
    }
    clearTimeout(watchdog);
    return stream.signal.aborted;
  }

  #hear(push: Push): void {
    this.#push = push;
    const { seen } = this;
    if (!seen || push.epoch > seen.epoch) return void this.refresh();
    if (push.version <= seen.version) return;
    // Only the first of a large room are pushed, and none while they are hidden.
    if (this.#role === "host" && push.standings?.length !== push.players)
      return void this.refresh();
    const moved = this.#withPush(seen);
    // This seat may be open in another tab too.
    if (!this.waiting && moved.me?.solved !== seen.me?.solved) void this.refresh();
    this.seen = moved;
    this.redraw();
  }

  /** A view with the standings of any later push. */
  #withPush(seen: Seen): Seen {
    const { version = 0, standings } = this.#push ?? {};
    if (
      !standings ||
      version <= seen.version ||
      (standings.length < seen.standings.length && this.#role === "host")
    )
      return seen;
    return { ...seen, standings, me: standings.find(({ id }) => id === seen.me?.id) ?? seen.me };
  }

  /** It goes up with every change to the room. */
  get version(): number {
    return Math.max(this.seen?.version ?? 0, this.#push?.version ?? 0);
  }

  #noteTrouble(error: unknown): void {
    const { kind } = faultOf(error);
    if (kind === "no_token" || kind === "no_such_room") {
      this.failure = kind === "no_token" ? t("web-room-seat-lost") : reasonOf(error);
      void forgetToken(this.code, this.#role, this.token);
      this.close();
    }
    this.isCutOff = true;
    this.redraw();
  }

  /** Fetches the room. Calls that come meanwhile are served by one more fetch. */
  refresh(): Promise<void> {
    this.#isStale = true;
    this.#refreshing ??= (async () => {
      while (this.#isStale && !this.closed.signal.aborted) {
        this.#isStale = false;
        try {
          await this.#fetch();
          if (this.#role === "host") await pause(HOST_SPACING_MS);
        } catch (error) {
          this.#noteTrouble(error);
          this.#isStale = true;
          await pause(RETRY_MS);
        }
      }
      this.#refreshing = undefined;
    })();
    return this.#refreshing;
  }

  async #fetch(): Promise<void> {
    this.#take(await this.ask<Seen>("", {}));
  }

  #take(seen: Seen): void {
    this.isCutOff = false;
    if (seen.version >= (this.seen?.version ?? 0)) this.show(this.#withPush(seen));
  }

  protected async act(action: RoomAction, notes: Partial<Notes>): Promise<void> {
    const { round, rematches } = this.seen ?? {};
    const body = { id: store.newId(), round, rematches, action };
    this.#unsent = { body, notes, notesId: this.id };
    this.keepNotes();
    await this.#deliver();
  }

  async #deliver(): Promise<void> {
    while (this.#unsent && !this.closed.signal.aborted) {
      const { body, notes, notesId } = this.#unsent;
      try {
        const { view } = await this.ask<{ view: Seen }>("/moves", {
          body: { ...body, view: true },
        });
        [this.#unsent, this.isCutOff] = [undefined, false];
        this.jot(notes, notesId);
        this.#take(view);
      } catch (error) {
        if (error !== UNREACHED) {
          this.#unsent = undefined;
          this.keepNotes();
          void this.refresh();
          throw error;
        }
        this.#noteTrouble(error);
        await pause(RETRY_MS);
      }
    }
  }

  protected async obey(order: HostOrder): Promise<void> {
    await this.ask(...routeOf(order));
    await this.#fetch();
  }

  /** Options are set side by side, so that quick ticks all count. */
  async setOptions(changes: Partial<Options>): Promise<void> {
    await this.ask("", { method: "PATCH", body: changes }).catch((error) => {
      this.refusal = reasonOf(error);
    });
    this.redraw();
    await this.refresh();
  }

  protected async tellSecret(secret: string): Promise<void> {
    await this.ask("/secret", { body: { secret } });
    await this.#fetch();
  }

  protected keepNotes(): void {
    const kept = { token: this.token, jotted: this.jotted, unsent: this.#unsent };
    if (!this.failure) void store.write([[this.#key, JSON.stringify(kept)]]);
  }

  request(path: string, given: Parameters<typeof request>[1]): Promise<Response> {
    return request(`/${this.code}${path}`, { ...given, token: this.token });
  }

  ask<T>(path: string, given: Parameters<typeof request>[1]): Promise<T> {
    return ask(`/${this.code}${path}`, { ...given, token: this.token });
  }
}

function routeOf(order: HostOrder): [path: string, request: { method?: string; body?: object }] {
  if (typeof order === "string") return [`/${order}`, { body: {} }];
  if ("next" in order) return ["/next", { body: { round: order.next } }];
  if ("set" in order) return ["", { method: "PATCH", body: order.set }];
  if ("remove" in order) return [`/players/${order.remove}`, { method: "DELETE" }];
  if ("rematch" in order) return ["/rematch", { body: {} }];
  const [id, name] = order.rename;
  return [`/players/${id}`, { method: "PATCH", body: { name } }];
}
