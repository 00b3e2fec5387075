import { defineConfig } from "@lingui/cli";
import { formatter } from "@lingui/format-po";
import { LANGUAGES } from "./src/languages/list";

export default defineConfig({
  sourceLocale: "en",
  locales: LANGUAGES,
  // The server reads the same files, for the few things that it words itself.
  catalogs: [{ path: "<rootDir>/../layers/core/parlour/languages/{locale}", include: ["src"] }],
  // Line numbers would change every catalogue with every edit.
  format: formatter({ lineNumbers: false }),
  orderBy: "origin",
});
