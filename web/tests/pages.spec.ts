import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import {
  button,
  expectAccessible,
  findNumber,
  forgive,
  heading,
  link,
  PASSWORD,
  PHONE,
  play,
  signIn,
  signUp,
  test,
} from "./support";

test("the first load is under 150 KB of gzipped script, all of it ours", async ({
  page,
  baseURL,
}) => {
  const scripts: Promise<Buffer>[] = [];
  const origins = new Set<string>();
  page.on("response", (response) => {
    origins.add(new URL(response.url()).origin);
    if (response.request().resourceType() === "script") scripts.push(response.body());
  });
  const response = await page.goto("/");
  await expect(button(page, "Play Mastermind")).toBeVisible();
  const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(150_000);
  expect([...origins]).toEqual([baseURL]);
  expect(response?.headers()["content-security-policy"]).toContain("default-src 'none'");
});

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

test("a guest signs up and keeps their matches", async ({ page }) => {
  await play(page, "Guess the number");
  await signUp(page);
  await link(page, "My matches").click();
  await expect(link(page, /Resume/)).toHaveCount(1);
  await expectAccessible(page);
  await link(page, /Resume/).click();
  await expect(page.getByText("100 numbers left")).toBeVisible();
});

test("a daily win pays, starts a streak, can be shared and is ranked", async ({ page }) => {
  const name = await signUp(page);
  await button(page, "Play today’s Guess the number").click();
  await findNumber(page);
  await expect(page.getByText("Streak: 1 day")).toBeVisible();
  await expect(page.getByText(/Parlour number .*\s+solved in \d/)).toBeVisible();
  await expect(page.getByRole("banner")).toContainText("110 coins");

  await link(page, "More puzzles").click();
  await expect(link(page, "You won")).toBeVisible();
  await expectAccessible(page);

  await link(page, "Leaderboards").click();
  await page.getByLabel("Today’s puzzles").click();
  await expect(page.getByLabel("Today’s puzzles")).toBeChecked();
  await page.getByLabel("Guess the number").click();
  await expect(page.getByRole("row", { name })).toContainText(/\d guess/);
  await expectAccessible(page);
});

test("an account changes its password, signs out and in, and is deleted", async ({
  page,
  errors,
}) => {
  const name = await signUp(page);
  await page.goto("/account");
  await page.getByText("Change your password").click();
  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill("battery staple");
  await button(page, "Change password").click();
  await expect(page.getByRole("status")).toContainText("Changed");
  await button(page, "Sign out").click();
  await expect(heading(page, "Pull up a chair.")).toBeVisible();
  expect(errors).toEqual([]);

  await link(page, "Sign in").click();
  await signIn(page, name);
  await expect(page.getByRole("alert")).toContainText("password");
  forgive(errors, /401/);
  await page.getByLabel("Password").fill("battery staple");
  await button(page, "Sign in").click();

  await link(page, new RegExp(name)).click();
  await page.getByText("Delete your account").click();
  await page.getByLabel("Your password").fill("battery staple");
  await button(page, "Delete for good").click();
  await expect(page.getByText("No sign-up needed")).toBeVisible();
});

test("the explorer fits a phone, follows dark mode and warns before step 1", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto("/v2/docs");
  await expect(page.getByText("replaces the session")).toBeVisible();
  await page.locator(".opblock-summary-control", { hasText: "/v2/guests" }).click();
  await expect(button(page, "Execute")).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  await expect(page.locator("html")).toHaveCSS("filter", /invert/);
});
