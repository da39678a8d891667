import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { catalogue, staticText } from "./scripts/catalogue.ts";
import { font } from "./scripts/font.ts";
import { preload } from "./scripts/preload.ts";
import { TEACH_CACHE, TEACH_FILES } from "./src/engine/teach-cache.ts";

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
    preload,
    VitePWA({
      injectRegister: false,
      manifest: {
        name: "Fourfold",
        short_name: "Fourfold",
        description: staticText().description,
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
        globPatterns: ["**/*.{html,js,css,wasm,woff2,svg}", "assets/catalogue-en-*.txt"],
        globIgnores: ["assets/teach*"],
        runtimeCaching: [
          { urlPattern: /\/licenses\.txt$/, handler: "NetworkFirst" },
          {
            urlPattern: TEACH_FILES,
            handler: "CacheFirst",
            options: { cacheName: TEACH_CACHE, matchOptions: { ignoreVary: true } },
          },
        ],
      },
    }),
  ],
});
