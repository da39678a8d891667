import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { catalogue, staticText } from "./scripts/catalogue.ts";
import { preload } from "./scripts/preload.ts";
import { WORKSHEET_CACHE } from "./src/engine/worksheet-cache.ts";

export default defineConfig({
  base: "./",
  build: { assetsInlineLimit: 0, modulePreload: false },
  worker: { format: "es" },
  plugins: [
    catalogue({ inline: false }),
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
        globIgnores: ["**/*worksheet*"],
        runtimeCaching: [
          { urlPattern: /\/licenses\.txt$/, handler: "NetworkFirst" },
          {
            urlPattern: /\/assets\/[^/]*worksheet[^/]*$/,
            handler: "CacheFirst",
            options: {
              cacheName: WORKSHEET_CACHE,
              expiration: { maxEntries: 12 },
              matchOptions: { ignoreVary: true },
            },
          },
        ],
      },
    }),
  ],
});
