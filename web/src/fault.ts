/** Puts whatever the core, a worker, the server or the browser has thrown into words. */

import type { Refusal } from "./wasm/core";
import { say, t } from "./words";

/** Why something was refused or failed. */
export interface Fault {
  /** A sentence to show. */
  message: string;
  kind?: string;
  /** The setting that is at fault. */
  setting?: string | null;
}

/** The failures that are thrown as a bare `kind`, by code that has no catalogue. */
const BY_KIND: Record<string, () => string> = {
  unloaded: () => t("web-fault-unloaded"),
  trapped: () => t("web-fault-trapped"),
  unreached: () => t("web-fault-unreached"),
};

export function faultOf(error: unknown): Fault {
  const { message = String(error), kind, setting }: Partial<Refusal | Fault> = error ?? {};
  if (typeof message !== "string") return { message: say(message), kind, setting };
  const sentence = /\p{Sentence_Terminal}$/u.test(message)
    ? message
    : t("sentence", { clause: message });
  return { message: BY_KIND[kind ?? ""]?.() ?? sentence, kind, setting };
}

export const reasonOf = (error: unknown) => faultOf(error).message;
