/** The assignment that is open on this device, for which the Solver is put away. */

import { useLayoutEffect, useState } from "preact/hooks";
import * as local from "./local";

const KEY = "fourfold:3:assignment";

/** One that is left unfinished must not take the Solver from a shared device for good. */
const LAPSE_MS = 60 * 60 * 1000;

function read(): string | undefined {
  const [until, address] = local.read(KEY)?.split(" ") ?? [];
  return Date.now() < Number(until) ? address : undefined;
}

/** Notes whether the assignment at an address has puzzles left to play. */
export function noteAssignment(address: string, isOpen: boolean): void {
  if (isOpen) local.write(KEY, `${Date.now() + LAPSE_MS} ${address}`);
  else if (read() === address) local.remove(KEY);
  // A browser tells only the other tabs.
  dispatchEvent(new Event("storage"));
}

/** Its address, if there is one. */
export function useOpenAssignment(): string | undefined {
  const [, setAddress] = useState(read);
  useLayoutEffect(() => {
    const follow = () => setAddress(read());
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, []);
  return read();
}
