import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { promisify } from "node:util";
import AxeBuilder from "@axe-core/playwright";
import {
  type APIRequestContext,
  test as base,
  expect,
  type Locator,
  type Page,
} from "@playwright/test";
import { LAPTOP } from "../../clients/typescript/tests/chromium";
import { PARLOUR } from "../../clients/typescript/tests/server";

export const PASSWORD = "correct horse";
export const onTheNetwork = (url = "") => url.replace("127.0.0.1", LAPTOP);
export const PHONE = { width: 360, height: 740 };
export const SMALL_PHONE = { width: 360, height: 640 };

interface Fixtures {
  /** Console errors and uncaught exceptions. Any that a test does not forgive fails it. */
  errors: string[];
  /** A second person, with a browser of their own, on a phone. */
  friend: Page;
  /** Opens a pupil's phone, which reaches the server over the network. */
  phone: () => Promise<Page>;
}

export function watch(page: Page, errors: string[]) {
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));
}

const forgiven = new WeakMap<string[], RegExp[]>();

/** For a test that breaks a request on purpose. The browser's report may come after this call. */
export const forgive = (errors: string[], expected: RegExp) => forgiven.get(errors)?.push(expected);

export const test = base.extend<Fixtures>({
  errors: [
    async ({ page }, use) => {
      const errors: string[] = [];
      const expected: RegExp[] = [];
      forgiven.set(errors, expected);
      watch(page, errors);
      await use(errors);
      expect(errors.filter((error) => !expected.some((kind) => kind.test(error)))).toEqual([]);
    },
    { auto: true },
  ],
  friend: async ({ browser, errors }, use) => {
    const context = await browser.newContext({ viewport: PHONE, hasTouch: true });
    const page = await context.newPage();
    watch(page, errors);
    await use(page);
    await context.close();
  },
  phone: async ({ browser, baseURL, errors }, use) => {
    const pages: Page[] = [];
    await use(async () => {
      const page = await browser.newPage({ viewport: SMALL_PHONE, baseURL: onTheNetwork(baseURL) });
      watch(page, errors);
      pages.push(page);
      return page;
    });
    for (const page of pages) await page.context().close();
  },
});

/** Nothing sticks out sideways, and axe finds nothing serious, in light or in dark. */
export async function expectAccessible(page: Page) {
  const spill = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(spill).toBeLessThanOrEqual(0);
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    // Legacy mode skips the extra blank page that only frames need.
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
    if (colorScheme === "dark") axe.withRules("color-contrast");
    const serious = (await axe.analyze()).violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme} ${id}: ${html}`));
    expect(serious).toEqual([]);
  }
}

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });
export const link = (page: Page, name: string | RegExp) =>
  page.getByRole("link", { name, exact: true });
export const heading = (page: Page, name: string | RegExp) =>
  page.getByRole("heading", { name, exact: true });

/** Waits until the match is on show and every move has its answer. */
export const settled = (page: Page) => page.locator('.match > [aria-busy="false"]').waitFor();
export const isOver = (page: Page) => page.locator(".ending").isVisible();

export async function play(page: Page, title: string) {
  await page.goto("/");
  await button(page, `Play ${title}`).click();
  await settled(page);
}

export async function signUp(page: Page) {
  const name = `p-${randomUUID().slice(0, 8)}`;
  await page.goto("/login?new");
  await page.getByLabel("Username").fill(name);
  await page.getByLabel("Password").fill(PASSWORD);
  await button(page, "Sign up").click();
  await expect(page.getByRole("banner")).toContainText("100 coins");
  return name;
}

export async function guessNumber(page: Page, number: number) {
  await page.getByRole("spinbutton").fill(String(number));
  await page.keyboard.press("Enter");
  await settled(page);
}

export async function findNumber(page: Page) {
  await settled(page);
  while (!(await isOver(page))) {
    const [low = 0, high = 0] = (await page.locator(".bounds").innerText()).split("to").map(Number);
    await guessNumber(page, Math.floor((low + high) / 2));
  }
}

/** Makes a pack over the API for whoever is signed in, and gives its id. */
export async function makePack(
  page: Page,
  phrases: { text: string; hint?: string | null; also?: string[]; wrong?: string[] }[],
  language = "en",
) {
  const data = { title: "Week 3", language, phrases };
  const reply = await page.request.post("/v2/packs", { data });
  expect(reply.status()).toBe(201);
  return (await reply.json()).id as string;
}

/** Holds back every move until `release` is called. `sent` has each once, however many `tries`. */
export async function holdMoves(page: Page) {
  const sent: { type: string }[] = [];
  const tries: (string | undefined)[] = [];
  let release = () => {};
  const gate = new Promise<void>((open) => {
    release = open;
  });
  await page.route("**/moves", async (route) => {
    const key = route.request().headers()["idempotency-key"];
    if (!tries.includes(key)) sent.push(route.request().postDataJSON());
    tries.push(key);
    await gate;
    await route.continue();
  });
  return { sent, tries, release };
}

/** The second half of a double click, landing on something that has just appeared. */
export const secondTap = (target: Locator) => target.dispatchEvent("click", { detail: 2 });

export const WHOLLY = { ratio: 1 };

export async function giveUp(page: Page) {
  await button(page, "Give up").click();
  await button(page, "Yes, give up").click();
}

export const setHidden = (page: Page, hidden: boolean) =>
  page.evaluate(
    (value) => {
      Object.defineProperty(document, "visibilityState", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    },
    hidden ? "hidden" : "visible",
  );

/** Makes an account over the API. The cookie goes to whoever `request` belongs to. */
export async function makeAccount(request: APIRequestContext) {
  const name = `p-${randomUUID().slice(0, 8)}`;
  const email = `${name}@example.com`;
  const data = { username: name, password: PASSWORD, email };
  const reply = await request.post("/v2/users", { data });
  expect(reply.status()).toBe(201);
  return { name, email, id: (await reply.json()).player.id as string };
}

export const setRole = (name: string, role: string) =>
  promisify(execFile)(PARLOUR, [
    "users",
    "role",
    name,
    role,
    "--data",
    `${process.env.PARLOUR_TEST_DATA}`,
  ]);

/** Signs up without the form, for a test that is about something else. */
export const enterAccount = async (page: Page) => (await makeAccount(page.request)).name;

export async function signIn(page: Page, name: string, password = PASSWORD) {
  await page.getByLabel("Username").fill(name);
  await page.getByLabel("Password").fill(password);
  await button(page, "Sign in").click();
}

/** The request is carried out, and the page hears nothing of it, not even a new cookie. */
export const loseReply = (page: Page, url: string, times?: number) =>
  page.route(
    url,
    async (route) => {
      const request = route.request();
      const [method, body, headers] = [
        request.method(),
        request.postData(),
        await request.allHeaders(),
      ];
      await (await fetch(request.url(), { method, body, headers })).text();
      await route.abort();
    },
    { times },
  );

export async function openInvitation(page: Page, friend: Page, name = "grace") {
  await button(page, "Get an invitation link").click();
  await friend.goto(await page.getByLabel("Invitation link").inputValue());
  await friend.getByLabel("Your name").fill(name);
}

export const SERVER_ERROR = { status: 500, json: { code: "internal_error" } };

export async function join(page: Page, code: string, name: string) {
  await page.goto(`/join/${code}`);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join").click();
  return page;
}

/** Wait for this before a round is ended: a phone that is still opening it would be refused. */
export async function expectRound(round: string, ...pages: Page[]) {
  for (const page of pages) await expect(heading(page, `Round ${round}`)).toBeVisible();
}
