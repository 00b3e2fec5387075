/** What the screens say while the network fails, and afterwards. */
import { expect, type Locator, type Page, type WebSocketRoute } from "@playwright/test";
import {
  button,
  forgive,
  giveUp,
  heading,
  link,
  loseReply,
  PASSWORD,
  SMALL_PHONE,
  settled,
  test,
} from "./support";

const MOVES = "**/moves";
const cutOff = (page: Page, url = "**/v2/**") => page.route(url, (route) => route.abort());
const alert = (page: Page) => page.getByRole("alert");

async function reconnect(page: Page) {
  await page.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event("online")));
}

/** Starts a match as a new guest, over the API. */
async function start(page: Page, data: object) {
  await page.request.post("/v2/guests", { data: {} });
  const match = await (await page.request.post("/v2/matches", { data })).json();
  return { ...match, page: `/match/${match.id}`, api: `/v2/matches/${match.id}` };
}

async function open(page: Page, data: object) {
  const match = await start(page, data);
  await page.goto(match.page);
  await settled(page);
  return match;
}

async function type(page: Page, ...numbers: number[]) {
  for (const number of numbers) {
    await page.getByRole("spinbutton").fill(`${number}`);
    await page.keyboard.press("Enter");
  }
}

test("moves made offline are dropped if ruled out or made elsewhere, but giving up is sent", async ({
  page,
  errors,
}) => {
  const { api } = await open(page, { game: "number", config: { max: 1_000_000 } });
  const history = page.locator(".history li");
  await cutOff(page, MOVES);
  await type(page, 2, 1, 3);
  await page.reload();
  await expect(history).toHaveText([/^2 Sending/, /^1 Sending/, /^3 Sending/]);
  await reconnect(page);
  await expect(history).toHaveText([/^2 ↑/, /^3 ↑/]);
  await expect(alert(page)).toContainText("1 is already ruled out, so it was not counted.");

  await cutOff(page);
  await type(page, 4);
  await page.request.post(`${api}/moves`, { data: { type: "number", number: 4 } });
  await reconnect(page);
  await expect(alert(page)).toContainText("in another tab or device");
  await expect(history).toHaveText([/^2 ↑/, /^3 ↑/, /^4 ↑/]);

  await cutOff(page, "**/resign");
  await giveUp(page);
  await page.reload();
  await expect(alert(page)).toContainText("You will give up as soon as");
  await reconnect(page);
  await expect(heading(page, "You gave up")).toBeVisible();
  await expect(alert(page)).toBeHidden();
  forgive(errors, /ERR_FAILED|409/);
});

test("a card that is held up until the turn runs out is said to be late", async ({
  page,
  errors,
}) => {
  await page.clock.install();
  const { api } = await open(page, { game: "cards", bots: 1 });
  await cutOff(page);
  await page.locator(".offer button").first().click();
  await expect(alert(page)).toContainText("Your move is kept");
  await page.clock.fastForward(301_000);
  await expect(alert(page)).toContainText("Time is up, and your move may not have arrived");

  // The server's clock cannot be hurried, so a resignation is dressed as the timeout.
  const ended = await (await page.request.post(`${api}/resign`)).text();
  const body = ended.replaceAll('"resigned"', '"timeout"');
  await page.unrouteAll();
  await page.route(`**${api}`, (route) => route.fulfill({ body }));
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(heading(page, "Out of time")).toBeVisible();
  await expect(alert(page)).toContainText("Your move did not arrive in time");
  forgive(errors, /ERR_FAILED|409/);
});

test("on a phone, trouble covers and moves nothing, and a reload shows the board", async ({
  friend: page,
  errors,
}) => {
  await page.setViewportSize(SMALL_PHONE);
  await open(page, { game: "minesweeper", config: { rows: 16, cols: 16, mines: 40 } });
  const [tools, rim] = [page.locator(".tools"), page.locator(".rim")];
  await expect(tools).toBeInViewport({ ratio: 0.9 });
  await page.getByRole("radio", { name: "Flag" }).check();
  const box = async (part: Locator) => (await part.boundingBox()) ?? { y: NaN, height: NaN };
  const before = await box(tools);
  await loseReply(page, MOVES);
  await button(page, "covered, row 16, column 1").tap();
  await expect(alert(page)).toContainText("The server is not answering");
  expect(await box(tools)).toEqual(before);
  expect((await box(alert(page))).y).toBeGreaterThan(before.y + before.height);
  expect((await box(rim)).y).toBeGreaterThan(0);
  expect((await box(rim)).y + 11).toBeLessThanOrEqual((await box(page.getByRole("timer"))).y);
  await page.locator("footer").scrollIntoViewIfNeeded();
  expect((await box(rim)).y + 11).toBeLessThanOrEqual((await box(page.getByRole("timer"))).y);

  // The flag has landed. Drawn as pending too, it would undo itself.
  await page.reload();
  await expect(button(page, "flag, row 16, column 1")).toBeVisible();
  await expect(alert(page)).toContainText("The server is not answering");
  await reconnect(page);
  await expect(alert(page)).toBeHidden();
  await expect(button(page, "flag, row 16, column 1")).toBeVisible();
  forgive(errors, /ERR_FAILED/);
});

test("with a socket that has died, a match and My matches keep up, and Back keeps the filter", async ({
  page,
  friend,
}) => {
  // The line answers one ping, and then says nothing, not even that it has closed.
  const lines: WebSocketRoute[] = [];
  await page.routeWebSocket(/\/live/, (line) => line.onMessage(() => lines.push(line)));
  const match = await start(page, { game: "cards", config: { shuffled: false } });
  const pick = (who: Page, position: number) =>
    who.request.post(`${match.api}/moves`, { data: { type: "pick", position } });
  await friend.request.post("/v2/guests", { data: {} });
  await friend.request.post("/v2/matches/join", { data: { code: match.joinCode } });
  await page.clock.install();
  await page.goto(match.page);
  await settled(page);
  await expect.poll(() => lines.length).toBeGreaterThan(0);
  const read = page.waitForResponse(`**${match.api}`);
  lines.at(-1)?.send('{"type":"pong"}');
  await (await read).finished();
  // With the page's clock stopped, the reply to a move sets the time of the next read.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 20_000);
  await button(page, "Ace of clubs").click();
  await expect(page.getByRole("status")).toContainText("Waiting for");
  await pick(friend, 2);
  // Much less than the wait between ordinary reads. In one jump, which cannot time the read out.
  await page.clock.fastForward(5000);
  await expect(page.getByRole("status")).toContainText("Your turn");
  await page.clock.resume();

  await pick(page, 3);
  await link(page, "My matches").click();
  await page.getByRole("radio", { name: "In play" }).check();
  await link(page, /Their turn/).click();
  await settled(page);
  await page.goBack();
  await expect(page.getByRole("radio", { name: "In play" })).toBeChecked();
  await expect(link(page, /Their turn/)).toBeVisible();
  await pick(friend, 4);
  await page.clock.fastForward(4000);
  await expect(link(page, /Your turn/)).toBeVisible();
});

test("a sign-up whose reply is lost signs the guest in", async ({ page, errors }) => {
  const { id } = await start(page, { game: "number" });
  await page.goto("/login?new");
  await loseReply(page, "**/v2/users");
  await page.getByLabel("Username").fill(`p-${id}`);
  await page.getByLabel("Password").fill(PASSWORD);
  await button(page, "Sign up").click();
  await expect(page.getByRole("banner")).toContainText("100 coins");
  await expect(link(page, /Guess the number.*Resume/)).toBeVisible();
  await expect(alert(page)).toBeHidden();
  forgive(errors, /ERR_FAILED/);
});
