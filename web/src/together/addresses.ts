/** Where players are to go, which on a classroom's network is not the host's `localhost`. */

import { baseUrl } from "../site";
import * as local from "../storage/local";

const CHOSEN = "fourfold:3:address";
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** The server's addresses on its networks, the best first, and the host's choice among them. */
export class Addresses {
  #served: string[] = [];
  #chosen = local.read(CHOSEN);

  /** A name by which the host has come is offered too, since it may outlast a numeric address. */
  get all(): string[] {
    const isOffered = this.#served.length > 0 && !LOOPBACK.test(location.hostname);
    return [...new Set([...this.#served, ...(isOffered ? [location.origin] : [])])];
  }

  /** Returns whether the server answered. If not, what was known stands. */
  async fetch(): Promise<boolean> {
    try {
      const signal = AbortSignal.timeout(3000);
      const { addresses } = await (
        await fetch("api/address", { cache: "no-store", signal })
      ).json();
      if (Array.isArray(addresses)) this.#served = addresses;
      return true;
    } catch {
      return false;
    }
  }

  get current(): string | undefined {
    const chosen = this.all.find((address) => address === this.#chosen);
    return chosen ?? this.#served.find((address) => address === location.origin) ?? this.all[0];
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
