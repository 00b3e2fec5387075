import { readFileSync } from "node:fs";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";
import { languages } from "./languages.plugin.ts";

/** Puts the library at `/client.js`, for pages that have no bundler. */
const library: Plugin = {
  name: "client.js",
  generateBundle() {
    const source = readFileSync(new URL("../clients/typescript/dist/client.js", import.meta.url));
    this.emitFile({ type: "asset", fileName: "client.js", source });
  },
};

/** The main script runs after the catalogue, but is fetched at the same time. */
const preload: Plugin = {
  name: "preload",
  transformIndexHtml: (_, { bundle = {} }) =>
    Object.keys(bundle)
      .filter((name) => name.startsWith("assets/main-"))
      .map((name) => ({
        tag: "link",
        injectTo: "head",
        attrs: {
          ...(name.endsWith(".css") ? { rel: "preload", as: "style" } : { rel: "modulepreload" }),
          crossorigin: true,
          href: `/${name}`,
        },
      })),
};

export default defineConfig({
  plugins: [languages, react(), preload, library],
  // The library is linked, and has a React of its own for its tests.
  resolve: { dedupe: ["react"] },
  build: {
    // Many pupils have an iPhone that stopped at iOS 15.
    target: ["chrome111", "firefox114", "safari15.4", "ios15.4"],
    outDir: "../cli/parlour_cli/site",
    emptyOutDir: true,
    // The Content-Security-Policy allows no `data:` URL.
    assetsInlineLimit: 0,
  },
  server: {
    fs: { allow: [".", "../clients/typescript", "../layers/core/parlour/languages"] },
    proxy: { "/v2": process.env.PARLOUR_URL ?? "http://127.0.0.1:3001" },
  },
});
