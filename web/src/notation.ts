/** Arithmetic in printed signs, which are the same in every language. */

import type { Text } from "./wasm/core";

const SIGNS: Record<string, string> = { "+": "+", "-": "−", "*": "×", "/": "÷" };

export const OPERATORS = Object.keys(SIGNS);

export const signOf = (operator: string) => SIGNS[operator] ?? operator;

/** A sum or a value from the core. A fraction keeps its slash. */
export function typeset(text: Text): string {
  const spans = text.map(([style, span]) => {
    if (style === "operator") return ` ${signOf(span)} `;
    if (style === "sign") return signOf(span);
    return style === "value" && span.startsWith("-") ? `−${span.slice(1)}` : span;
  });
  return spans.join("").replace(/\s+/g, " ");
}
