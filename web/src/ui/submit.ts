import { useState } from "preact/hooks";
import { type Fault, faultOf } from "../fault";

/** Submits a form, ignoring repeats while it is busy, and holds any error. */
export function useSubmit(work: () => Promise<void>) {
  const [fault, setFault] = useState<Fault>();
  const [busy, setBusy] = useState(false);
  const submit = async () => {
    if (busy) return;
    setBusy(true);
    setFault(undefined);
    await work().catch((error) => setFault(faultOf(error)));
    setBusy(false);
  };
  return { fault, busy, submit };
}
