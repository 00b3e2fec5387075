import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { LANGUAGES } from "../../src/languages/list";
import { heading, test } from "../support";
import { translator } from "./tour";

for (const language of LANGUAGES) {
  test.describe(`a browser set to ${language}`, () => {
    test.use({ locale: `${language}-CH` });

    test("loads that language alone, in under 150 KB of gzipped script, all of it ours", async ({
      page,
      baseURL,
    }) => {
      const scripts = new Map<string, Promise<Buffer>>();
      const origins = new Set<string>();
      page.on("response", (response) => {
        origins.add(new URL(response.url()).origin);
        if (response.url().endsWith(".js")) scripts.set(response.url(), response.body());
      });
      const response = await page.goto("/");
      const say = await translator(language);
      await expect(heading(page, say("Pull up a chair."))).toBeVisible();
      await page.waitForLoadState("networkidle");
      await expect(page.locator("html")).toHaveAttribute("lang", language);

      const loaded = (code: string) => [...scripts.keys()].some((url) => url.includes(`/${code}-`));
      expect(LANGUAGES.filter(loaded)).toEqual([language]);
      const bodies = await Promise.all(scripts.values());
      expect(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThan(150_000);
      expect([...origins]).toEqual([baseURL]);
      expect(response?.headers()["content-security-policy"]).toContain("default-src 'none'");
    });
  });
}

test("the first of the browser's languages that is on offer wins, or else English", async ({
  page,
}) => {
  for (const [languages, chosen] of [
    [["tlh", "es-ES", "en"], "es"],
    [["tlh", "constructor"], "en"],
  ] as const) {
    await page.addInitScript((value) => {
      Object.defineProperty(navigator, "languages", { value, configurable: true });
    }, languages);
    await page.goto("/");
    await expect(heading(page, (await translator(chosen))("Pull up a chair."))).toBeVisible();
  }
});

test("the switch stays on the page, and is remembered", async ({ page, context }) => {
  await page.goto("/rules");
  await page.getByLabel("Language of this site").selectOption({ label: "Italiano" });
  await expect(heading(page, "Indovina la frase")).toBeVisible();
  await expect(page).toHaveURL("/rules");

  const later = await context.newPage();
  await later.goto("/");
  await expect(later.locator("html")).toHaveAttribute("lang", "it");
});
