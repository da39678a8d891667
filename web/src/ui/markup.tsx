/** Wrappers for part of a sentence. Its entry mentions the variable before and after that part. */

import type { ComponentChildren } from "preact";

export const strong = (words: ComponentChildren) => <strong>{words}</strong>;

/** Words that a narrow layout hides. */
export const optional = (words: ComponentChildren) => <span class="long">{words}</span>;

/** Words for screen readers only. */
export const unseen = (words: ComponentChildren) => <span class="unseen">{words}</span>;
