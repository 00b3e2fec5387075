import { expect, type Page } from "@playwright/test";
import { enterAccount, test } from "../support";

test.use({ locale: "it-IT" });

async function configOfPlay(page: Page, path: string) {
  await page.goto("/");
  const started = page.waitForResponse("**/v2/matches");
  await page.locator(`.games li:has(a[href="${path}"]) .primary`).click();
  return (await (await started).json()).config;
}

test("a visitor's first games are in the page's language", async ({ page }) => {
  for (const form of ["/game", "/play/quiz"]) {
    await page.goto(form);
    await expect(page.locator("main select")).toHaveValue("parole");
  }
  expect(await configOfPlay(page, "/game")).toMatchObject({
    pack: "parole",
    practice: true,
  });
  await expect(page.locator(".clue span")).toHaveAttribute("lang", "it");
  expect(await configOfPlay(page, "/play/quiz")).toMatchObject({ pack: "parole" });
  await expect(page.locator(".asked")).toHaveAttribute("lang", "it");
});

test("an account is offered practice in its language, and still plays for coins", async ({
  page,
}) => {
  await enterAccount(page);
  await page.goto("/");
  await page.locator('a[href="/game?pack=parole"]').click();
  await expect(page.locator("main select")).toHaveValue("parole");
  expect(await configOfPlay(page, "/game")).toMatchObject({
    pack: "standard",
    practice: false,
  });
});

test("with no list in the language, a visitor plays the demo", async ({ page }) => {
  await page.route("**/v2/games", async (route) => {
    const json = await (await route.fetch()).json();
    json.packs = json.packs.filter(({ name }: { name: string }) => name !== "parole");
    await route.fulfill({ json });
  });
  expect(await configOfPlay(page, "/game")).toMatchObject({ pack: "demo" });
});
