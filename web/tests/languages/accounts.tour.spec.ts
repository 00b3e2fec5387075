import { expect, type Page } from "@playwright/test";
import { mailedPath } from "../../../clients/typescript/tests/server";
import { button, forgive, heading, link, makeAccount, PASSWORD, SERVER_ERROR } from "../support";
import { look, say, test } from "./tour";

const ACCOUNT = /p-[0-9a-f]{8}(@example\.com)?/;
const provider = "Σχολείο";

const field = (page: Page, label: string) => page.getByLabel(say(label), { exact: true });
const press = (page: Page, label: string) => button(page, say(label)).click();

/** Changes what the server says, for a state that takes another server or long to reach. */
const amend = (page: Page, path: string, change: (reply: { player?: object }) => object) =>
  page.route(`**/v2/${path}`, async (route) =>
    route.fulfill({ json: change(await (await route.fetch()).json()) }),
  );

const openAll = (page: Page) =>
  page.locator("details").evaluateAll((all) => all.map((one) => one.setAttribute("open", "")));

test("a guest's page, signing in and up, and an account's page", async ({
  page,
  request,
  errors,
}) => {
  await page.request.post("/v2/guests", { data: {} });
  await page.goto("/account");
  await page.getByText(say("Delete this guest")).click();
  await expect(page.locator("body")).not.toContainText("guest-");
  await look(page, "guest");
  await press(page, "Sign out");
  await look(page, "guest-sign-out");

  await page.goto("/login");
  await field(page, "Username or e-mail").fill("nobody-at-all");
  await field(page, "Password").fill(PASSWORD);
  await press(page, "Sign in");
  await look(page, "sign-in-as-guest");
  await press(page, "Sign in anyway");
  await page.getByRole("alert").waitFor();
  await look(page, "sign-in-refused");

  await link(page, say("Create an account")).last().click();
  await field(page, "Username").fill((await makeAccount(request)).name);
  await field(page, "Password").fill(PASSWORD);
  await press(page, "Sign up");
  await page.getByRole("alert").waitFor();
  await look(page, "sign-up-refused");

  await makeAccount(page.request);
  const { id } = await (
    await page.request.post("/v2/matches", { data: { game: "number" } })
  ).json();
  await page.request.post(`/v2/matches/${id}/resign`, { data: {} });
  await page.goto("/account");
  await page.getByText(say("Welcome gift")).waitFor();
  await openAll(page);
  await field(page, "Shown name").fill("Ζωή");
  await press(page, "Save the name");
  await field(page, "Password, to confirm").fill(PASSWORD);
  await press(page, "Save the address");
  await page.getByText(say("Your address is removed.")).waitFor();
  await field(page, "Current password").fill(PASSWORD);
  await field(page, "New password").fill(PASSWORD);
  await press(page, "Change password");
  await page.getByText(say("Changed. You are signed out everywhere else.")).waitFor();
  await field(page, "Your password").fill("not the password");
  await press(page, "Delete for good");
  await page.getByRole("alert").waitFor();
  await look(page, "account", ACCOUNT);

  await field(page, "Your password").fill(PASSWORD);
  await press(page, "Delete for good");
  await expect(page.getByText(say("Your account is deleted."))).toBeVisible();
  forgive(errors, /40[139]/);
});

test("a forgotten password", async ({ page, request, errors }) => {
  const { email } = await makeAccount(request);
  await page.goto("/forgot");
  await field(page, "Your account’s e-mail address").fill(email);
  await press(page, "Send a link");
  await page.getByText(email).waitFor();
  await look(page, "forgot");

  await page.goto("/reset");
  await heading(page, say("This link is not whole")).waitFor();
  await look(page, "reset-not-whole");
  await page.goto(mailedPath(email));
  await page.route("**/confirm", (route) => route.fulfill(SERVER_ERROR));
  await field(page, "New password").fill(PASSWORD);
  await press(page, "Set the password");
  await page.getByRole("alert").waitFor();
  await look(page, "reset-unsure", ACCOUNT);
  await page.unroute("**/confirm");
  await press(page, "Set the password");
  await heading(page, say("Your password is changed")).waitFor();
  await look(page, "reset-done", ACCOUNT);
  await page.goto(mailedPath(email));
  await heading(page, say("This link no longer works")).waitFor();
  await look(page, "reset-used", ACCOUNT);
  forgive(errors, /404|500/);
});

test("a server with a provider and no mail, and a rename", async ({ page }) => {
  await amend(page, "games", (games) => ({ ...games, provider, mail: false }));
  await page.goto("/login");
  await button(page, say("Sign in with {provider}", { provider })).waitFor();
  await look(page, "sign-in-provider");
  await page.goto("/forgot");
  await heading(page, say("Forgot your password?")).waitFor();
  await look(page, "forgot-no-mail");
  await page.goto("/login/callback");
  await page.getByRole("alert").waitFor();
  await look(page, "provider-failed");

  await makeAccount(page.request);
  await page.goto("/account#link");
  await button(page, say("Go to {provider}", { provider })).waitFor();
  await look(page, "account-link", ACCOUNT);

  const renamed = { oldName: "Παλιό όνομα", newName: "Νέο όνομα", roomId: "1" };
  await amend(page, "sessions/current", (session) => ({
    ...session,
    player: { ...session.player, hasPassword: false, renamed },
  }));
  await page.reload();
  await page.getByText(say("Add a password"), { exact: true }).click();
  await button(page, say("Confirm with {provider}", { provider })).waitFor();
  await button(page, say("Got it")).waitFor();
  await look(page, "account-no-password", ACCOUNT);
});
