import type { ComponentChildren } from "preact";
import { useTitle } from "./title";

interface Props {
  title: string;
  reason: string;
  /** Whether the app itself has failed to start. */
  fatal?: boolean;
  /** Another way on. */
  children?: ComponentChildren;
}

export function Problem({ title, reason, fatal, children }: Props) {
  useTitle(title);
  return (
    <div class="page problem">
      <div class="badge fold" aria-hidden="true">
        ?
      </div>
      <h1>{title}</h1>
      <p role="alert">{reason}</p>
      {fatal ? (
        <button type="button" class="button primary" onClick={() => location.reload()}>
          Try again
        </button>
      ) : (
        <a class="button primary" href="#/">
          Go to the games
        </a>
      )}
      {children}
    </div>
  );
}
