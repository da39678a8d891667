/** Arithmetic in words, for screen readers. */

import { printed } from "./notation";
import { t } from "./words";

const OPERATORS: Record<string, () => string> = {
  "+": () => t("web-spoken-plus"),
  "-": () => t("web-spoken-minus"),
  "*": () => t("web-spoken-times"),
  "/": () => t("web-spoken-divided-by"),
  "^": () => t("web-spoken-power"),
  "√": () => t("web-spoken-root"),
  "!": () => t("web-spoken-factorial"),
  "&": () => t("web-spoken-join"),
  "(": () => t("web-spoken-open"),
  ")": () => t("web-spoken-close"),
};

export const spokenOperator = (operator: string) => OPERATORS[operator]?.() ?? operator;

/** A value such as `-8/3`. */
export function spokenValue(value: string): string {
  if (value.startsWith("-")) return t("web-spoken-negative", { size: spokenValue(value.slice(1)) });
  const [top, bottom] = value.split("/");
  return bottom === undefined ? printed(value) : t("web-spoken-fraction", { top, bottom });
}
