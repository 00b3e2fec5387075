/** Games from packages. They are in `packages/`, and have a server of their own. */
import { expect, type Page } from "@playwright/test";
import { withPackages } from "./packages/server";
import {
  test as base,
  button,
  enterAccount,
  expectAccessible,
  forgive,
  heading,
  link,
  openInvitation,
  PHONE,
  settled,
} from "./support";

const HIGHEST = "Highest <b>bid</b>";
const LONG_NAME = "grace with a very long name";
const SCREEN = "**/v2/games/highest/screen*";

const test = withPackages(base);
test.describe.configure({ mode: "default" }); // One worker, and so one server.

const turn = (page: Page) => page.locator(".turn").getByRole("status");

/** Opens a match of Highest in which every other seat is a bot's. */
async function againstBots(page: Page, config = {}) {
  await page.request.post("/v2/guests", { data: {} });
  const reply = await page.request.post("/v2/matches", {
    data: { game: "highest", bots: 5, config },
  });
  await page.goto(`/match/${(await reply.json()).id}`);
}

test("the manual's tic-tac-toe is played to its end on the plain screen", async ({
  page,
  friend,
  errors,
}) => {
  await page.goto("/play/tictactoe");
  await page.getByLabel("Turn seconds").fill("300");
  await openInvitation(page, friend);
  await button(friend, "Join the match").click();
  await expect(turn(page)).toBeVisible();
  const first = (await turn(page).innerText()) === "Your turn.";
  const [winner, loser] = first ? [page, friend] : [friend, page];
  async function mark(player: Page, square: number) {
    await button(player, String(square)).click();
    await settled(player);
  }
  await expect(turn(loser)).toContainText("Waiting for");
  await expect(button(loser, "0")).toBeDisabled();
  await expect(loser.getByRole("timer")).toHaveText(/^[45]:\d\d$/);
  await mark(winner, 0);
  await mark(loser, 0);
  await expect(loser.getByRole("alert")).toContainText("Square 0 is taken.");
  forgive(errors, /409/);
  for (const [at, square] of [3, 1, 4, 2].entries()) await mark(at % 2 ? winner : loser, square);
  await expect(heading(winner, "You won")).toBeVisible();
  await expect(heading(loser, "You lost")).toBeVisible();
  await expect(winner.locator(".squares tr").first().locator("td")).toHaveText(
    Array(3).fill(first ? "X" : "O"),
  );
  await expect(button(winner, "Rematch")).toBeVisible();
});

test("a config and moves of any shape get forms, and the game is in every list", async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await enterAccount(page);
  await page.goto("/");
  await expect(button(page, "Play today’s Echo")).toBeVisible();
  await link(page, "Options for Echo").click();
  await page.getByLabel("Pack", { exact: true }).selectOption("standard");
  await page.getByLabel("Mood").selectOption("wild");
  await page.getByLabel("Shout").check();
  await page.getByLabel("Pause").fill("");
  await page.getByLabel("Size: Width").fill("3");
  await page.getByLabel("Lucky numbers").fill("1, 2");
  await page.getByLabel("Extras").fill("{a");
  await button(page, "Start").click();
  await expect(page.locator("textarea:invalid")).toBeFocused();
  await page.getByLabel("Extras").fill('{"a": 1}');
  const started = page.waitForResponse("**/v2/matches");
  await button(page, "Start").click();
  expect((await (await started).json()).config).toEqual({
    pack: "standard",
    mood: "wild",
    loud: true,
    pause: null,
    size: { width: 3, height: 2 },
    luckyNumbers: [1, 2],
    extras: { a: 1 },
  });

  await page.getByLabel("Text").fill("<i>hello</i>");
  await page.reload();
  await button(page, "Say").click();
  await expect(page.getByRole("cell", { name: "<i>hello</i>" })).toBeVisible();
  await expect(page.getByLabel("Text")).toHaveValue("");
  await expect(page.locator(".squares td")).toHaveText([..."012012"]);
  await expectAccessible(page);
  await button(page, "Stop").click();
  await expect(page.locator(".ending")).toContainText("How it ended: Fell silent.");
  await expect(page.getByRole("region", { name: "Review" })).toContainText("Moves made2");
  await button(page, "Share").click();
  await page.goto(await page.getByLabel("Link to this match").inputValue());
  await expect(page.getByRole("cell", { name: "<i>hello</i>" })).toBeVisible();
  await expect(page.locator(".felt button")).toHaveCount(0);
  await page.goto("/matches");
  await expect(link(page, /^Echo.*You won/)).toBeVisible();
  await page.goto("/leaderboards?board=echo&period=today");
  await expect(page.getByRole("radio", { name: "Echo" })).toBeChecked();
});

test("a flexible lobby begins with whoever came, on the package's own screen", async ({
  page,
  friend,
  errors,
}) => {
  await page.goto("/play/highest");
  await expect(heading(page, HIGHEST)).toBeVisible();
  await page.getByLabel("The invitation stays open for").selectOption("A week");
  const fetched = page.waitForResponse(SCREEN);
  await openInvitation(page, friend, LONG_NAME);
  await fetched;
  await page.getByLabel("What should they call you?").fill("ada");
  await button(page, "Use this name").click();
  await expect(button(page, "Use this name")).toBeHidden();
  await expect(page.getByText("It needs 1 more player.")).toBeVisible();
  await expect(page.getByText("The wait ends on")).toBeVisible();
  await expect(page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  await expect(button(page, "Start the match")).toBeDisabled();
  await button(friend, "Join the match").click();
  await expect(friend.getByText("ada (guest) starts the match.")).toBeVisible();
  await button(page, "Add a bot").click();
  await expect(page.getByText("there is room for 3 more.")).toBeVisible();
  await button(page, "Start the match").click();

  await expect(page.getByText("Bids: ? ? 1")).toHaveCSS("color", "rgb(255, 255, 0)");
  await button(page, "Bid 4").click();
  await expect(page.getByRole("alert")).toHaveText("Nobody may bid 4.");
  await expect(page.getByRole("alert")).not.toHaveCSS("color", "rgb(255, 255, 0)");
  forgive(errors, /409/);
  await page.setViewportSize(PHONE);
  const height = async () => (await page.locator(".turn").boundingBox())?.height;
  const before = await height();
  await button(page, "Bid 3").click();
  await expect(turn(page)).toHaveText(`Waiting for ${LONG_NAME} (guest).`);
  expect(await height()).toBe(before);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  await button(friend, "Bid 1").click();
  await expect(heading(page, "You won")).toBeVisible();
  await expect(heading(friend, "You tied for 2nd place")).toBeVisible();
  await expect(page.getByRole("list", { name: "Ranking" }).getByRole("listitem")).toHaveText([
    "1st You",
    /^2nd grace .* \(guest\) and /,
  ]);
});

test("partners win together, and bots can fill any config's seats", async ({ page }) => {
  await page.goto("/play/highest");
  await page.getByLabel("Against bots").check();
  await page.getByLabel("In teams").check();
  await button(page, "Start").click();
  await expect(page.getByText(/^The teams: You, .* against /)).toBeVisible();
  await button(page, "Bid 2").click();
  await expect(heading(page, "Your team won")).toBeVisible();
  await button(page, "Play again").click();
  await expect(page.getByText("Bids: ? 1 1 1 1 1")).toBeVisible();
});

test("a screen with any fault gives way to the plain one", async ({ page, errors }) => {
  let body = "";
  await page.route(SCREEN, (route) => route.fulfill({ body, contentType: "text/javascript" }));
  const faults = [
    "export function mount( {",
    "export const nothing = 1;",
    "export function mount() { throw new Error('broken'); }",
    "export const mount = (_, live) => live.subscribe(async () => { throw 'broken'; });",
    "export function mount() { setTimeout(() => { throw new Error('broken'); }); }",
  ];
  for (body of faults) {
    await (body === faults[0] ? againstBots(page) : page.reload());
    await expect(page.getByRole("alert")).toContainText("own screen has a fault");
  }
  await button(page, "2").click();
  await expect(heading(page, "You won")).toBeVisible();
  forgive(errors, /The screen of highest|broken/);
});

test("a screen can hide what the client's styles or its own lay out", async ({ page }) => {
  const body = `export const css = "#own { display: grid; }";
    export function mount(element) {
      element.innerHTML = '<p>Shown</p><button hidden>A</button><p class="row" hidden>B</p><p id="own" hidden>C</p>';
      return () => {};
    }`;
  await page.route(SCREEN, (route) => route.fulfill({ body, contentType: "text/javascript" }));
  await againstBots(page);
  await expect(page.locator(".screen > :visible")).toHaveText(["Shown"]);
});

test("a screen that cannot be fetched is tried again", async ({ page, errors }) => {
  await page.route(SCREEN, (route) => route.abort());
  await againstBots(page, { revealSeconds: 600 });
  await expect(page.getByRole("alert")).toContainText("could not be fetched");
  await button(page, "2").click();
  await page.unroute(SCREEN);
  await expect(page.getByText("Bids: 2 1 1 1 1 1")).toBeVisible();
  await expect(page.getByRole("alert")).toBeHidden();
  // Nobody is waited on in the reveal, but its clock runs.
  await expect(turn(page)).toBeEmpty();
  await expect(page.getByRole("timer")).toBeVisible();
  forgive(errors, /ERR_FAILED/);
});
