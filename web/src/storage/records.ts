import * as v from "valibot";
import * as store from "./store";

/** The JSON entries whose keys begin with `start`. Any that lack the `shape` are left out. */
export async function readRecords<Shape extends v.GenericSchema>(start: string, shape: Shape) {
  return [...(await store.read(start)).found].flatMap(([key, text]) => {
    const record = v.safeParse(v.pipe(v.string(), v.parseJson(), shape), text);
    return record.success ? [[key, record.output] as const] : [];
  });
}
