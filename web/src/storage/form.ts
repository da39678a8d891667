import { useState } from "preact/hooks";
import * as v from "valibot";
import * as local from "./local";

/** An in-memory fallback, for when `localStorage` cannot be written. */
const typed = new Map<string, string>();

/** What is typed into a form, kept across reloads. It starts again from `blank` if damaged. */
export function useForm<T extends object>(
  name: string,
  shape: v.GenericSchema<unknown, T>,
  blank: NoInfer<T>,
): [T, (changes: Partial<T>) => void] {
  const key = `fourfold:1:form:${name}`;
  const [form, setForm] = useState(() => {
    try {
      return v.parse(shape, JSON.parse(typed.get(key) ?? local.read(key) ?? ""));
    } catch {
      return blank;
    }
  });
  const change = (changes: Partial<T>) => {
    const changed = { ...form, ...changes };
    typed.set(key, JSON.stringify(changed));
    local.write(key, JSON.stringify(changed));
    setForm(changed);
  };
  return [form, change];
}
