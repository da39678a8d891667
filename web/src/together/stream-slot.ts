import { newId } from "../storage/store";

/** HTTP/1.1 allows a browser six connections to a site, over all its tabs. A stream keeps one. */
const MAX_STREAMS = 3;

/**
 * A tab's right to hold a stream. It goes to the tabs that claimed it last, so nobody waits for an
 * answer, and a tab that has crashed can only make another poll. Plain HTTP has no Web Locks.
 */
export class StreamSlot {
  readonly #id = newId();
  readonly #tabs = new BroadcastChannel("fourfold:streams");
  /** The tabs that have claimed since this one. Undefined while this one has no claim. */
  #later?: Set<string>;

  /** `onChange` is called when another tab takes the slot, or gives it back. */
  constructor(onChange: () => void) {
    this.#tabs.onmessage = ({ data: { id, claims } }) => {
      const wasHeld = this.isHeld;
      if (claims) this.#later?.add(id);
      else this.#later?.delete(id);
      if (this.isHeld !== wasHeld) onChange();
    };
  }

  get isHeld(): boolean {
    return this.#later !== undefined && this.#later.size < MAX_STREAMS;
  }

  setClaim(claims: boolean): void {
    this.#later = claims ? new Set() : undefined;
    this.#tabs.postMessage({ id: this.#id, claims });
  }

  close(): void {
    this.setClaim(false);
    this.#tabs.close();
  }
}
