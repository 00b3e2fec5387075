/** A forgotten password, the address that it is sent to, and a server that takes no accounts. */
import { type APIRequestContext, expect, type Page } from "@playwright/test";
import { mailedPath, serve } from "./server";
import {
  button,
  expectAccessible,
  forgive,
  heading,
  link,
  loseReply,
  makeAccount,
  PASSWORD,
  SMALL_PHONE,
  signIn,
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
  await choose(page);
  await expect(heading(page, "This link no longer works")).toBeVisible();
  forgive(errors, /404/);
});

test("a reset whose reply is lost is not called a dead link", async ({ page, request, errors }) => {
  const { name, path } = await accountWithLink(request);
  await page.goto(path);
  await loseReply(page, "**/password-resets/confirm", 1);
  await choose(page);
  await expect(page.getByRole("alert")).toContainText("Your password may have changed");
  await page.reload();
  await choose(page);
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
