import { delimiter, join } from "node:path";
import { serve } from "../../../clients/typescript/tests/server";
import type { test } from "../support";

const PACKAGES = [".", "../../../docs/examples"].map((path) => join(import.meta.dirname, path));

/** The same tests, against a server of their own that has the games in this folder. */
export const withPackages = (base: typeof test) =>
  base.extend<object, { server: string }>({
    server: [
      // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
      async ({}, use) => {
        const { url, stop } = await serve({ PYTHONPATH: PACKAGES.join(delimiter) });
        await use(url);
        await stop();
      },
      { scope: "worker" },
    ],
    baseURL: ({ server }, use) => use(server),
  });
