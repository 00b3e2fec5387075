import { expect } from "@playwright/test";
import {
  button,
  forgive,
  guessNumber,
  link,
  loseReply,
  play,
  setHidden,
  settled,
  test,
} from "./support";

const MATCH = /\/v2\/matches\/\d+$/;

test("a move outlives a lost reply and a 503, and is played once", async ({ page, errors }) => {
  await play(page, "Minesweeper");
  const keys: (string | undefined)[] = [];
  await page.route("**/moves", async (route) => {
    keys.push(route.request().headers()["idempotency-key"]);
    if (keys.length === 1) return route.fetch().then(() => route.abort());
    if (keys.length === 2) return route.fulfill({ status: 503, json: { code: "busy" } });
    await expect(page.getByRole("alert")).toContainText("Your move is kept");
    return route.continue();
  });
  // Played twice, a flag would undo itself.
  await button(page, "covered, row 1, column 1").click({ button: "right" });
  await settled(page);
  await expect(button(page, "flag, row 1, column 1")).toBeVisible();
  await expect(page.getByRole("alert")).toBeHidden();
  expect(keys).toEqual([expect.any(String), keys[0], keys[0]]);
  forgive(errors, /ERR_FAILED|503/);
});

test("a start whose reply is lost makes one match", async ({ page, errors }) => {
  await loseReply(page, "**/v2/matches", 1);
  await play(page, "Guess the number");
  await link(page, "My matches").click();
  await expect(link(page, /Resume/)).toHaveCount(1);
  forgive(errors, /ERR_FAILED/);
});

test("a reload resumes the match, and a wrong clock does not move its deadline", async ({
  page,
}) => {
  await page.clock.setSystemTime(new Date("2001-01-01"));
  await play(page, "Guess the phrase");
  await button(page, "T, 5 coins").click();
  await settled(page);
  await page.reload();
  await expect(button(page, /^T, (hit|miss)$/)).toBeVisible();
  await expect(page.getByRole("timer")).toHaveText(/^[345]:\d\d$/);

  await page.goto("/rules");
  await page.goto("/game");
  await expect(button(page, /^T, (hit|miss)$/)).toBeVisible();
});

test("a slow read does not undo a move that overtook it", async ({ page }) => {
  await page.clock.install();
  await page.goto("/play/number");
  await page.getByLabel("Highest number").fill("1000000");
  await button(page, "Start").click();
  await settled(page);
  const stale = await page.request.get(page.url().replace("/match/", "/v2/matches/"));
  await guessNumber(page, 1);

  await page.route(MATCH, (route) => route.fulfill({ response: stale }));
  await page.clock.fastForward(5000);
  const read = page.waitForEvent("requestfinished", (request) => MATCH.test(request.url()));
  await setHidden(page, false);
  await read;
  await page.clock.runFor(1000);
  await expect(page.getByText("1 guess", { exact: true })).toBeVisible();
});

test("a session that has ended is explained, and play goes on", async ({ page, errors }) => {
  await play(page, "Guess the number");
  await link(page, "Games").click();
  await link(page, /Resume/).waitFor();
  await page.context().clearCookies();
  await button(page, "Play Mastermind").click();
  await expect(page.getByRole("alert")).toContainText("You were signed out");
  await button(page, "Play Mastermind").click();
  await expect(page.getByText("Round 1 of 10")).toBeVisible();
  forgive(errors, /401/);
});
