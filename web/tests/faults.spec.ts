/** What the pages say and do when requests fail, the session ends or a tap comes twice. */
import { expect } from "@playwright/test";
import {
  button,
  enterAccount,
  forgive,
  heading,
  holdMoves,
  link,
  play,
  secondTap,
  settled,
  signIn,
  test,
} from "./support";

const FAILURE = { status: 500, json: { code: "internal_error" } };

test("a move made offline stays in sight through Back and a reload, and counts once", async ({
  page,
  errors,
}) => {
  await page.goto("/play/number");
  await page.getByLabel("Highest number").fill("1000000");
  await button(page, "Start").click();
  await settled(page);
  await page.route("**/moves", (route) => route.abort());
  for (const leave of [
    () =>
      link(page, "Games")
        .click()
        .then(() => page.goBack()),
    () => page.reload(),
  ]) {
    await page.getByRole("spinbutton").fill("1");
    await page.keyboard.press("Enter");
    await leave();
    await expect(page.getByRole("listitem").filter({ hasText: "1 Sending…" })).toHaveCount(1);
    await expect(page.getByRole("alert")).toContainText("Your move is kept");
  }
  await page.unroute("**/moves");
  await settled(page);
  await expect(page.locator(".history li")).toHaveText([/^1 ↑ higher$/]);
  await expect(page.getByRole("alert")).toBeHidden();
  forgive(errors, /ERR_FAILED/);
});

test("a guess that meets a 500 is sent again, and is not called wrong meanwhile", async ({
  page,
  errors,
}) => {
  await play(page, "Guess the phrase");
  await page.route("**/moves", (route) => route.fulfill(FAILURE));
  await page.getByRole("textbox").fill("not this one");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("Your move is kept");
  await expect(page.getByRole("status")).toHaveText("Sending…");
  await page.unroute("**/moves");
  await expect(page.getByRole("status")).toHaveText("Not that. 1 wrong guess.");
  forgive(errors, /500/);
});

test("a move that hangs says so, and is tried again early", async ({ page }) => {
  await page.clock.install();
  await play(page, "Card duel");
  const { sent, release } = await holdMoves(page);
  await page.locator(".offer button").first().click();
  await expect(page.getByRole("status")).toHaveText("Sending…");
  await page.clock.runFor(4000);
  await expect.poll(() => sent.length).toBeGreaterThan(1);
  release();
  await settled(page);
  await expect(page.locator(".hand").last().getByRole("img")).toHaveCount(1);
});

test("a session that ends in mid-match is explained, and signing in leads back", async ({
  page,
  errors,
}) => {
  const name = await enterAccount(page);
  await play(page, "Guess the phrase");
  await page.context().clearCookies();
  await button(page, "T, 5 coins").click();
  await expect(page.getByRole("alert")).toContainText("You were signed out");
  await expect(page.getByText("This is the demo")).toBeHidden();
  await link(page, "Sign in again").click();
  await signIn(page, name);
  await expect(button(page, /^T, (hit|miss)$/)).toBeVisible();
  forgive(errors, /401/);
});

test("after signing out, Back does not lead to the last player's match", async ({ page }) => {
  const name = await enterAccount(page);
  await play(page, "Guess the phrase");
  await link(page, new RegExp(name)).click();
  await button(page, "Sign out").click();
  await expect(heading(page, "Pull up a chair.")).toBeVisible();
  await page.goBack();
  await page.goBack();
  await button(page, "Start the clock").click();
  await expect(page.getByText("Demo: no coins are spent")).toBeVisible();
});

test("an account is not dealt a demo while its session cannot be read", async ({
  page,
  errors,
}) => {
  await enterAccount(page);
  await page.route("**/sessions/current", (route) => route.fulfill(FAILURE));
  await page.goto("/game");
  await expect(page.getByRole("alert")).toContainText("Something went wrong");
  await expect(button(page, "Start the clock")).toBeHidden();
  await page.unroute("**/sessions/current");
  await expect(page.getByText("You have 100 coins")).toBeVisible();
  await expect(page.getByRole("alert")).toBeHidden();
  forgive(errors, /500/);
});

test("the day is the server's, and a board's choice outlasts a change of period", async ({
  page,
}) => {
  await page.clock.setSystemTime(new Date("2001-01-01"));
  await page.goto("/leaderboards?board=minesweeper-expert");
  await expect(page.getByText("daily puzzles aside")).toBeVisible();
  const asked = page.waitForRequest(/leaderboards\/minesweeper\?day=/);
  await page.getByLabel("Today’s puzzles").click();
  expect((await asked).url()).not.toContain("2001");
  await page.getByLabel("All time").click();
  await expect(page.getByLabel("Minesweeper, expert")).toBeChecked();
});

test("giving up asks first, and a second tap does not answer", async ({ page }) => {
  await play(page, "Guess the number");
  await button(page, "Give up").click();
  await secondTap(button(page, "Yes, give up"));
  await button(page, "Cancel").click();
  await expect(button(page, "Give up")).toBeFocused();
  await page.reload();
  await expect(page.getByText("100 numbers left")).toBeVisible();
});

test("a guest is warned before their matches are lost, and a failed form keeps the focus", async ({
  page,
  errors,
}) => {
  await play(page, "Guess the number");
  await page.goto("/account");
  await button(page, "Sign out").click();
  await expect(page.getByRole("dialog")).toContainText("your matches will be gone");
  await button(page, "Cancel").click();

  await link(page, "Sign in").click();
  await signIn(page, "nobody");
  await expect(page.getByRole("dialog")).toContainText("leaves this guest’s matches behind");
  await button(page, "Sign in anyway").click();
  await expect(page.getByRole("alert")).toContainText("password");
  await expect(button(page, "Sign in")).toBeFocused();
  forgive(errors, /401/);
});

test("refusals are in a player's words", async ({ page, errors }) => {
  await page.goto("/login?new");
  await page.getByLabel("Username").fill("wordy");
  await page.getByLabel("Password").fill("x".repeat(200));
  await button(page, "Sign up").click();
  await expect(page.getByRole("alert")).toHaveText(
    "The password must have at most 128 characters.",
  );
  const throttled = { status: 429, headers: { "Retry-After": "896" }, json: { code: "throttled" } };
  await page.route("**/v2/users", (route) => route.fulfill(throttled));
  await button(page, "Sign up").click();
  await expect(page.getByRole("alert")).toHaveText("Too many tries. Try again in 15 minutes.");
  forgive(errors, /422|429/);
});
