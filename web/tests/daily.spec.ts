import { expect, type Page } from "@playwright/test";
import { button, enterAccount, findNumber, giveUp, link, test } from "./support";

const PLAY = "Play today’s Guess the number";

/** From now on the server's list of puzzles is tomorrow's, as its clock cannot be moved. */
const passMidnight = (page: Page) =>
  page.route("**/v2/daily", async (route) => {
    const { games, ...day } = await (await route.fetch()).json();
    const fresh = { matchId: null, result: null, share: null, streak: 7 };
    const json = {
      ...day,
      date: "2999-01-01",
      games: games.map((game: object) => ({ ...game, ...fresh })),
    };
    await route.fulfill({ json });
  });

test("the home page keeps up with another tab and with midnight, and a match keeps its day", async ({
  page,
  context,
}) => {
  await enterAccount(page);
  await page.clock.install();
  await page.goto("/");
  await button(page, PLAY).waitFor();

  const other = await context.newPage();
  await other.goto("/");
  await button(other, PLAY).click();
  await expect(page.locator(".dailies").getByRole("link")).toHaveText("Resume");
  await findNumber(other);
  await expect(link(page, "You won")).toBeVisible();
  await expect(page.getByText("You have 110 coins")).toBeVisible();
  const shared = await page.locator(".share pre").innerText();

  await passMidnight(page);
  await page.clock.fastForward("01:00");
  await expect(button(page, PLAY)).toBeVisible();

  await page.goto(other.url());
  await expect(page.locator(".share pre")).toHaveText(shared);
  await expect(page.locator(".ending")).toContainText("Streak: 1 day");
});

test("a lost daily says when its answer shows, and then shows it", async ({ page }) => {
  await enterAccount(page);
  await page.clock.install();
  await page.goto("/");
  await button(page, PLAY).click();
  await giveUp(page);
  await expect(page.locator(".ending")).toContainText(/The answer shows here from \d+ \w+/);

  // The day has not ended on the server, and any other reply would set the page's clock back.
  await page.route("**/v2/**", () => {});
  await page.route(/\/v2\/matches\/\d+$/, async (route) => {
    const match = await (await route.fetch({ headers: {} })).json();
    match.view.number = 4242;
    match.dailyResult.answerAt = null;
    await route.fulfill({ json: match });
  });
  await page.clock.fastForward("25:00:00");
  await expect(page.locator(".felt")).toContainText(/4,?242/);
  await expect(page.getByText("The answer shows")).toBeHidden();
});
