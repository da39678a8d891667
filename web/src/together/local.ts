import { worksheetQueue as engine } from "../engine/worksheet-queue";
import { faultOf } from "../fault";
import { today } from "../format";
import { randomSeed } from "../seed";
import type { Notes } from "../storage/saved";
import * as store from "../storage/store";
import type { Destination, HostOrder, PlayEvent } from "../wasm/core";
import type { RoomEvent } from "../wasm/worksheet";
import { t } from "../words";
import { Room } from "./room";

export type LocalKind = "duel" | "starter";

const PLAYERS = [1, 2];
const STARTER_ROUNDS = 20;

/** A room on this device alone: a duel between two who share it, or a class with no players. */
export class LocalRoom extends Room {
  readonly #kind: LocalKind;
  readonly #link: Destination;
  readonly #key: string;
  #save = "";
  /** In a duel, the player who has the device. */
  #holder = 1;

  constructor(kind: LocalKind, link: Destination) {
    super();
    [this.#kind, this.#link, this.#key] = [kind, link, `room:${kind}/${link.address}`];
  }

  async open(): Promise<void> {
    try {
      const kept = await store.readOne(this.#key);
      if (kept)
        ({ save: this.#save, holder: this.#holder, jotted: this.notesByRound } = JSON.parse(kept));
      else await this.#create();
      await this.refresh();
    } catch (error) {
      this.failure = faultOf(error);
      this.redraw();
    }
  }

  async #create(): Promise<void> {
    const { game, values } = this.#link;
    const kind = this.#kind === "duel" ? "duel" : "class";
    const request = { ...values, game, kind, rounds: `${STARTER_ROUNDS}` };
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
    this.show(await this.#view());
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

  protected async sendOrder(order: HostOrder): Promise<void> {
    await this.#apply({ order });
    this.persist();
    await this.refresh();
  }

  protected async sendSecret(secret: string): Promise<void> {
    await this.#apply({ secret: [this.#holder, secret] });
    this.persist();
    await this.refresh();
  }

  async #apply(event: RoomEvent): Promise<void> {
    this.#save = await engine.run("inRoom", [this.#save, event, Date.now()]);
  }

  protected persist(): void {
    const kept = { save: this.#save, holder: this.#holder, jotted: this.notesByRound };
    void store.write([[this.#key, JSON.stringify(kept)]]);
  }
}
