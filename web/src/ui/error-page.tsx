import type { ComponentChildren } from "preact";
import { t } from "../words";
import { useTitle } from "./title";

interface Props {
  title: string;
  reason: string;
  /** What may have caused it, or what to do. */
  advice?: ComponentChildren;
  /** Further links or buttons. */
  children?: ComponentChildren;
}

export function ErrorPage({ title, reason, advice, children }: Props) {
  useTitle(title);
  return (
    <div class="page problem">
      <div class="badge fold" aria-hidden="true">
        ?
      </div>
      <h1>{title}</h1>
      <p role="alert">{reason}</p>
      {advice}
      <a class="button primary" href="#/">
        {t("web-problem-go-home")}
      </a>
      {children}
    </div>
  );
}
