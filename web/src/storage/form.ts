import { useState } from "preact/hooks";
import * as v from "valibot";
import * as local from "./local";

/** An in-memory fallback, for when `localStorage` cannot be written. */
const typed = new Map<string, string>();

const keyOf = (name: string) => `fourfold:1:form:${name}`;

/** A form as it was last left, or `blank` if it is new or damaged. */
export function readForm<T>(
  name: string,
  shape: v.GenericSchema<unknown, T>,
  blank: NoInfer<T>,
): T {
  try {
    return v.parse(shape, JSON.parse(typed.get(keyOf(name)) ?? local.read(keyOf(name)) ?? ""));
  } catch {
    return blank;
  }
}

/** What is typed into a form, kept across reloads. */
export function useForm<T extends object>(
  name: string,
  shape: v.GenericSchema<unknown, T>,
  blank: NoInfer<T>,
): [T, (changes: Partial<T>) => void] {
  const key = keyOf(name);
  const [form, setForm] = useState(() => readForm(name, shape, blank));
  const change = (changes: Partial<T>) => {
    const changed = { ...form, ...changes };
    typed.set(key, JSON.stringify(changed));
    local.write(key, JSON.stringify(changed));
    setForm(changed);
  };
  return [form, change];
}
