/** The home page and the endings say what really happened. */
import { expect } from "@playwright/test";
import {
  button,
  enterAccount,
  findNumber,
  forgive,
  heading,
  link,
  play,
  SMALL_PHONE,
  test,
  WHOLLY,
} from "./support";

test("today's phrase does not open a staked match in its place", async ({ page, errors }) => {
  await enterAccount(page);
  await play(page, "Guess the phrase");
  await link(page, "Games").click();
  await button(page, "Play today’s Guess the phrase").click();
  await expect(page.getByRole("alert")).toContainText("You have a phrase match open already");
  await link(page, "Go to that match.").click();
  await expect(page.getByText("Balance 100 coins")).toBeVisible();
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

  // Midnight passes.
  await page.route("**/v2/daily", async (route) => {
    const { games, ...day } = await (await route.fetch()).json();
    const fresh = games.map((game: object) => ({ ...game, matchId: null, share: null }));
    await route.fulfill({ json: { ...day, date: "2999-01-01", games: fresh } });
  });
  await findNumber(page);
  await expect(page.getByText(/Parlour number .*\s+solved: \d/)).toBeVisible();
  await expect(page.getByText("Streak: 1 day")).toBeVisible();
  await expect(page.locator(".ending")).toContainText(
    "You gained 10 coins in all. It counts for the leaderboard.",
  );
});

test("a turn that runs out ends the match with no click, or is mentioned until seen", async ({
  page,
  friend: watcher,
}) => {
  // The two share one wait, since the server's clock cannot be hurried.
  const data = { game: "cards", bots: 1, config: { turnSeconds: 5 } };
  await page.request.post("/v2/guests", { data: {} });
  expect((await page.request.post("/v2/matches", { data })).status()).toBe(201);
  await watcher.goto("/play/cards");
  await watcher.getByLabel("Seconds a turn").fill("5");
  await button(watcher, "Start").tap();
  await expect(heading(watcher, "Out of time")).toBeVisible();

  await page.goto("/");
  await link(page, /Out of time/).click();
  await expect(heading(page, "Out of time")).toBeVisible();
  const listed = page.waitForResponse(/\/v2\/matches\?/);
  await link(page, "Games").click();
  await (await listed).finished();
  await expect(button(page, "Play Mastermind")).toBeVisible();
  await expect(heading(page, "Where you left off")).toBeHidden();
});

test("a guest is told why a win is not ranked", async ({ page }) => {
  await play(page, "Guess the number");
  await findNumber(page);
  await expect(page.locator(".ending")).toContainText("It is not ranked: that takes an account.");
});

test("a demo for want of coins says why", async ({ page }) => {
  await enterAccount(page);
  await page.route(/\/v2\/(sessions\/current|matches)$/, async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace(/"coins": ?100/, '"coins":0');
    await route.fulfill({ response, body });
  });
  await play(page, "Guess the phrase");
  await expect(page.getByText("You have no coins. A daily win pays 10.")).toBeVisible();
});
