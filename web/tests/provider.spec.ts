/** Signing in through an independent OpenID Connect provider, on a server of its own. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { PARLOUR, serve } from "../../clients/typescript/tests/server";
import { CLIENT, listen } from "./identity";
import {
  test as base,
  button,
  expectAccessible,
  forgive,
  heading,
  link,
  PASSWORD,
  PHONE,
  signUp,
} from "./support";

const WEBHOOK_SECRET = `whsec_${Buffer.alloc(32, "test").toString("base64")}`;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

const test = base.extend<object, { sites: { parlour: string; app: string } }>({
  sites: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
    async ({}, use) => {
      const [provider, port] = await Promise.all([listen(), freePort()]);
      const app = `http://127.0.0.1:${port}`;
      const { url, stop } = await serve({
        PARLOUR_OIDC_ISSUER: provider.issuer,
        PARLOUR_OIDC_CLIENT_IDS: CLIENT.client_id,
        PARLOUR_OIDC_CLIENT_SECRET: CLIENT.client_secret,
        PARLOUR_OIDC_NAME: "School",
        PARLOUR_WEBHOOK_URL: `${app}/webhook`,
        PARLOUR_WEBHOOK_SECRET: WEBHOOK_SECRET,
      });
      provider.admit(url, app);
      const script = join(import.meta.dirname, "../../examples/embedded/app.py");
      const example = spawn(join(PARLOUR, "../python"), [script], {
        env: { PORT: `${port}`, PARLOUR_URL: url, PARLOUR_WEBHOOK_SECRET: WEBHOOK_SECRET },
        stdio: "ignore",
      });
      await use({ parlour: url, app });
      example.kill();
      await stop();
      provider.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ sites }, use) => use(sites.parlour),
});
test.describe.configure({ mode: "default" }); // One worker, and so one server.
test.use({ viewport: PHONE });

const me = async (page: Page) =>
  (await (await page.request.get("/v2/sessions/current")).json()).player;

async function enter(page: Page, who: string) {
  await page.getByLabel("Pupil").fill(who);
  await button(page, "Enter").click();
}

test("a guest signs in from a room's page, comes back to it, and deletes the account", async ({
  page,
  friend,
}) => {
  await signUp(friend);
  const data = { title: "Week 3", game: "number", pace: "host", accountsOnly: true };
  const { code } = await (await friend.request.post("/v2/rooms", { data })).json();
  await page.request.post("/v2/guests", { data: {} });
  const guest = await me(page);
  await page.goto(`/join/${code}`);
  await link(page, "Sign in").last().click();
  await expect(button(page, "Sign in with School")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Sign in with School").click();
  await page.getByLabel("Pupil").waitFor();
  await page.goBack();
  await button(page, "Sign in with School").click();
  await enter(page, "Zoë");
  await expect(page).toHaveURL(`/join/${code}`);
  expect(await me(page)).toMatchObject({ id: guest.id, guest: false, name: "Zoë" });

  await page.goto("/login/callback?code=used&state=old");
  await expect(page).toHaveURL("/");
  await page.goto("/account");
  await page.getByText("Change the name that others see").click();
  await page.getByLabel("Shown name").fill("ゾーイ");
  await button(page, "Save the name").click();
  await expect(heading(page, /ゾーイ/)).toBeVisible();
  await page.getByText("Delete your account").click();
  await button(page, "Confirm with School").click();
  await enter(page, "Zoë");
  await button(page, "Delete for good").click();
  await expect(page.getByText("Your account is deleted.")).toBeVisible();
});

test("cancelling, a wrong state and a wrong nonce sign nobody in", async ({ page, errors }) => {
  await page.goto("/login");
  await button(page, "Sign in with School").click();
  await button(page, "Cancel").click();
  await expect(page.getByRole("alert")).toHaveText("The sign-in was cancelled.");
  await page.reload();
  await expect(page.getByRole("alert")).toHaveText("The sign-in was cancelled.");
  await expectAccessible(page);

  for (const [wrong, said] of [
    ["state", "was not begun in this tab"],
    ["nonce", "That sign-in did not work"],
  ] as const) {
    await page.route(
      "**/external/begin",
      async (route) => {
        const flow = await (await route.fetch()).json();
        const url = new URL(flow.url);
        url.searchParams.set(wrong, "another");
        await route.fulfill({ json: { ...flow, url } });
      },
      { times: 1 },
    );
    await page.context().clearCookies();
    await button(page, "Try again").click();
    await enter(page, "Sam");
    await expect(page.getByRole("alert")).toContainText(said);
    expect(await me(page)).toBeNull();
  }
  forgive(errors, /401/);
});

test("an account links itself, and after a sign-out the provider asks who is there", async ({
  page,
}) => {
  const username = await signUp(page);
  await page.goto("/account");
  await page.getByText("Sign in with School").click();
  await button(page, "Go to School").click();
  await enter(page, "Ada");
  await page.getByLabel("Your password here").fill(PASSWORD);
  await button(page, "Link this account").click();
  await expect(page.getByText("This account is linked to School.")).toBeVisible();
  await button(page, "Sign out").click();
  await expect(page).toHaveURL("/");
  await page.goto("/login");
  await button(page, "Sign in with School").click();
  await enter(page, "Ada");
  await expect(page.getByRole("banner")).toContainText("100 coins");
  expect(await me(page)).toMatchObject({ username });
});

test("the example app signs its user in, and hears the result by webhook", async ({
  page,
  sites,
}) => {
  await expect(() => page.goto(sites.app)).toPass();
  await button(page, "Sign in and play").click();
  await enter(page, "user-42");
  const news = page.getByRole("status");
  await expect(news).toHaveText("Hello, user-42. Guess my number.");
  let range = [1, 100];
  while (range.length === 2) {
    const before = await news.innerText();
    const [low = 0, high = 0] = range;
    await page.getByLabel("Your guess").fill(`${Math.floor((low + high) / 2)}`);
    await page.keyboard.press("Enter");
    await expect(news).not.toHaveText(before);
    range = (/from (\d+) to (\d+)/.exec(await news.innerText()) ?? []).slice(1).map(Number);
  }
  await expect(news).toHaveText("Verified by our server: user-42, won.");
  const forged = await page.request.post(`${sites.app}/webhook`, { data: { type: "forged" } });
  expect(forged.status()).toBe(401);
});
