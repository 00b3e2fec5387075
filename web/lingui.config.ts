import { defineConfig } from "@lingui/cli";
import babel from "@lingui/cli/api/extractors/babel";
import { formatter } from "@lingui/format-po";
import { generateMessageId } from "@lingui/message-utils/generateMessageId";
import { LANGUAGES } from "./src/languages/list";

type Extractor = typeof babel;

const SERVER = ["../layers/core/parlour/**/*.py", "../functions/**/*.py"];
const MESSAGE = /((?:^ *# .*\n)*)^.*\bMessage\(\s*("""|")(?:\\\n)?([\s\S]*?)\2/gm;

/** Finds each `Message("...")` of the server, and the comment above it. */
const python: Extractor = {
  match: (filename) => filename.endsWith(".py"),
  extract(filename, code, found) {
    for (const [, above = "", , message = ""] of code.matchAll(MESSAGE)) {
      const comment = above.replace(/\s*# /g, " ").trim() || undefined;
      const [context, origin] = ["server", [filename, 1] as [string, number]];
      found({ id: generateMessageId(message, context), message, context, comment, origin });
    }
  },
};

export default defineConfig({
  sourceLocale: "en",
  locales: LANGUAGES,
  // The server reads the same files, for the few things that it words itself.
  catalogs: [
    {
      path: "<rootDir>/../layers/core/parlour/languages/{locale}",
      include: ["src", ...SERVER],
      exclude: ["src/languages/Trans.tsx"],
    },
  ],
  // What the macro `<Trans>` becomes.
  runtimeConfigModule: { Trans: ["/src/languages/Trans", "Trans"] },
  extractors: [babel, python],
  // Line numbers would change every catalogue with every edit.
  format: formatter({ lineNumbers: false }),
  orderBy: "origin",
});
