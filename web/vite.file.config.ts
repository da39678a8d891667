/** The whole app as one file, which plays from a disk. */

import { readFileSync, renameSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { catalogue, escapeHtml } from "./scripts/catalogue.ts";

const outDir = "../target/web-file";

/** Brings in what a site keeps beside its page. */
const publicFiles: Plugin = {
  name: "public-files",
  transformIndexHtml: {
    order: "pre",
    handler: (html) => {
      const icon = `data:image/svg+xml;base64,${readFileSync("public/icon.svg", "base64")}`;
      const children = escapeHtml(readFileSync("public/licenses.txt", "utf8"));
      return {
        html: html.replace("/icon.svg", icon).replace(/<link rel="apple-touch-icon".*/, ""),
        tags: [{ tag: "pre", attrs: { id: "licences", hidden: true }, children, injectTo: "body" }],
      };
    },
  },
  writeBundle: () => renameSync(`${outDir}/index.html`, `${outDir}/fourfold.html`),
};

export default defineConfig({
  publicDir: false,
  build: { outDir, emptyOutDir: true, modulePreload: false },
  // A page on a disk can start only a classic worker, and only from its own text.
  resolve: { alias: [{ find: /\?worker$/, replacement: "?worker&inline" }] },
  worker: { format: "iife" },
  plugins: [catalogue({ inline: true }), viteSingleFile(), publicFiles],
});
