import { readFileSync } from "node:fs";
import { transformAsync } from "@babel/core";
import { lingui } from "@lingui/vite-plugin";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";

/** Puts the library at `/client.js`, for pages that have no bundler. */
const library: Plugin = {
  name: "client.js",
  generateBundle() {
    const source = readFileSync(new URL("../clients/typescript/dist/client.js", import.meta.url));
    this.emitFile({ type: "asset", fileName: "client.js", source });
  },
};

/** Turns `t` and `<Trans>` into look-ups in the catalogue. */
const macros: Plugin = {
  name: "macros",
  enforce: "pre",
  transform: {
    filter: { code: /@lingui\/\w+\/macro/, id: /\.tsx?$/ },
    async handler(source, filename) {
      const done = await transformAsync(source, {
        filename,
        plugins: ["@lingui/babel-plugin-lingui-macro"],
        parserOpts: { plugins: filename.endsWith("x") ? ["typescript", "jsx"] : ["typescript"] },
        sourceMaps: true,
      });
      return { code: done?.code ?? source, map: done?.map };
    },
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
  plugins: [macros, lingui({ failOnCompileError: true }), react(), preload, library],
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
