/**
 * The part of the service worker that keeps a device's languages. It caches none that was never
 * used, but a new release must bring its own catalogues of those that were, to start offline.
 */

import type { Plugin } from "vite";
import { LANGUAGE_CACHE } from "../src/engine/caches.ts";
import { asset, catalogueAsset, LANGUAGES } from "./catalogue.ts";

/** It runs in the service worker, so it can use nothing from this file. */
function keep(cacheName: string, files: string[]): void {
  const languageOf = (url: string) => url.match(/\/catalogue-([a-z]+)-/)?.[1];
  const on = (type: string, work: (cache: Cache) => Promise<unknown>) =>
    addEventListener(type, (event) =>
      Reflect.get(event, "waitUntil").call(event, caches.open(cacheName).then(work)),
    );
  on("install", async (cache) => {
    // Earlier releases kept English among the files of the app.
    const all = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    const used = (await Promise.all(all)).flat().map(({ url }) => languageOf(url));
    await cache.addAll(files.filter((file) => used.includes(languageOf(file))));
  });
  on("activate", async (cache) => {
    for (const { url } of await cache.keys()) {
      if (!files.some((file) => url.endsWith(file))) await cache.delete(url);
    }
  });
}

const files = LANGUAGES.map((language) => catalogueAsset(language, "play").fileName);
const source = `(${keep})("${LANGUAGE_CACHE}",${JSON.stringify(files)})`;
const script = asset("keep-languages", "js", source.replace(/^\s+/gm, ""));

export const KEEP_LANGUAGES = script.fileName;

export const keepLanguages: Plugin = {
  name: "keep-languages",
  generateBundle() {
    this.emitFile(script);
  },
};
