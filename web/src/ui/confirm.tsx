import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { GuardedButton } from "./taps";

/** A button that needs a second press to confirm. */
export function ConfirmButton(props: {
  question: string;
  onSure: () => unknown;
  children: ComponentChildren;
}) {
  const [asking, setAsking] = useState(false);
  const press = () => {
    setAsking(!asking);
    if (asking) props.onSure();
  };
  return (
    <GuardedButton
      class={`button${asking ? " primary" : ""}`}
      onPress={press}
      onBlur={() => setAsking(false)}
    >
      {asking ? props.question : props.children}
    </GuardedButton>
  );
}
