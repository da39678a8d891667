import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { catalogue, staticText } from "./scripts/catalogue.ts";
import { font } from "./scripts/font.ts";
import { KEEP_LANGUAGES, keepLanguages } from "./scripts/keep-languages.ts";
import { preload } from "./scripts/preload.ts";
import { LANGUAGE_CACHE, LANGUAGE_FILES, TEACH_CACHE, TEACH_FILES } from "./src/engine/caches.ts";

const onDemand = (urlPattern: RegExp, cacheName: string) => ({
  urlPattern,
  handler: "CacheFirst" as const,
  options: { cacheName, matchOptions: { ignoreVary: true } },
});

export default defineConfig({
  base: "./",
  build: {
    assetsInlineLimit: 0,
    modulePreload: false,
    rolldownOptions: {
      // All that is imported on demand belongs to teaching, and is named so.
      output: {
        chunkFileNames: ({ isDynamicEntry }) =>
          `assets/${isDynamicEntry ? "teach" : "[name]"}-[hash].js`,
        assetFileNames: ({ names }) =>
          `assets/${names[0] === "screens.css" ? "teach" : "[name]"}-[hash][extname]`,
      },
    },
  },
  worker: { format: "es" },
  plugins: [
    catalogue({ inline: false }),
    font,
    keepLanguages,
    preload,
    VitePWA({
      injectRegister: false,
      manifest: {
        name: "Fourfold",
        short_name: "Fourfold",
        description: staticText("en").description,
        background_color: "#f6f0e4",
        theme_color: "#f6f0e4",
        icons: [
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
      workbox: {
        // A new release waits until every tab has closed, or one needs it: see src/release.ts.
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        navigateFallback: null,
        // Sites add their own queries to links, and the app reads none.
        ignoreURLParametersMatching: [/./],
        globPatterns: ["**/*.{html,js,css,wasm,woff2,svg}"],
        globIgnores: ["assets/teach*", KEEP_LANGUAGES],
        importScripts: [KEEP_LANGUAGES],
        runtimeCaching: [
          { urlPattern: /\/licenses\.txt$/, handler: "NetworkFirst" },
          onDemand(LANGUAGE_FILES, LANGUAGE_CACHE),
          onDemand(TEACH_FILES, TEACH_CACHE),
        ],
      },
    }),
  ],
});
