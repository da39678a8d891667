/**
 * Keeps a tab up to date: by server-sent events while those arrive, and otherwise by polling. A
 * hidden tab does neither, which is how the server knows not to count its time in homework.
 */

import { createParser } from "eventsource-parser";
import { StreamSlot } from "./stream-slot";

const POLL_MS = 2000;

/** The server opens each stream with an event. If that is late, a proxy is buffering. */
const FIRST_EVENT_MS = 4000;

/** The server writes to a quiet stream every ten seconds. */
const SILENCE_MS = 15_000;

const FIRST_BACKOFF_MS = 1000;
const MAX_BACKOFF_MS = 60_000;

interface Subscriber {
  openStream(signal: AbortSignal): Promise<Response>;
  onEvent(data: string): void;
  poll(): Promise<void>;
  /** Anything may have been missed, even a restart of the server. */
  onGap(): void;
}

export const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Feeds `subscriber` until `signal` aborts. */
export function subscribe(subscriber: Subscriber, signal: AbortSignal): void {
  if (signal.aborted) return;
  let feed: Feed | undefined;
  const restart = () => {
    feed?.stop();
    feed = document.hidden ? undefined : new Feed(subscriber, slot.isHeld);
  };
  const slot = new StreamSlot(restart);
  // A phone that has slept cannot tell that its stream has died, so it always starts afresh.
  const wake = () => {
    slot.setClaim(!document.hidden);
    restart();
  };
  document.addEventListener("visibilitychange", wake, { signal });
  for (const type of ["online", "offline"]) addEventListener(type, restart, { signal });
  addEventListener("focus", () => slot.isHeld || wake(), { signal });
  signal.addEventListener("abort", () => {
    feed?.stop();
    slot.close();
  });
  wake();
}

class Feed {
  readonly #subscriber: Subscriber;
  #stream?: AbortController;
  #isStreaming = false;
  #isStopped = false;

  constructor(subscriber: Subscriber, mayStream: boolean) {
    this.#subscriber = subscriber;
    subscriber.onGap();
    void this.#keepPolling();
    if (mayStream) void this.#keepStreaming();
  }

  stop(): void {
    this.#isStopped = true;
    this.#stream?.abort();
  }

  async #keepPolling(): Promise<void> {
    for (await pause(POLL_MS); !this.#isStopped; await pause(POLL_MS)) {
      if (!this.#isStreaming) await this.#subscriber.poll();
    }
  }

  async #keepStreaming(): Promise<void> {
    let backoff = FIRST_BACKOFF_MS;
    while (!this.#isStopped) {
      const hasWorked = await this.#readStream();
      if (!this.#isStopped) this.#subscriber.onGap();
      this.#isStreaming = false;
      backoff = hasWorked ? FIRST_BACKOFF_MS : Math.min(2 * backoff, MAX_BACKOFF_MS);
      await pause(backoff * (0.5 + Math.random()));
    }
  }

  /** Reads one stream to its end. Returns whether it carried events and never stalled. */
  async #readStream(): Promise<boolean> {
    const stream = new AbortController();
    this.#stream = stream;
    let watchdog = setTimeout(() => stream.abort(), FIRST_EVENT_MS);
    try {
      const { body } = await this.#subscriber.openStream(stream.signal);
      const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
      const parser = createParser({
        onEvent: ({ data }) => {
          this.#isStreaming = true;
          this.#subscriber.onEvent(data);
        },
      });
      for (let piece = await reader?.read(); piece?.done === false; piece = await reader?.read()) {
        clearTimeout(watchdog);
        watchdog = setTimeout(() => stream.abort(), SILENCE_MS);
        parser.feed(piece.value);
      }
    } catch {
      // If more is wrong than the stream, the next poll finds out what.
    }
    clearTimeout(watchdog);
    const hasStalled = stream.signal.aborted;
    stream.abort();
    return this.#isStreaming && !hasStalled;
  }
}
