import type { Plugin } from "vite";

/** Names the core in the page, so that it does not wait for the script to ask. */
export const preload: Plugin = {
  name: "preload",
  apply: "build",
  transformIndexHtml(_html, { bundle = {} }) {
    const file = Object.keys(bundle).find((name) => /\/core_bg-.*\.wasm$/.test(name));
    if (!file) throw new Error("there is no core to preload");
    const attrs = { rel: "preload", as: "fetch", crossorigin: true, href: `./${file}` };
    return [{ tag: "link", attrs, injectTo: "head" }];
  },
};
