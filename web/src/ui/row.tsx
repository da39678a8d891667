import type { ComponentChildren } from "preact";
import { list } from "../words";

interface Props {
  href: string;
  title: string;
  /** Those that are empty are left out. */
  facts: (string | false | undefined | null)[];
  /** A button at its end. */
  children?: ComponentChildren;
}

/** A link in a list of class `rows`. */
export function Row({ href, title, facts, children }: Props) {
  return (
    <li>
      <a href={href}>
        <strong>
          <bdi>{title}</bdi>
        </strong>{" "}
        <span class="small">{list("web-list-facts", facts.filter(Boolean))}</span>
      </a>
      {children}
    </li>
  );
}
