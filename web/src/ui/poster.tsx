import type { ComponentChildren } from "preact";
import { inText, widthOf } from "./maths";

/** A puzzle's cards, as large as a projector allows. */
export function Cards(props: {
  title: ComponentChildren;
  numbers: (number | string)[];
  /** The rule, where the class could not guess it. */
  rule?: string;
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
      {props.rule && <p>{props.rule}</p>}
    </div>
  );
}
