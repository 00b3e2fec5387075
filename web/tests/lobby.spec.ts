import { expect, type Page } from "@playwright/test";
import { placesOf } from "./games/support";
import {
  button,
  enterAccount,
  expectAccessible,
  findNumber,
  forgive,
  giveUp,
  heading,
  link,
  loseReply,
  openInvitation,
  PHONE,
  play,
  SMALL_PHONE,
  setHidden,
  settled,
  test,
  WHOLLY,
} from "./support";

// Every public match of a game shares one queue.
test.describe.configure({ mode: "default" });

async function findStranger(page: Page) {
  await page.goto("/");
  await button(page, "Find a stranger for Card duel").click();
  await settled(page);
}

/** The two pages, with the one whose turn it is first. */
async function inTurn(page: Page, friend: Page) {
  await expect(page.getByRole("status")).toHaveText(/Your turn|Waiting for/);
  const starts = await page.getByText("Your turn").isVisible();
  return starts ? ([page, friend] as const) : ([friend, page] as const);
}

async function pick(page: Page) {
  await expect(page.getByRole("status")).toContainText("Your turn");
  await page.locator(".offer button").first().press("Enter");
  await settled(page);
}

async function invite(page: Page) {
  await page.goto("/play/cards");
  await page.getByLabel("A friend").check();
  await page.getByLabel("Cards face up").fill("52");
  await page.getByLabel("Your name").fill("ada");
  await button(page, "Get an invitation link").click();
  return page.getByLabel("Invitation link").inputValue();
}

test("strangers play for a rating, share the match and play again", async ({ page, friend }) => {
  await enterAccount(page);
  await enterAccount(friend);
  await findStranger(page);
  await expect(heading(page, "Looking for an opponent")).toBeVisible();
  await findStranger(friend);
  const [first, second] = await inTurn(page, friend);

  await link(second, "My matches").click();
  await expect(link(second, /Their turn/)).toBeVisible();
  await pick(first);
  await link(second, /Your turn/).click();
  await setHidden(first, true);
  await expect(first).toHaveTitle(/^Their turn/);
  await pick(second);
  await expect(first).toHaveTitle(/^● Your turn, \d:\d\d/);
  await setHidden(first, false);

  await giveUp(second);
  await expect(first.locator(".ending")).toContainText(
    /gave up\. Your rating is now 1,138 \(\+138\)/,
  );
  await expect(second.locator(".ending")).toContainText("Your rating is now 927 (−73)");
  await button(first, "Share").click();
  const shared = await first.getByLabel("Link to this match").inputValue();

  await expect(second.locator(".ending")).toContainText("A rematch is not rated.");
  await button(second, "Rematch").click();
  await expect(second.locator(".lobby")).toContainText("A rematch is not rated.");
  await expect(button(second, "Find a stranger instead")).toBeVisible();
  await button(first, "Join the rematch").click();
  await expect(second.locator(".offer")).toBeVisible();

  await first.goto("/account");
  await expect(first.getByRole("row", { name: "Card duel" })).toHaveText("Card duel111,138");
  await first.goto("/leaderboards?period=ratings&board=cards-rating");
  await expect(first.getByRole("status")).toHaveText(/^Your rank is \d+, with 1,138\.$/);

  await friend.goto("about:blank");
  await friend.context().clearCookies();
  expect((await friend.goto(shared))?.status()).toBe(200);
  await expect(friend.getByText(/^Shared by (p-\w+)\. \1 won\./)).toBeVisible();
  await expect(friend.locator(".hand").getByRole("img")).toHaveCount(2);
  await expectAccessible(friend);
});

test("a bot is offered when no stranger comes", async ({ page }) => {
  await page.clock.install();
  await findStranger(page);
  await expect(button(page, "Play a bot instead")).toBeHidden();
  await page.clock.fastForward(10_000);
  await button(page, "Play a bot instead").click();
  await expect(page.getByRole("status")).toContainText("Your turn");
});

test("a player who goes to another page can stop looking, and is called back", async ({
  page,
  friend,
  errors,
}) => {
  await findStranger(friend);
  await link(friend, "Rules").tap();
  await button(friend, "Stop looking").tap();
  await expect(friend.getByText("Still looking")).toBeHidden();

  await findStranger(friend);
  await expect(heading(friend, "Looking for an opponent")).toBeVisible();
  await friend.goto("/rules");
  await expect(link(friend, "Still looking for an opponent for Card duel")).toBeVisible();
  const before = await placesOf(heading(friend, "Rules"));
  await friend.locator("footer").scrollIntoViewIfNeeded();
  await findStranger(page);
  await expect(friend.getByRole("alert")).toHaveText("Your Card duel match has begun.");
  expect(await placesOf(heading(friend, "Rules"))).toEqual(before);
  await expect(friend).toHaveTitle(/Your match has begun/);
  await expect(link(friend, "Go to the match")).toBeInViewport(WHOLLY);
  await link(friend, "Go to the match").tap();
  await expect(friend.locator(".offer")).toBeVisible();
  await expect(friend.locator(".awaited")).toBeHidden();
  forgive(errors, /404/); // The search that was left may be read once more.
});

test("a player is called back if the match begins while the next page loads", async ({
  page,
  friend,
}) => {
  const code = (await invite(page)).split("/").pop();
  await friend.request.post("/v2/guests", { data: {} });
  await page.route("**/assets/Rules*.js", async (route) => {
    await friend.request.post("/v2/matches/join", { data: { code } });
    await page.locator(".offer").waitFor();
    await route.continue();
  });
  await link(page, "Rules").click();
  await expect(heading(page, "Rules")).toBeVisible();
  await expect(link(page, "Go to the match")).toBeInViewport(WHOLLY);
});

test("a search that lapses says that nobody came", async ({ page }) => {
  await findStranger(page);
  const path = `/v2/matches/${page.url().split("/").pop()}`;
  await page.goto("about:blank");
  // The server's two minutes cannot be skipped, so this stands in for its reply after them.
  const waiting = await (await page.request.get(path)).json();
  const left = await (await page.request.post(`${path}/resign`)).json();
  const json = { ...left, abandoned: "lapsed", you: 0, players: waiting.players };
  await page.route(`**${path}`, (route) => route.fulfill({ json }));
  await page.goto("/rules");
  await link(page, "Card duel: Nobody came.").click();
  await expect(heading(page, "Nobody came")).toBeVisible();
  await expect(page.locator(".ending")).toContainText("No opponent was found within 2 minutes.");
  await expect(button(page, "Play a bot instead")).toBeVisible();
});

test("a link still works with punctuation after it", async ({ page, friend, errors }) => {
  const invitation = await invite(page);
  for (const stray of [".", "),", "%E2%80%9D", "?", "。"]) {
    await friend.goto(invitation + stray);
    await expect(heading(friend, "You are invited")).toBeVisible();
    await expect(friend).toHaveURL(invitation);
  }
  for (const path of ["/game?pack=demo", "/rooms/new", "/leaderboards?period=today"]) {
    await friend.goto(`${path}.`);
    await expect(friend).toHaveURL(path);
  }
  await friend.goto("/");
  await friend.getByLabel("Invitation code").fill(`${invitation}.`);
  await button(friend, "Join").tap();
  await button(friend, "Join the match").tap();
  await giveUp(friend);
  await button(page, "Share").click();
  const shared = await page.getByLabel("Link to this match").inputValue();

  await friend.goto("about:blank");
  await friend.context().clearCookies();
  await friend.goto(`${shared}).`);
  await expect(friend.getByText(/^Shared by ada/)).toBeVisible();
  await friend.goto(invitation);
  await button(friend, "Join the match").tap();
  await expect(friend.getByRole("alert")).toContainText("This match is over.");
  forgive(errors, /409/);
});

test("a duel goes on with the socket blocked, and polls that fail", async ({
  page,
  friend,
  errors,
}) => {
  let blocked = 0;
  for (const player of [page, friend]) {
    await player.routeWebSocket(/./, (socket) => {
      blocked++;
      socket.close();
    });
  }
  await friend.goto(await invite(page));
  await button(friend, "Join the match").tap();
  await expect(friend.locator(".hand").first()).toContainText("ada (guest)");
  const [first, second] = await inTurn(page, friend);
  const refusals = [429, 500];
  await second.route(/\/v2\/matches\/\d+$/, (route) => {
    const status = refusals.pop();
    return status ? route.fulfill({ status, json: {} }) : route.continue();
  });
  for (const rank of [2, 5, 9]) {
    await button(first, `${rank} of hearts`).click();
    await button(second, `${rank} of clubs`).click();
  }
  await button(first, "King of hearts").click();
  await expect(heading(first, "You won")).toBeVisible();
  await expect(heading(second, "You lost")).toBeVisible();
  expect(refusals).toEqual([]);
  expect(blocked).toBeGreaterThan(1);
  forgive(errors, /429|500/);
});

test("leaving just as the friend joins is no loss", async ({ page, friend, errors }) => {
  await friend.goto(await invite(page));
  let joined: Promise<void> | undefined;
  await page.route("**/resign", async (route) => {
    joined ??= button(friend, "Join the match").tap(); // A slow request is sent again.
    await joined;
    await friend.locator(".offer").waitFor();
    await route.continue();
  });
  await button(page, "Leave").click();
  await expect(page.getByRole("alert")).toContainText("the match has begun");
  await expect(page.locator(".offer")).toBeVisible();
  forgive(errors, /409/);
});

test("an invitation that was called off says so", async ({ page, friend, errors }) => {
  await friend.goto(await invite(page));
  await button(page, "Leave").click();
  await expect(heading(page, "Called off")).toBeVisible();
  await expect(page.getByText("A departed player")).toBeHidden();
  await friend.getByLabel("Your name").fill("You");
  await expect(friend.locator("input:invalid")).toBeVisible();
  await friend.getByLabel("Your name").fill("grace");
  await button(friend, "Join the match").tap();
  await expect(heading(friend, "This invitation is not open")).toBeVisible();
  await expect(friend.getByRole("alert")).toContainText("has called it off");
  await expect(page.locator(".ending")).toContainText("You left before it began.");
  forgive(errors, /404|409/);
});

test("a friend with a long name takes a seat and leaves it again", async ({ page, friend }) => {
  await page.setViewportSize(PHONE);
  await page.goto("/play/mastermind");
  await page.getByLabel("With friends").check();
  await page.getByLabel("Players").fill("3");
  await openInvitation(page, friend, "W".repeat(32));
  await button(friend, "Join the match").tap();
  await expect(page.getByRole("status")).toContainText("You, WWW");
  await expectAccessible(page);

  await button(friend, "Leave").tap();
  await expect(heading(friend, "Pull up a chair.")).toBeVisible();
  await expect(page.getByRole("status")).toHaveText("Seated: You. 2 empty seats.");
  await button(page, "Leave").click();
  await expect(heading(page, "Called off")).toBeVisible();
  await expect(page.getByText("A departed player")).toBeHidden();
});

for (const [game, label, value] of [
  ["number", "Highest number", "500"],
  ["mastermind", "Pegs", "3"],
  ["cards", "Cards face up", "7"],
  ["minesweeper", "Rows", "11"],
] as const) {
  test(`the options of ${game} are as they were left`, async ({ page }) => {
    await page.goto(`/play/${game}`);
    await page.getByLabel(label).fill(value);
    await button(page, "Start").click();
    await expect(page.locator("main:focus-within .match")).toBeVisible();
    await giveUp(page);
    await link(page, "Change options").click();
    await expect(page.getByLabel(label)).toHaveValue(value);
  });
}

test("today's phrase does not open a staked match in its place", async ({ page, errors }) => {
  await enterAccount(page);
  await play(page, "Guess the phrase");
  await link(page, "Games").click();
  await button(page, "Play today’s Guess the phrase").click();
  await expect(page.getByRole("alert")).toContainText("You have a phrase match open already");
  await link(page, "Go to that match.").click();
  await expect(page.locator(".stakes .coins .unseen")).toHaveText("100 coins");
  forgive(errors, /409/);
});

test("home leads with open matches and the puzzles, and a try shows its deadline", async ({
  page,
}) => {
  await page.setViewportSize(SMALL_PHONE);
  await enterAccount(page);
  await page.goto("/");
  await button(page, "Play today’s Guess the number").click();
  await expect(page.getByText(/Your try ends \d+ \w+/)).toBeVisible();
  await link(page, "Games").click();
  await expect(link(page, /daily.*Your turn/)).toBeInViewport(WHOLLY);
  await expect(heading(page, "Today’s puzzles")).toBeInViewport(WHOLLY);
  await link(page, /daily.*Your turn/).click();
  await findNumber(page);
  await expect(page.getByText(/Parlour · Guess the number · .*\s+solved in \d/)).toBeVisible();
  await expect(page.getByText("Streak: 1 day")).toBeVisible();
  await expect(page.locator(".ending")).toContainText(
    "You gained 10 coins in all. It counts for the leaderboard.",
  );
});

test("a start whose reply is lost makes one match", async ({ page, errors }) => {
  await loseReply(page, "**/v2/matches", 1);
  await play(page, "Guess the number");
  await link(page, "My matches").click();
  await expect(link(page, /Resume/)).toHaveCount(1);
  forgive(errors, /ERR_FAILED/);
});
