/** Arithmetic in printed signs, which are the same in every language. */

import type { Text } from "./wasm/core";

const SIGNS: Record<string, string> = { "+": "+", "-": "−", "*": "×", "/": "÷" };

export const OPERATORS = Object.keys(SIGNS);

export const signOf = (operator: string) => SIGNS[operator] ?? operator;

/** Whether an operator acts on one number. */
export const isUnary = (operator: string) => operator === "√" || operator === "!";

/** A value with a printed minus. A fraction keeps its slash. */
export const printed = (value: number | string) => `${value}`.replace(/^-/, "−");

const raised = (digits: string) => digits.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(+digit));

/** A sum or a value from the core. */
export function typeset(text: Text): string {
  const spans = text.map(([style, span]) => {
    if (style === "operator") return ` ${signOf(span)} `;
    if (style === "sign") return signOf(span);
    return style === "value" ? printed(span) : span;
  });
  return spans
    .join("")
    .replace(/\s+/g, " ")
    .replaceAll("sqrt(", "√(")
    .replace(/\^(\d+)(?![\d.!^])/g, (_, exponent) => raised(exponent));
}
