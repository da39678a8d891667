import { type Fault, faultOf, reasonOf } from "../fault";
import { noteAssignment } from "../storage/assignment";
import type { Notes } from "../storage/saved";
import * as store from "../storage/store";
import type { HostOrder, Options, PlayEvent, RoomView, Standing } from "../wasm/core";
import { Addresses } from "./addresses";
import { addressIn, isShutOut, type Role, request, requestJson, UNREACHABLE } from "./api";
import { pause, subscribe } from "./feed";
import { Room } from "./room";
import { noteRoom, notesKeyOf } from "./seats";

const RETRY_MS = 1000;
const ADDRESS_RETRY_MS = 3000;

/** The host fetches the room after every change, but no more often than this. */
const HOST_SPACING_MS = 250;

/** The server counts homework time only while the room is fetched at least every 30 s. */
const ATTENDANCE_MS = 12_000;

type Snapshot = RoomView & { version: number; epoch: number };

interface Push {
  version: number;
  epoch: number;
  standings: Standing[] | null;
}

/** A move in flight. It is retried under the same idempotency id until the server answers. */
interface Unsent {
  body: { id: string; round?: number; rematches?: number; action: PlayEvent };
  notes: Partial<Notes>;
  notesId: string;
}

/** What is stored for a seat. Its other tabs hear of each change. */
interface Kept {
  token: string;
  jotted: Record<string, Notes>;
  unsent?: Unsent;
  /** The room's version after the last move from this tab. */
  moved?: number;
}

/** A room on the server. It connects again by itself, however it was cut off. */
export class RemoteRoom extends Room {
  declare snapshot?: Snapshot;
  readonly code: string;
  readonly token: string;
  readonly addresses = new Addresses();
  /** Why the last request failed, until one succeeds. */
  fault?: Fault;
  readonly #role: Role;
  readonly #key: string;
  #unsent?: Unsent;
  /** Another tab's, which this one must not erase when it stores the seat. */
  #unsentElsewhere?: Unsent;
  #moved?: number;
  #push?: Push;
  #isStale = false;
  #areAddressesStale = true;
  #refreshing?: Promise<void>;

  constructor(code: string, role: Role, token: string) {
    super();
    [this.code, this.#role, this.token] = [code, role, token];
    this.#key = notesKeyOf(code, token);
  }

  async open(): Promise<void> {
    const { signal } = this.closed;
    // Format 2 kept these by role.
    const formerKey = notesKeyOf(this.code, this.#role);
    const text = (await store.readOne(this.#key)) ?? (await store.readOne(formerKey));
    const kept: Kept = JSON.parse(text ?? "{}");
    if (kept.token === this.token) [this.notesByRound, this.#unsent] = [kept.jotted, kept.unsent];
    store.watch(([key, text]) => key === this.#key && this.#onOtherTab(JSON.parse(text)), signal);
    if (this.#unsent) void this.attempt(() => this.#deliver());
    const attend = setInterval(() => {
      if (this.snapshot?.due_ms && this.snapshot.can_move) void this.refresh();
    }, ATTENDANCE_MS);
    signal.addEventListener("abort", () => clearInterval(attend));
    subscribe(
      {
        openStream: (signal) => this.request("/events", { signal }),
        onEvent: (data) => this.#onPush(JSON.parse(data)),
        poll: () => this.refresh(),
        onGap: () => {
          this.#areAddressesStale = true;
          void this.refresh();
        },
      },
      signal,
    );
  }

  /** A push does not say whose move it was, so the tab that made it does. */
  #onOtherTab({ jotted, unsent, moved = 0 }: Kept): void {
    this.#unsentElsewhere = unsent?.body.id === this.#unsent?.body.id ? undefined : unsent;
    this.notesByRound = jotted;
    if (moved > (this.snapshot?.version ?? 0)) void this.refresh();
    else this.redraw();
  }

  #onPush(push: Push): void {
    this.#push = push;
    const { snapshot } = this;
    if (!snapshot || push.epoch > snapshot.epoch) return void this.refresh();
    if (push.version <= snapshot.version) return;
    // A push holds no podium and no teams, and only the top standings of a large room.
    if (this.#role === "host") return void this.refresh();
    const moved = this.#withPush(snapshot);
    // This seat may be open on another device too.
    if (!this.waiting && moved.me?.solved !== snapshot.me?.solved) void this.refresh();
    this.snapshot = moved;
    this.redraw();
  }

  /** A view with the standings of any later push. */
  #withPush(snapshot: Snapshot): Snapshot {
    const { version = 0, standings } = this.#push ?? {};
    if (!standings || version <= snapshot.version || this.#role === "host") return snapshot;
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
    this.fault = faultOf(error);
    if (isShutOut(this.fault)) {
      this.close();
      noteAssignment(addressIn(this.code, this.#role), false);
    }
    this.isDisconnected = this.#areAddressesStale = true;
    this.redraw();
  }

  /** A hidden tab asks nothing unprompted. It catches up when it is shown. */
  get #isWatched(): boolean {
    return !document.hidden && !this.closed.signal.aborted;
  }

  /** Fetches the room. Calls made during a fetch are coalesced into one more. */
  async refresh(): Promise<void> {
    if (!this.#isWatched) return;
    this.#isStale = true;
    this.#refreshing ??= (async () => {
      while (this.#isStale && this.#isWatched) {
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
    const addresses = this.#areAddressesStale && this.#fetchAddresses();
    const [snapshot] = await Promise.all([this.requestJson<Snapshot>("", {}), addresses]);
    this.#accept(snapshot);
  }

  async #fetchAddresses(): Promise<void> {
    this.#areAddressesStale = false;
    if (await this.addresses.fetch()) return;
    this.#areAddressesStale = true;
    if (this.#role === "host") void pause(ADDRESS_RETRY_MS).then(() => this.refresh());
  }

  #accept(snapshot: Snapshot): void {
    if (this.closed.signal.aborted) return;
    [this.isDisconnected, this.fault] = [false, undefined];
    this.redraw();
    if (snapshot.version < (this.snapshot?.version ?? 0)) return;
    const { me, play, duel } = snapshot;
    if (!this.snapshot || me?.name !== this.snapshot.me?.name) void noteRoom(this.token, snapshot);
    if (me && !duel) noteAssignment(addressIn(this.code, "player"), play !== null);
    this.show(this.#withPush(snapshot));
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
        [this.#unsent, this.isDisconnected, this.#moved] = [undefined, false, view.version];
        this.updateNotes(notes, notesId);
        this.#accept(view);
      } catch (error) {
        if (error !== UNREACHABLE && !isShutOut(faultOf(error))) {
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

  protected override async sendOrder(order: HostOrder): Promise<void> {
    await this.requestJson(...requestFor(order));
    await this.#fetch();
  }

  /** Bypasses `attempt`, which would drop a checkbox that is ticked while another is in flight. */
  async setOptions(changes: Partial<Options>): Promise<void> {
    await this.requestJson("", { method: "PATCH", body: changes }).catch((error) => {
      [this.refusal, this.refusalKind] = [reasonOf(error), undefined];
    });
    this.redraw();
    await this.refresh();
  }

  protected override async sendSecret(secret: string): Promise<void> {
    await this.requestJson("/secret", { body: { secret } });
    await this.#fetch();
  }

  protected persist(): void {
    const { token, notesByRound: jotted } = this;
    const unsent = this.#unsent ?? this.#unsentElsewhere;
    const kept: Kept = { token, jotted, unsent, moved: this.#moved };
    void store.write([[this.#key, JSON.stringify(kept)]]);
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
  if ("pause" in order) return [order.pause ? "/pause" : "/resume", { body: {} }];
  if (!("rename" in order)) throw new Error("the server has no route for that order");
  const [id, name] = order.rename;
  return [`/players/${id}`, { method: "PATCH", body: { name } }];
}
