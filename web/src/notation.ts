/** Arithmetic in printed signs. Those for division and decimals are the language's. */

import type { Text } from "./wasm/core";

const SIGNS: Record<string, string> = { "+": "+", "-": "−", "*": "×", "/": "÷" };

let decimalSign = ".";

export function setSigns(division: string, decimal: string): void {
  SIGNS["/"] = division;
  decimalSign = decimal;
}

const withDecimalSign = (text: string) => text.replaceAll(".", decimalSign);

export const OPERATORS = Object.keys(SIGNS);

export const signOf = (operator: string) => SIGNS[operator] ?? operator;

/** Whether an operator acts on one number. */
export const isUnary = (operator: string) => operator === "√" || operator === "!";

const withMinus = (value: string) => value.replace(/^-/, "−");

/** A value with a printed minus. A fraction keeps its slash. */
export const printed = (value: number | string) => withDecimalSign(withMinus(`${value}`));

/** A step as a record holds it: `7 * 8 = 54`. */
export const printedStep = (step: string) =>
  withDecimalSign(step.replace(/ ([-*/]) /g, (_, sign) => ` ${signOf(sign)} `));

const raised = (digits: string) => digits.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(+digit));

/** A sum or a value from the core. */
export function typeset(text: Text): string {
  const spans = text.map(([style, span]) => {
    if (style === "operator") return ` ${signOf(span)} `;
    if (style === "sign") return signOf(span);
    return style === "value" ? withMinus(span) : span;
  });
  const sum = spans
    .join("")
    .replace(/\s+/g, " ")
    .replaceAll("sqrt(", "√(")
    .replace(/\^(\d+)(?![\d.!^])/g, (_, exponent) => raised(exponent));
  return withDecimalSign(sum);
}
