import { expect } from "@playwright/test";
import { button, expectAccessible, forgive, heading, PHONE, test } from "./support";

test("a visitor's pages fit a phone", async ({ page, errors }) => {
  await page.setViewportSize(PHONE);
  for (const [path, text] of Object.entries({
    "/": "For account holders",
    "/rules": "Aces are low",
    "/login": "Username or e-mail",
    "/matches": "Nothing here yet",
    "/play/number": "Highest number",
  })) {
    await page.goto(path);
    await expect(page.getByText(text).first()).toBeVisible();
    await expectAccessible(page);
  }
  expect(errors).toEqual([]);
  await page.goto("/cellar");
  await expect(heading(page, "Page not found")).toBeVisible();
  await expectAccessible(page);
  forgive(errors, /404/);
});

test("the explorer fits a phone, follows dark mode and warns before step 1", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto("/v2/docs");
  await page.locator(".opblock").first().waitFor(); // Drawing every route is slow on a busy machine.
  await expect(page.getByText("replaces your session")).toBeVisible();
  await page.locator(".opblock-summary-control", { hasText: "/v2/guests" }).click();
  await expect(button(page, "Execute")).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  await expect(page.locator("html")).toHaveCSS("filter", /invert/);
});
