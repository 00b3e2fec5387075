import { expect, type Route } from "@playwright/test";
import {
  button,
  forgive,
  guessNumber,
  heading,
  holdMoves,
  link,
  play,
  secondTap,
  setHidden,
  settled,
  test,
} from "./support";

const MATCH = /\/v2\/matches\/\d+$/;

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
  const held = new Promise<Route>((resolve) => page.route(MATCH, resolve, { times: 1 }));
  await page.clock.fastForward(5000);
  await setHidden(page, false);
  const read = await held;
  await guessNumber(page, 1);

  await read.fulfill({ response: stale });
  await (await read.request().response())?.finished();
  await page.clock.runFor(1000);
  await expect(page.getByText("1 guess", { exact: true })).toBeVisible();
});

test("a move made offline stays in sight through Back and a reload, and counts once", async ({
  page,
  errors,
}) => {
  await page.goto("/play/number");
  await page.getByLabel("Highest number").fill("1000000");
  await button(page, "Start").click();
  await settled(page);
  await page.route("**/moves", (route) => route.abort());
  for (const leave of [
    () =>
      link(page, "Games")
        .click()
        .then(() => page.goBack()),
    () => page.reload(),
  ]) {
    await page.getByRole("spinbutton").fill("1");
    await page.keyboard.press("Enter");
    await leave();
    await expect(page.getByRole("listitem").filter({ hasText: "1 Sending…" })).toHaveCount(1);
    await expect(page.getByRole("alert")).toContainText("Your move is kept");
  }
  await page.unroute("**/moves");
  await settled(page);
  await expect(page.locator(".history li")).toHaveText([/^1 ↑ higher$/]);
  await expect(page.getByRole("alert")).toBeHidden();
  forgive(errors, /ERR_FAILED/);
});

test("a move that hangs says so, and is tried again early", async ({ page }) => {
  await page.clock.install();
  await play(page, "Card duel");
  const { tries, release } = await holdMoves(page);
  await page.locator(".offer button").first().click();
  await expect(page.getByRole("status")).toHaveText("Sending…");
  await page.clock.runFor(4000);
  await expect.poll(() => tries.length).toBeGreaterThan(1);
  release();
  await settled(page);
  await expect(page.locator(".hand").last().getByRole("img")).toHaveCount(1);
});

test("giving up asks first, and a second tap does not answer", async ({ page }) => {
  await play(page, "Guess the number");
  await button(page, "Give up").click();
  await secondTap(button(page, "Yes, give up"));
  await button(page, "Cancel").click();
  await expect(button(page, "Give up")).toBeFocused();
  await page.reload();
  await expect(page.getByText("100 numbers left")).toBeVisible();
});

test("a board is cleaned up when its page is left, and hears no more keys", async ({ page }) => {
  await play(page, "Mastermind");
  const usesKey = () =>
    page.evaluate(() => {
      const event = new KeyboardEvent("keydown", { key: "r", bubbles: true, cancelable: true });
      return !document.body.dispatchEvent(event);
    });
  expect(await usesKey()).toBe(true);
  await link(page, "Rules").click();
  await expect(heading(page, "Rules")).toBeVisible();
  expect(await usesKey()).toBe(false);
});
