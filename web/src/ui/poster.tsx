import type { ComponentChildren } from "preact";
import { inText, widthOf } from "./maths";

/** A puzzle's cards, as large as a projector allows. */
export function Cards(props: {
  title: ComponentChildren;
  numbers: (number | string)[];
  rule: string;
  /** The operators that are allowed. */
  signs?: ComponentChildren[];
}) {
  return (
    <div class="poster">
      <h2>{props.title}</h2>
      <ul>
        {props.numbers.map((number, at) => (
          <li key={at} class="fold" style={{ "--digits": widthOf(`${number}`) }}>
            <span>{inText(number)}</span>
          </li>
        ))}
      </ul>
      <p>
        <span class="poster-signs" aria-hidden="true">
          {props.signs?.map((sign, at) => (
            <span key={at}>{sign}</span>
          ))}
        </span>
        {props.rule}
      </p>
    </div>
  );
}
