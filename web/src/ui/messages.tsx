/** Notices for everyone, and announcements for screen readers. */

import { CircleAlert, X } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../words";

/** A minimal observable, with a single subscribing component. */
function channel<T>(value: T) {
  let listener: ((value: T) => void) | undefined;
  return {
    update(change: (value: T) => T) {
      value = change(value);
      listener?.(value);
    },
    useValue() {
      const [shown, show] = useState(value);
      useLayoutEffect(() => {
        listener = show;
        show(value);
      }, []);
      return shown;
    },
  };
}

interface Notice {
  topic: string;
  text: string;
}

const notices = channel<Notice[]>([]);
const given = new Map<string, string>();
const speech = channel({ text: "", count: 0 });

const dismiss = (topic: string) =>
  notices.update((shown) => shown.filter((notice) => notice.topic !== topic));

/** Shows a notice in place of any other on its topic. One that was dismissed does not return. */
export function notify(topic: string, text: string): void {
  if (given.get(topic) === text) return;
  given.set(topic, text);
  dismiss(topic);
  notices.update((shown) => [...shown, { topic, text }]);
}

/** Takes down a notice that is no longer true. */
export function retract(topic: string): void {
  if (given.delete(topic)) dismiss(topic);
}

export function announce(text: string): void {
  speech.update(({ count }) => ({ text, count: count + 1 }));
}

export function Notices() {
  return (
    <div class="notices" role="alert">
      {notices.useValue().map(({ topic, text }) => (
        <div key={topic} class="notice">
          <CircleAlert size={18} />
          <p>{text}</p>
          <button
            type="button"
            class="icon-button"
            aria-label={t("web-dismiss")}
            onClick={() => dismiss(topic)}
          >
            <X size={20} />
          </button>
        </div>
      ))}
    </div>
  );
}

export function Announcer() {
  const { text, count } = speech.useValue();
  // A new element each time, so that the same words are said again.
  return (
    <div id="announcer" class="unseen" role="status">
      <p key={count}>{text}</p>
    </div>
  );
}
