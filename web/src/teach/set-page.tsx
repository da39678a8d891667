/** A set, and its three uses. */

import { useAsync } from "../engine";
import { hasServer } from "../site";
import { Starter } from "../together/screens";
import { Launch } from "./launch";
import { PrintSet } from "./paper";
import { Pending, setAddress } from "./parts";
import { SetEditor } from "./set-editor";
import { readSet, titleOfSet } from "./sets";

export function SetPage({ id, use }: { id: string; use?: string }) {
  const { value: set, error } = useAsync(id, () => readSet(id));
  if (!set) return <Pending error={error} />;
  const titled = { ...set, title: titleOfSet(set) };
  if (use === "show") return <Starter set={titled} home={setAddress(id)} />;
  if (use === "print") return <PrintSet set={set} back={setAddress(id)} />;
  if (use === "assign" || (use === "project" && hasServer))
    return <Launch set={titled} use={use} />;
  return <SetEditor kept={set} />;
}
