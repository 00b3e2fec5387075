import { expect } from "@playwright/test";
import {
  button,
  enterAccount,
  expectAccessible,
  findNumber,
  link,
  play,
  signUp,
  test,
} from "./support";

test("a daily win pays, starts a streak, can be shared and is ranked", async ({ page }) => {
  const name = await signUp(page);
  await button(page, "Play today’s Guess the number").click();
  await findNumber(page);
  await expect(page.getByText("Streak: 1 day")).toBeVisible();
  await expect(page.getByText(/Parlour · Guess the number · .*\s+solved in \d/)).toBeVisible();
  await expect(page.getByRole("banner")).toContainText("110 coins");

  await link(page, "More puzzles").click();
  await expect(link(page, "You won")).toBeVisible();
  await expectAccessible(page);

  await link(page, "Leaderboards").click();
  await page.getByLabel("Today’s puzzles").click();
  await expect(page.getByLabel("Today’s puzzles")).toBeChecked();
  await page.getByLabel("Guess the number").click();
  await expect(page.getByRole("row", { name })).toContainText(/\d guess/);
  await expect(page.getByRole("rowheader", { name })).toHaveText(`${name} You`);
  await expectAccessible(page);

  await link(page, "Rules").click();
  await page.goBack();
  await expect(page.getByLabel("Today’s puzzles")).toBeChecked();
  await expect(page.getByLabel("Guess the number")).toBeChecked();
});

test("a guest is told why a win is not ranked", async ({ page }) => {
  await play(page, "Guess the number");
  await findNumber(page);
  await expect(page.locator(".ending")).toContainText("It is not ranked: that takes an account.");

  await enterAccount(page);
  await page.reload();
  await expect(page.locator(".ending")).toContainText("It is not ranked: you won it as a guest.");
});

test("only a player's best win is said to count for the leaderboard", async ({ page }) => {
  await enterAccount(page);
  const urls = [];
  for (const _ of ["first", "second"]) {
    await play(page, "Guess the number");
    await findNumber(page);
    urls.push(page.url());
  }
  const claims = [];
  for (const url of urls) {
    await page.goto(url);
    claims.push((await page.locator(".ending").innerText()).match(/It (counts|is not)/)?.[0]);
  }
  expect(claims.sort()).toEqual(["It counts", undefined]);
});

test("the day is the server's, and a board's choice outlasts a change of period", async ({
  page,
}) => {
  await page.clock.setSystemTime(new Date("2001-01-01"));
  await page.goto("/leaderboards?board=minesweeper-expert");
  await expect(page.getByText("daily puzzles aside")).toBeVisible();
  const asked = page.waitForRequest(/leaderboards\/minesweeper\?day=/);
  await page.getByLabel("Today’s puzzles").click();
  expect((await asked).url()).not.toContain("2001");
  await page.getByLabel("All time").click();
  await expect(page.getByLabel("Minesweeper, expert")).toBeChecked();
});

test("today's leaderboard turns over at midnight", async ({ page }) => {
  const nextDay = () =>
    page.waitForResponse(/day=/).then((reply) => new URL(reply.url()).searchParams.get("day"));
  await page.clock.install();
  const [today] = await Promise.all([nextDay(), page.goto("/leaderboards?period=today")]);
  await expect(page.locator("main")).toContainText(/Nobody is on this board|Rank/);
  const [tomorrow] = await Promise.all([nextDay(), page.clock.fastForward("24:00:00")]);
  expect(Date.parse(`${tomorrow}`)).toBeGreaterThan(Date.parse(`${today}`));
});
