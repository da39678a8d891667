/** Where players are to go, which on a classroom's network is not the host's `localhost`. */

import { baseUrl } from "../site";
import * as local from "../storage/local";

const CHOSEN = "fourfold:3:address";

/** The server's addresses on its networks, the best first, and the host's choice among them. */
export class Addresses {
  all: string[] = [];
  #chosen = local.read(CHOSEN);

  /** If the server does not say, what was known stands. */
  async fetch(): Promise<void> {
    try {
      const signal = AbortSignal.timeout(3000);
      const { addresses } = await (
        await fetch("api/address", { cache: "no-store", signal })
      ).json();
      if (Array.isArray(addresses)) this.all = addresses;
    } catch {}
  }

  get current(): string | undefined {
    const preferred = [this.#chosen, location.origin].find((it) => it && this.all.includes(it));
    return preferred ?? this.all[0];
  }

  /** What goes before the `#` of a link for another device. */
  get site(): string {
    return this.current ? `${this.current}/` : baseUrl;
  }

  choose(address: string): void {
    this.#chosen = address;
    local.write(CHOSEN, address);
  }
}
