/** The build's steps for the catalogues. */
import { readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { transformAsync } from "@babel/core";
import { formatter } from "@lingui/format-po";
import { compileMessage } from "@lingui/message-utils/compileMessage";
import { lingui } from "@lingui/vite-plugin";
import { normalizePath, type Plugin, type Rolldown } from "vite";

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

const idOf = (file: string) => normalizePath(resolve(file));

/** Our own source files in the main script. */
async function mainFiles(bundler: Rolldown.PluginContext) {
  const files = new Set([idOf("src/app/main.tsx")]);
  for (const id of files) {
    const { importedIds } = await bundler.load({ id, resolveDependencies: true });
    for (const next of importedIds) if (next.startsWith(idOf("src"))) files.add(next);
  }
  return files;
}

const read = (filename: string) =>
  formatter().parse(readFileSync(filename, "utf8"), { locale: null, sourceLocale: "en", filename });

/** `it.po?first` is the part of a catalogue that the main script needs: about a third of it. */
const firstWords: Plugin = {
  name: "first-words",
  transform: {
    filter: { id: /\.po\?first$/ },
    async handler(_, id) {
      // The development server has no graph of modules, so there the part is the whole.
      const files = this.environment.mode === "dev" ? null : await mainFiles(this);
      const own = await read(id.replace("?first", ""));
      const messages = Object.entries(await read(join(dirname(id), "en.po")))
        .filter(([, { origin }]) => !files || origin?.some(([file]) => files.has(idOf(file))))
        .map(([key, english]) => [
          key,
          compileMessage(own[key]?.translation || english.translation),
        ]);
      const code = `export const messages = ${JSON.stringify(Object.fromEntries(messages))}`;
      return { code, map: null, moduleType: "js" };
    },
  },
};

export const languages = [macros, firstWords, lingui({ failOnCompileError: true })];
