import { teachQueue as engine } from "../engine/teach-queue";
import { faultOf } from "../fault";
import { today } from "../format";
import { randomSeed } from "../seed";
import type { Notes } from "../storage/saved";
import * as store from "../storage/store";
import type { HostOrder, PlayEvent } from "../wasm/core";
import type { RoomEvent } from "../wasm/teach";
import { t } from "../words";
import { Room } from "./room";

export type LocalKind = "duel" | "starter";

const PLAYERS = [1, 2];

/** A room on this device alone: a duel between two who share it, or a class with no players. */
export class LocalRoom extends Room {
  readonly #kind: LocalKind;
  readonly #plan: () => Promise<object>;
  readonly #key: string;
  readonly #source?: string;
  #save = "";
  /** In a duel, the player who has the device. */
  #holder = 1;

  /** It is kept under its `name`. `plan` gives the game and its puzzles, and a room that was kept
   * from another `source` is made again. */
  constructor(kind: LocalKind, name: string, plan: () => Promise<object>, source?: string) {
    super();
    this.#source = source;
    [this.#kind, this.#plan, this.#key] = [kind, plan, `room:${kind}/${name}`];
  }

  async open(): Promise<void> {
    try {
      const kept = JSON.parse((await store.readOne(this.#key)) ?? "null");
      if (kept && kept.source === this.#source)
        ({ save: this.#save, holder: this.#holder, jotted: this.notesByRound } = kept);
      else await this.#create();
      await this.refresh();
    } catch (error) {
      this.#fail(error);
    }
  }

  #fail(error: unknown): void {
    this.failure = faultOf(error);
    this.redraw();
  }

  async #create(): Promise<void> {
    const kind = this.#kind === "duel" ? "duel" : "class";
    const request = { ...(await this.#plan()), kind };
    this.#save = await engine.run("openRoom", [request, Date.now(), today(), randomSeed()]);
    for (const id of kind === "duel" ? PLAYERS : []) {
      await this.#apply({ join: [id, t("web-duel-player", { number: id })] });
    }
    if (kind === "class") await this.sendOrder("start");
  }

  #view() {
    const viewer = this.#kind === "duel" ? { player: this.#holder } : "host";
    return engine.run("viewRoom", [this.#save, viewer, Date.now()]);
  }

  async refresh(): Promise<void> {
    await this.#view().then(
      (view) => this.show(view),
      (error) => this.#fail(error),
    );
  }

  /** Hands the device to the other player. */
  pass(): void {
    void this.attempt(() => {
      this.#holder = PLAYERS.find((id) => id !== this.#holder) ?? 1;
      this.persist();
      return this.refresh();
    });
  }

  protected async act(action: PlayEvent, notes: Partial<Notes>): Promise<void> {
    await this.#apply({ act: [this.#holder, this.snapshot?.round ?? 0, action] });
    const view = await this.#view();
    this.updateNotes(notes);
    this.show(view);
  }

  protected override async sendOrder(order: HostOrder): Promise<void> {
    await this.#apply({ order });
    this.persist();
    await this.refresh();
  }

  protected override async sendSecret(secret: string): Promise<void> {
    await this.#apply({ secret: [this.#holder, secret] });
    this.persist();
    await this.refresh();
  }

  async #apply(event: RoomEvent): Promise<void> {
    this.#save = await engine.run("inRoom", [this.#save, event, Date.now()]);
  }

  protected persist(): void {
    const kept = {
      save: this.#save,
      holder: this.#holder,
      jotted: this.notesByRound,
      source: this.#source,
    };
    void store.write([[this.#key, JSON.stringify(kept)]]);
  }
}
