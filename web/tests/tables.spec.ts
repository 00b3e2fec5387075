/** The small things at each game's table. */
import { expect } from "@playwright/test";
import {
  button,
  giveUp,
  guessNumber,
  heading,
  link,
  play,
  SMALL_PHONE,
  secondTap,
  settled,
  test,
  WHOLLY,
} from "./support";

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

test("a number that is ruled out costs no guess", async ({ page }) => {
  await page.goto("/play/number");
  await page.getByLabel("Highest number").fill("1000000");
  await button(page, "Start").click();
  await settled(page);
  await guessNumber(page, 1);
  await guessNumber(page, 1);
  await expect(page.getByRole("alert")).toHaveText(/^1 is already ruled out/);
  await expect(page.getByText("1 guess", { exact: true })).toBeVisible();
  await giveUp(page);
  await expect(page.getByRole("row").nth(1)).toContainText("2 to 1,000,000999,999");
});

test("a double tap takes one card", async ({ page }) => {
  await play(page, "Card duel");
  await page.locator(".offer button").first().click();
  await settled(page);
  await secondTap(page.locator(".offer button").first());
  await settled(page);
  await expect(page.locator(".hand").last().getByRole("img")).toHaveCount(1);
});

test("in Mastermind, Enter guesses a typed row though Undo had the focus", async ({ page }) => {
  await play(page, "Mastermind");
  await page.keyboard.type("rg");
  await button(page, "Undo").click();
  await page.keyboard.type("rrrrr\n");
  await expect(page.locator(".guesses .pegs")).toHaveText("RRRRRR");
});

test("Mastermind's clock and buttons stay on a small screen", async ({ page }) => {
  await page.setViewportSize(SMALL_PHONE);
  await page.goto("/play/mastermind");
  await page.getByLabel("Against a bot").check();
  await page.getByLabel("Colours").fill("8");
  await page.getByLabel("Pegs").fill("12");
  await button(page, "Start").click();
  for (let round = 0; round < 4; round++) {
    await settled(page);
    await expect(button(page, "Guess")).toBeInViewport(WHOLLY);
    await expect(page.getByRole("timer")).toBeInViewport(WHOLLY);
    await page.keyboard.type(`${"r".repeat(12)}\n`);
  }
});

test("a Mastermind player who is out has nothing to press, and is not given another's ending", async ({
  page,
  friend,
}) => {
  await page.goto("/play/mastermind");
  await page.getByLabel("With friends").check();
  await button(page, "Get an invitation link").click();
  await friend.goto(await page.getByLabel("Invitation link").inputValue());
  await button(friend, "Join the match").tap();
  await giveUp(page);
  await expect(page.getByRole("status")).toHaveText("You are out. The others play on.");
  await expect(page.getByRole("main").getByRole("button")).toHaveCount(0);
  await giveUp(friend);
  await expect(heading(page, "You gave up")).toBeVisible();
});
