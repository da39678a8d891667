/** Puts whatever the core, a worker, the server or the browser has thrown into words. */

import { typeset } from "./notation";
import type { Message } from "./wasm/core";
import { t } from "./words";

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
  const { text, message = String(error), kind, setting }: Partial<Message & Fault> = error ?? {};
  const known = text ? typeset(text) : BY_KIND[kind ?? ""]?.();
  const sentence = /[.!?]$/.test(message) ? message : t("sentence", { clause: message });
  return { message: known ?? sentence, kind, setting };
}

export const reasonOf = (error: unknown) => faultOf(error).message;
