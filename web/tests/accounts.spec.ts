import { type APIRequestContext, expect, type Page } from "@playwright/test";
import { mailedPath, serve } from "../../clients/typescript/tests/server";
import {
  button,
  enterAccount,
  expectAccessible,
  forgive,
  heading,
  link,
  loseReply,
  makeAccount,
  PASSWORD,
  play,
  SERVER_ERROR,
  SMALL_PHONE,
  signIn,
  signUp,
  test,
} from "./support";

const CHOSEN = "battery staple";

async function accountWithLink(request: APIRequestContext) {
  const { name, email } = await makeAccount(request);
  await request.post("/v2/password-resets", { data: { email } });
  return { name, path: mailedPath(email) };
}

async function choose(page: Page) {
  await page.getByLabel("New password").fill(CHOSEN);
  await button(page, "Set the password").click();
}

test("a mailed link leaves the address bar, outlives a reload, and signs in once", async ({
  page,
  request,
  errors,
}) => {
  const { name, email } = await makeAccount(request);
  const asked: string[] = [];
  page.on("request", (sent) => asked.push(sent.url()));
  await page.setViewportSize(SMALL_PHONE);
  await page.goto("/login");
  await link(page, "Forgot your password?").click();
  for (const address of [`no-${email}`, email]) {
    await page.getByLabel("e-mail address").fill(address);
    await button(page, "Send a link").dblclick();
    await expect(page.getByRole("status")).toHaveText(
      `If an account has the address ${address}, a link is on its way there. It works once, within an hour.`,
    );
  }
  await expectAccessible(page);

  await page.goto(mailedPath(email));
  await expect(page).toHaveURL("/reset");
  await page.reload();
  await button(page, "Skip to content").press("Enter");
  await page.getByLabel("New password").fill(CHOSEN);
  await expectAccessible(page);
  await button(page, "Set the password").dblclick();
  await expect(page.getByRole("status")).toContainText(`You are signed in as ${name}`);
  await expect(page.getByRole("banner")).toContainText("100 coins");
  expect((await request.get("/v2/me")).status()).toBe(401);

  await page.goto(mailedPath(email));
  await expect(heading(page, "This link no longer works")).toBeVisible();
  const token = mailedPath(email).split("#")[1] ?? "";
  expect(asked.filter((url) => url.split("#")[0]?.includes(token))).toEqual([]);
  forgive(errors, /404/);
});

test("a reset whose reply is lost is not called a dead link", async ({ page, request, errors }) => {
  const { name, path } = await accountWithLink(request);
  await page.goto(path);
  await loseReply(page, "**/password-resets/confirm", 1);
  await choose(page);
  await expect(page.getByRole("alert")).toContainText("Your password may have changed");
  await page.reload();
  await expect(heading(page, "Your password may be changed already")).toBeVisible();
  await link(page, "Sign in").click();
  await signIn(page, name, CHOSEN);
  await expect(page.getByRole("banner")).toContainText(name);
  forgive(errors, /ERR_FAILED|404/);
});

test("a guest is warned before a reset, and a link with no token says so", async ({
  page,
  request,
}) => {
  const { name, path } = await accountWithLink(request);
  await page.request.post("/v2/guests", { data: {} });
  await page.goto("/reset");
  await expect(heading(page, "This link is not whole")).toBeVisible();
  await page.goto(path);
  await choose(page);
  await expect(page.getByRole("dialog")).toContainText("leaves this guest’s matches behind");
  await button(page, "Go on anyway").click();
  await expect(page.getByRole("banner")).toContainText(name);
});

test("an account changes, removes and adds its address", async ({ page }) => {
  const { email } = await makeAccount(page.request);
  await page.goto("/account");
  await page.getByText("Change or remove your e-mail address").click();
  for (const address of [`é${email}`, "", email]) {
    await page.getByLabel("New address").fill(address);
    await page.getByLabel("Password, to confirm").fill(PASSWORD);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("status")).toHaveText(`Your address is ${address || "removed"}.`);
    await expect(page.getByText("Add an e-mail address")).toBeVisible({ visible: !address });
  }
});

test("with mail and sign-up off, the pages say whom to ask", async ({ page, errors }) => {
  const { url, stop } = await serve({ PARLOUR_SIGN_UP: "off" });
  try {
    await page.goto(`${url}/login`);
    await expect(
      page.getByText("Forgot your password? Ask whoever runs this server"),
    ).toBeVisible();
    await expect(link(page, "Create an account")).toBeHidden();
    for (const [path, said] of Object.entries({
      "/forgot": "This server sends no mail",
      "/login?new": "Sign-up is closed here",
    })) {
      await page.goto(url + path);
      await expect(page.getByText(said)).toBeVisible();
      await expect(page.getByRole("textbox")).toHaveCount(0);
    }

    // As for a page that was opened before the settings changed.
    const json = { items: [], mail: true, signUp: true };
    await page.route("**/v2/games", (route) => route.fulfill({ json }));
    await page.reload();
    await page.getByLabel("Username").fill("latecomer");
    await page.getByLabel("Password").fill(PASSWORD);
    await button(page, "Sign up").click();
    await expect(page.getByRole("alert")).toContainText("Sign-up is closed here");
    await page.goto(`${url}/forgot`);
    await page.getByLabel("e-mail address").fill("latecomer@example.com");
    await button(page, "Send a link").click();
    await expect(page.getByText("This server sends no mail")).toBeVisible();
    forgive(errors, /403|409/);
  } finally {
    await page.goto("about:blank");
    await stop();
  }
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
  await page.getByLabel("Your password").fill(PASSWORD);
  await button(page, "Delete for good").click();
  await expect(page.getByRole("alert")).toHaveText("That is not your current password.");
  forgive(errors, /401/);
  await page.getByLabel("Your password").fill("battery staple");
  await button(page, "Delete for good").click();
  await expect(page.getByRole("status")).toHaveText("Your account is deleted.");
  await expect(page.getByText("No sign-up needed")).toBeVisible();
});

test("a session that has ended is explained, and play goes on", async ({ page, errors }) => {
  await play(page, "Guess the number");
  await link(page, "Games").click();
  await link(page, /Resume/).waitFor();
  await page.context().clearCookies();
  await button(page, "Play Mastermind").click();
  await expect(page.getByRole("alert")).toContainText("You were signed out");
  await button(page, "Play Mastermind").click();
  await expect(page.getByText("Round 1 of 10")).toBeVisible();
  forgive(errors, /401/);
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
  await page.route("**/sessions/current", (route) => route.fulfill(SERVER_ERROR));
  await page.goto("/game");
  await expect(page.getByRole("alert")).toContainText("Something went wrong");
  await expect(button(page, "Start the clock")).toBeHidden();
  await page.unroute("**/sessions/current");
  await expect(page.getByText("You have 100 coins")).toBeVisible();
  await expect(page.getByRole("alert")).toBeHidden();
  forgive(errors, /500/);
});

test("a guest is warned before their matches are lost, and a failed form keeps the focus", async ({
  page,
  errors,
}) => {
  await play(page, "Guess the number");
  await page.goto("/account");
  await button(page, "Sign out").click();
  await expect(page.getByRole("dialog")).toContainText("you lose your matches");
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
  await expect(page.getByRole("alert")).toHaveText("Password: Use at most 128 characters.");
  const throttled = { status: 429, headers: { "Retry-After": "896" }, json: { code: "throttled" } };
  await page.route("**/v2/users", (route) => route.fulfill(throttled));
  await button(page, "Sign up").click();
  await expect(page.getByRole("alert")).toHaveText("Too many tries. Try again in 15 minutes.");
  forgive(errors, /422|429/);
});

test("an open ledger shows a phrase that runs out of time", async ({ page }) => {
  const { url, stop } = await serve({ PARLOUR_PHRASE_SECONDS: "1" });
  try {
    await page.request.post(`${url}/v2/users`, { data: { username: "ada", password: PASSWORD } });
    await page.clock.install();
    await page.goto(`${url}/account`);
    await expect(page.getByText("Welcome gift")).toBeVisible();
    await page.request.post(`${url}/v2/matches`, { data: { game: "phrase" } });
    await expect(async () => {
      await page.clock.fastForward(10_000);
      expect(await link(page, "Ran out of time").isVisible()).toBe(true);
    }).toPass({ intervals: [200] });
    await expect(page.getByRole("banner")).toContainText("80 coins");
  } finally {
    await page.goto("about:blank");
    await stop();
  }
});
