/** Strangers, invitations, rematches, ratings and share links. */
import { expect, type Page } from "@playwright/test";
import {
  button,
  enterAccount,
  expectAccessible,
  forgive,
  giveUp,
  heading,
  link,
  setHidden,
  settled,
  test,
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
    /gave up\. Your rating is now 1138 \(\+138\)/,
  );
  await expect(second.locator(".ending")).toContainText("Your rating is now 927 (−73)");
  await button(first, "Share").click();
  const shared = await first.getByLabel("Link to this match").inputValue();

  await button(second, "Rematch").click();
  await expect(heading(second, "Waiting for the rematch")).toBeVisible();
  await button(first, "Join the rematch").click();
  await expect(second.locator(".offer")).toBeVisible();

  await first.goto("/account");
  await expect(first.getByRole("row", { name: "Card duel" })).toHaveText("Card duel111138");
  await first.goto("/leaderboards?period=ratings&board=cards-rating");
  await expect(first.getByRole("status")).toHaveText(/^Your rank is \d+, with 1,138\.$/);

  await friend.goto("about:blank");
  await friend.context().clearCookies();
  expect((await friend.goto(shared))?.status()).toBe(200);
  await expect(friend.getByText(/^Shared by (p-\w+)\. \1 won\.$/)).toBeVisible();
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
  await page.route("**/resign", async (route) => {
    await button(friend, "Join the match").tap();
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
  forgive(errors, /404|409/);
});
