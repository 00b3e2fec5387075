/** The operators' console. */
import {
  type APIRequestContext,
  type Cookie,
  expect,
  type Locator,
  type Page,
} from "@playwright/test";
import { LAPTOP } from "../../clients/typescript/tests/chromium";
import {
  test as base,
  button,
  enterAccount,
  expectAccessible,
  forgive,
  heading,
  link,
  loseReply,
  makeAccount,
  makePack,
  onTheNetwork,
  SMALL_PHONE,
  secondTap,
  setRole,
  signIn,
} from "./support";

const ACTIONS = "**/v2/admin/players/*/actions";

type Operator = { name: string; id: string; cookies: Cookie[] };

/** `page` is an operator's. The tests of a worker share one, as the command takes a second. */
const test = base.extend<object, { operator: Operator }>({
  operator: [
    async ({ playwright }, use) => {
      const api = await playwright.request.newContext({ baseURL: process.env.PARLOUR_TEST_URL });
      const { name, id } = await makeAccount(api);
      await setRole(name, "operator");
      const { cookies } = await api.storageState();
      await api.dispose();
      await use({ name, id, cookies });
    },
    { scope: "worker" },
  ],
  page: async ({ page, operator }, use) => {
    await page.context().addCookies(operator.cookies);
    await use(page);
  },
});

async function ask(page: Page, action: string, fields: Record<string, string> = {}) {
  await page.getByRole("radio", { name: action, exact: true }).check();
  for (const [label, value] of Object.entries(fields)) await page.getByLabel(label).fill(value);
  await button(page, "Continue…").click();
  return page.getByRole("dialog");
}

/** Other tests write to the same log, so nobody knows which page an entry is on. */
const readLogUntil = (page: Page, entry: Locator) =>
  expect(async () => {
    if (await entry.isVisible()) return;
    await button(page, "Show more").press("Enter", { timeout: 1000 });
    await entry.waitFor({ timeout: 1000 });
  }).toPass();

/** Notes each action's key. `hurry` skips the waits between tries, but times no request out. */
async function watchActions(page: Page) {
  const keys: (string | undefined)[] = [];
  let ended = 0;
  page.on(
    "request",
    (sent) => sent.method() === "POST" && keys.push(sent.headers()["idempotency-key"]),
  );
  page.on("response", (reply) => reply.request().method() === "POST" && ended++);
  page.on("requestfailed", (sent) => sent.method() === "POST" && ended++);
  await page.clock.install();
  const hurry = (until: Locator) =>
    expect(async () => {
      if (ended >= keys.length) await page.clock.fastForward(4000);
      expect(await until.isVisible()).toBe(true);
    }).toPass({ intervals: [20] });
  return { keys, hurry };
}

const balance = (page: Page) => page.getByRole("main").locator(".coins .unseen");
const offers = (page: Page) => page.getByRole("group", { name: "Action" }).locator("label");

base(
  "only an operator gets the link and the script, until the role is taken",
  async ({ page, request, errors }) => {
    const scripts: string[] = [];
    page.on("request", (asked) => /Console-.*js$/.test(asked.url()) && scripts.push(asked.url()));
    await page.goto("/admin");
    await expect(link(page, "Sign in if you are one.")).toBeVisible();
    const [name, player] = [await enterAccount(page), await makeAccount(request)];
    await page.goto(`/admin/${player.id}`);
    await expect(heading(page, "For operators only")).toBeVisible();
    await expect(link(page, "Console")).toBeHidden();
    expect(scripts).toEqual([]);

    await setRole(name, "operator");
    await page.reload();
    await expect(link(page, "Console")).toBeVisible();
    await ask(page, "Ban");
    expect(scripts).toHaveLength(1);
    await setRole(name, "player");
    await button(page, "Ban").click();
    await expect(heading(page, "You are no longer an operator")).toBeVisible();
    await expect(link(page, "Console")).toBeHidden();
    await expect(page.getByText(player.email)).toBeHidden();
    forgive(errors, /403/);
  },
);

test("a player is found, paid once, renamed, banned and deleted, and it is logged", async ({
  page,
  friend,
  operator,
  errors,
}) => {
  const { name, email, id } = await makeAccount(friend.request);
  await makePack(friend, [{ text: "otter" }]);
  await friend.request.post("/v2/matches", { data: { game: "number" } });
  await friend.request.post("/v2/rooms", { data: { title: "Friday", game: "number" } });
  await page.setViewportSize(SMALL_PHONE);
  await page.goto("/admin");
  const search = page.getByLabel("Player, match or room");
  await search.fill(name.slice(0, -1));
  await search.press("Enter");
  await expect(page.getByText("Nobody matches")).toBeVisible();
  await search.fill(email.toUpperCase());
  await search.press("Enter");
  await link(page, name).click();
  await expect(page.getByRole("listitem")).toHaveText([
    /number.*playing/,
    /Week 3/,
    /Friday.*open/,
  ]);

  await ask(page, "Coins", { Amount: "-500" });
  await button(page, "Change the balance").click();
  await expect(page.getByRole("alert")).toHaveText("This player has only 100 coins.");
  const question = await ask(page, "Coins", { Amount: "25", Reason: "A prize" });
  await expect(question).toContainText(`Give 25 coins to “${name}”?`);
  await secondTap(button(page, "Change the balance"));
  await button(page, "Change the balance").dblclick();
  await expect(balance(page)).toHaveText("125 coins");
  await expect(page.getByLabel("Reason")).toHaveValue("");
  await expectAccessible(page);

  await ask(page, "Rename", { "New name": `${name}.2` });
  await button(page, "Rename").click();
  await expect(heading(page, `${name}.2`)).toBeVisible();
  await ask(page, "Clear scores");
  await button(page, "Clear the scores").click();
  await expect(page.getByRole("status")).toHaveText("The scores are cleared.");
  await expect(await ask(page, "Ban")).toContainText("closes their rooms");
  await button(page, "Ban").click();
  await expect(page.getByRole("listitem")).toHaveText([/gave up/, /Week 3/, /closed/]);
  await friend.goto("/login");
  await signIn(friend, email);
  await expect(friend.getByRole("alert")).toContainText("has been banned");
  await ask(page, "Lift the ban");
  await button(page, "Lift the ban").click();
  await expect(page.getByRole("status")).toHaveText("The ban is lifted.");
  await signIn(friend, email);
  await expect(friend.getByRole("banner")).toContainText("125 coins");

  await ask(page, "Delete");
  await button(page, "Delete for good").click();
  await expect(heading(page, "The player is deleted")).toBeVisible();
  await link(page, "Back to the console").click();
  const mine = page.getByRole("listitem").filter({ hasText: id });
  await readLogUntil(page, mine.filter({ hasText: /gave 25 coins to/ }));
  await expect(mine).toHaveText([/deleted/, /lifted/, /banned/, /cleared/, /renamed/, /gave/]);
  await mine.first().getByRole("link", { name: operator.name }).click();
  await expect(page.getByText("Only the command line can act on an operator.")).toBeVisible();
  await expect(offers(page)).toHaveCount(0);
  forgive(errors, /403|409/);
});

test("a grant keeps its key through lost replies, a reload and any number of 503s", async ({
  page,
  request,
  errors,
}) => {
  const { id } = await makeAccount(request);
  const { keys, hurry } = await watchActions(page);
  await page.goto(`/admin/${id}`);
  await loseReply(page, ACTIONS);
  await ask(page, "Coins", { Amount: "7" });
  await button(page, "Change the balance").click();
  await hurry(page.getByText("so it may have been done"));
  await page.unroute(ACTIONS);
  await page.reload();
  await expect(button(page, "Continue…")).toBeDisabled();

  // More than the library takes by itself.
  const busy = { status: 503, json: { code: "busy" } };
  await page.route(ACTIONS, (route) => route.fulfill(busy), { times: 11 });
  await button(page, "Send it again").click();
  await hurry(page.getByText("The balance is changed."));
  expect(keys).toEqual(Array(4 + 11 + 1).fill(keys[0]));
  await expect(balance(page)).toHaveText("107 coins");

  // The same again is another grant. The server may work for 15 seconds before it answers.
  await page.route(ACTIONS, (route) => page.clock.runFor(16_000).then(() => route.continue()));
  await ask(page, "Coins", { Amount: "7" });
  await button(page, "Change the balance").click();
  await expect(balance(page)).toHaveText("114 coins");
  expect(keys).toHaveLength(17);
  forgive(errors, /ERR_FAILED|503/);
});

test("a guest's name stays text, and the log is read a page at a time", async ({
  page,
  request,
}) => {
  const made = await request.post("/v2/guests", { data: { name: "<b>x</b>" } });
  const { id } = (await made.json()).player;
  await page.setViewportSize(SMALL_PHONE);
  await page.goto(`/admin/${id}`);
  await expect(heading(page, "<b>x</b>")).toBeVisible();
  await expect(offers(page)).toHaveText(["Rename", "Clear scores", "Ban", "Delete"]);
  const question = await ask(page, "Rename", { "New name": "<i>y</i>", Reason: "<u>z</u>" });
  await expect(question).toContainText("Rename “<b>x</b>” to “<i>y</i>”");
  await button(page, "Rename").click();
  await expect(heading(page, "<i>y</i>")).toBeVisible();

  const data = { type: "clearScores" };
  for (let n = 0; n < 20; n++) await page.request.post(`/v2/admin/players/${id}/actions`, { data });
  await link(page, "Console").click();
  const renamed = page
    .getByRole("listitem")
    .filter({ has: page.locator(`[href$="/${id}"]`), hasText: "renamed" });
  await expect(page.getByRole("listitem")).toHaveCount(20);
  await expect(renamed).toBeHidden();
  await readLogUntil(page, renamed);
  await expect(renamed).toHaveText(/renamed <i>y<.i>, from “<b>x<.b>” to “<i>y<.i>”.*<u>z<.u>$/);
  await expectAccessible(page);
  await renamed.getByRole("link", { name: "<i>y</i>" }).click();
  await expect(page).toHaveURL(`/admin/${id}`);
});

test("a reset link is copied on plain HTTP, and works unless its account is banned", async ({
  page,
  friend,
  operator,
  request,
  baseURL,
  errors,
}) => {
  const { id, name } = await makeAccount(request);
  await page
    .context()
    .addCookies(operator.cookies.map((cookie) => ({ ...cookie, domain: LAPTOP })));
  await page.goto(`${onTheNetwork(baseURL)}/admin/${id}`);
  expect(await page.evaluate(() => "clipboard" in navigator)).toBe(false);
  await ask(page, "Reset link");
  await button(page, "Make the link").click();
  await button(page, "Copy link").click();
  await expect(button(page, "Copied")).toBeFocused();
  await page.getByLabel("Reason").press("ControlOrMeta+v");
  const address = await page.getByLabel("Reason").inputValue();
  expect(address.split("#")[0]).toBe(`${onTheNetwork(baseURL)}/reset`);

  await friend.goto(address);
  await friend.getByLabel("New password").fill("battery staple");
  const act = (type: string) =>
    page.request.post(`/v2/admin/players/${id}/actions`, { data: { type } });
  await act("ban");
  await button(friend, "Set the password").tap();
  await expect(friend.getByRole("alert")).toContainText("has been banned");
  await act("unban");
  await friend.getByLabel("New password").press("Enter");
  await expect(friend.getByRole("banner")).toContainText(name);
  forgive(errors, /403/);
});

test("a rude guest is reached from a room, a match or their name, and is told", async ({
  page,
  friend,
  request,
  errors,
}) => {
  const { name: host } = await makeAccount(request);
  const post = async (who: APIRequestContext, path: string, data: object) =>
    (await who.post(path, { data })).json();
  const room = await post(request, "/v2/rooms", { title: "Friday", game: "number" });
  const match = await post(request, "/v2/matches", { game: "mastermind", config: { players: 2 } });
  const name = `Rude ${room.code}`;
  await post(friend.request, "/v2/guests", { name });
  await post(friend.request, "/v2/rooms/join", { code: room.code, name: "Ruder" });
  await post(friend.request, "/v2/matches/join", { code: match.joinCode });

  await page.setViewportSize(SMALL_PHONE);
  const results = page.locator("[aria-live]").getByRole("listitem");
  await page.goto(`/match/${match.id}`);
  await link(page, "Find these players in the console").click();
  await expect(results).toContainText([host, name]);
  await page.getByLabel("Player, match or room").fill(name.toLowerCase());
  await button(page, "Find").click();
  await expect(results).toContainText([name]);
  await results.getByRole("link").click();
  await link(page, host).click();
  await link(page, "who is in it").click();
  await expect(results).toContainText(["Hosts “Friday”", "In “Friday” as “Ruder”"]);
  await results.getByRole("link", { name }).click();

  await page.getByLabel("Name to change").selectOption(room.id);
  await expect(await ask(page, "Rename", { "New name": "Kim" })).toContainText("“Ruder” to “Kim”");
  await button(page, "Rename").click();
  await expect(page.getByText("member as “Kim”")).toBeVisible();
  await friend.clock.install();
  await friend.goto("/");
  await expect(friend.getByRole("status")).toContainText("in a room from “Ruder” to “Kim”");
  await button(friend, "Got it").tap();
  await expect(friend.getByRole("status")).toBeHidden();

  await friend.goto(`/match/${match.id}`);
  const before = await friend.locator(".match").boundingBox();
  await ask(page, "Rename", { "New name": "Polite" });
  await button(page, "Rename").click();
  await expect(heading(page, "Polite")).toBeVisible();
  await friend.clock.fastForward(30_000);
  await expect(friend.getByRole("banner")).toContainText("Polite");
  const notice = friend.getByRole("banner").getByRole("status");
  await expect(notice).toContainText(`from “${name}” to “Polite”`);
  expect((await friend.locator(".match").boundingBox())?.y).toBe(before?.y);
  await expectAccessible(friend);
  forgive(errors, /404/);
});

test("an open tab follows grants and play elsewhere, and Play says what is at stake", async ({
  page,
  friend,
}) => {
  const { id } = await makeAccount(friend.request);
  const grant = (amount: number) =>
    page.request.post(`/v2/admin/players/${id}/actions`, { data: { type: "grant", amount } });
  await grant(-100);
  // Without intervals, polling cannot be what brings the news.
  await friend.context().addInitScript("window.setInterval = () => 0");
  await friend.goto("/");
  await expect(friend.getByText("You play the demo")).toBeVisible();
  await grant(161);
  await button(friend, "Play Guess the phrase").tap();
  await expect(friend.getByRole("banner")).toContainText("161 coins");

  const other = await friend.context().newPage();
  await other.goto("/");
  await expect(other.getByText("running out of time costs 20 coins")).toBeVisible();
  await button(friend, "T, 5 coins").tap();
  await expect(other.getByRole("banner")).toContainText(/15[16] coins/);
});

test("a tab that is left open asks little, and catches up at a touch", async ({ page, friend }) => {
  const { id } = await makeAccount(friend.request);
  await friend.clock.install();
  await friend.goto("/rules");
  await expect(friend.getByRole("banner")).toContainText("100 coins");
  let asked = 0;
  friend.on("request", (request) => request.url().endsWith("/sessions/current") && asked++);
  const read = friend.waitForResponse("**/sessions/current");
  await friend.clock.fastForward("04:00:00");
  await (await read).finished(); // Or the next jump would time it out.
  expect(asked).toBe(1);
  await page.request.post(`/v2/admin/players/${id}/actions`, {
    data: { type: "grant", amount: 5 },
  });
  for (let step = 0; step < 5; step++) await friend.clock.fastForward("10:00");
  await friend.getByRole("heading", { level: 1 }).tap();
  await expect(friend.getByRole("banner")).toContainText("105 coins");
  expect(asked).toBe(2);
});
