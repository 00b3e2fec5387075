import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "../clients/typescript/tests/chromium";

/** `make test-install` names a server that was installed from wheels, for the tests that need one. */
const installed = process.env.PARLOUR_INSTALLED_URL;

export default defineConfig({
  testDir: "tests",
  ...(installed
    ? { testMatch: "*.installed.ts" }
    : { globalSetup: "../clients/typescript/tests/server.ts" }),
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 240_000, // A lesson with seven browsers takes two minutes on a busy machine.
  expect: { timeout: 15_000 },
  use: {
    baseURL: installed ?? process.env.PARLOUR_TEST_URL, // Set by `globalSetup`.
    locale: "en-GB",
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: chromiumOptions,
  },
});
