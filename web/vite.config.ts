import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { transformAsync } from "@babel/core";
import { formatter } from "@lingui/format-po";
import { compileMessage } from "@lingui/message-utils/compileMessage";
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

const STATIC_IMPORT = /\bfrom "(\.[^"]*)"/g;
const ENDINGS = [".ts", ".tsx", "/index.ts", "/index.tsx"];

/** The main script's source files. */
function firstFiles() {
  const files = new Set([join("src/app/main.tsx")]);
  for (const file of files) {
    for (const [, path = ""] of readFileSync(file, "utf8").matchAll(STATIC_IMPORT)) {
      const found = ENDINGS.map((ending) => join(dirname(file), path + ending)).find(existsSync);
      if (found) files.add(found);
    }
  }
  return files;
}

/** `it.po?first` is the part of a catalogue that the main script needs: about a third of it. */
const firstWords: Plugin = {
  name: "first-words",
  transform: {
    filter: { id: /\.po\?first$/ },
    async handler(_, id) {
      const read = (filename: string) =>
        formatter().parse(readFileSync(filename, "utf8"), {
          locale: null,
          sourceLocale: "en",
          filename,
        });
      const [files, own] = [firstFiles(), await read(id.replace("?first", ""))];
      const messages = Object.entries(await read(join(dirname(id), "en.po")))
        .filter(([, { origin }]) => origin?.some(([file]) => files.has(join(file))))
        .map(([key, english]) => [
          key,
          compileMessage(own[key]?.translation || english.translation),
        ]);
      const code = `export const messages = ${JSON.stringify(Object.fromEntries(messages))}`;
      return { code, map: null, moduleType: "js" };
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
  plugins: [macros, firstWords, lingui({ failOnCompileError: true }), react(), preload, library],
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
