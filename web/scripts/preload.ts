import type { Plugin } from "vite";

const NEEDED = [/\/core_bg-.*\.wasm$/, /\/catalogue-en-/];

/** Names the core and the catalogue in the page, so that neither waits for the script to ask. */
export const preload: Plugin = {
  name: "preload",
  apply: "build",
  transformIndexHtml: (_html, { bundle = {} }) =>
    NEEDED.map((pattern) => {
      const file = Object.keys(bundle).find((name) => pattern.test(name));
      if (!file) throw new Error(`nothing to preload matches ${pattern}`);
      const attrs = { rel: "preload", as: "fetch", crossorigin: true, href: `./${file}` };
      return { tag: "link", attrs, injectTo: "head" };
    }),
};
