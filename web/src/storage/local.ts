/** `localStorage` that never throws. */

export function read(key: string): string | undefined {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

export type WriteFailure = "full" | "blocked";

export const writeFailureOf = (error: unknown): WriteFailure =>
  error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";

/** Returns the cause if the write fails. */
export function write(key: string, value: string): WriteFailure | undefined {
  try {
    localStorage.setItem(key, value);
    return undefined;
  } catch (error) {
    return writeFailureOf(error);
  }
}

export function remove(key: string): void {
  try {
    localStorage.removeItem(key);
  } catch {
    // Blocked storage holds nothing to remove.
  }
}

/** The rest of every key that begins with `start`, with its value. */
export function entriesAfter(start: string): [string, string][] {
  try {
    const found = Object.entries<string>(localStorage).filter(([key]) => key.startsWith(start));
    return found.map(([key, value]) => [key.slice(start.length), value]);
  } catch {
    return [];
  }
}
