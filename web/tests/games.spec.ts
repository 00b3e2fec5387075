import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import {
  button,
  enterAccount,
  expectAccessible,
  findNumber,
  giveUp,
  heading,
  isOver,
  link,
  PHONE,
  play,
  settled,
  test,
} from "./support";

const PACK = new URL("../../layers/core/parlour/packs/bundled/standard.txt", import.meta.url);

test("a visitor plays the phrase demo, gives up and sees the phrase", async ({ page }) => {
  const writes: string[] = [];
  page.on("request", (request) => request.method() !== "GET" && writes.push(request.url()));
  await page.goto("/game");
  await expect(page.getByText("This is the demo")).toBeVisible();
  await expectAccessible(page);
  expect(writes).toEqual([]);

  await button(page, "Start the clock").click();
  await button(page, "E, 10 coins").click();
  await expect(button(page, /^E, (hit|miss)$/)).toBeDisabled();
  await expect(button(page, "A, 10 coins")).toBeDisabled();
  await expectAccessible(page);

  await link(page, "Games").click();
  await button(page, "Play Guess the phrase").click();
  await expect(button(page, /^E, (hit|miss)$/)).toBeVisible();

  await giveUp(page);
  await expect(heading(page, "You gave up")).toBeFocused();
  await expect(page.locator(".answer")).toHaveText(/\w+ \w+/);
  await expect(page.locator(".tile.blank")).toHaveCount(0);
});

test("an account buys a letter, solves the phrase and is paid", async ({ page }) => {
  await enterAccount(page);
  await play(page, "Guess the phrase");
  await page.keyboard.press("t");
  await button(page, "Buy T").click();
  await settled(page);
  const left = (await button(page, "T, hit").isVisible()) ? 95 : 90;
  await expect(page.getByText(`Balance ${left} coins`)).toBeVisible();

  const box = page.getByRole("textbox");
  await box.fill("not this one");
  await box.press("Enter");
  await expect(page.getByRole("status")).toContainText("1 wrong guess");

  const shape = await page
    .locator(".word")
    .evaluateAll((words) => words.map((word) => word.children.length).join());
  for (const phrase of readFileSync(PACK, "utf8").split("\n")) {
    if (
      phrase
        .split(" ")
        .map((word) => word.length)
        .join() !== shape ||
      (await isOver(page))
    )
      continue;
    await box.fill(phrase);
    await box.press("Enter");
    await settled(page);
  }
  await expect(heading(page, "You won")).toBeVisible();
  await expect(page.getByRole("banner")).toContainText(`${left + 100} coins`);
  await expectAccessible(page);

  await page.goto("/account");
  await expect(page.getByRole("row", { name: "Solved a phrase" })).toContainText(
    `+100${left + 100}`,
  );
  await expectAccessible(page);
});

test("the number is found by halving, and reviewed", async ({ page }) => {
  await play(page, "Guess the number");
  await expectAccessible(page);
  await findNumber(page);
  await expect(heading(page, "You won")).toBeVisible();
  await expect(page.getByRole("row").nth(1)).toHaveText(/^5050\d+ to \d+$/);
  await expectAccessible(page);
  await button(page, "Play again").click();
  await expect(page.getByText("100 numbers left")).toBeVisible();
});

function marks(guess: string, code: string) {
  const tally = (row: string, colour: string) => row.split(colour).length - 1;
  const exact = [...guess].filter((peg, place) => peg === code[place]).length;
  const shared = [..."RGBY"].reduce((n, c) => n + Math.min(tally(guess, c), tally(code, c)), 0);
  return `${exact} exact, ${shared - exact} near`;
}

test("Mastermind is cracked from the keyboard, and reviewed", async ({ page }) => {
  await play(page, "Mastermind");
  let codes = [""];
  for (let peg = 0; peg < 6; peg++) codes = codes.flatMap((c) => [..."RGBY"].map((p) => c + p));
  while (!(await isOver(page))) {
    const guess = codes[Math.floor(codes.length * 0.37)] ?? "";
    await page.keyboard.type("y");
    await page.keyboard.press("Backspace");
    await page.keyboard.type(`${guess.toLowerCase()}\n`);
    await settled(page);
    const said = await page.locator(".guesses .marks").last().getAttribute("aria-label");
    codes = codes.filter((code) => marks(guess, code) === said);
  }
  await expect(heading(page, "You won")).toBeVisible();
  await expect(page.getByRole("figure").getByRole("img")).toHaveAccessibleName(/^4096, .*1$/);
  await expectAccessible(page);
});

async function invite(page: Page, friend: Page, name = "grace") {
  await button(page, "Get an invitation link").click();
  await friend.goto(await page.getByLabel("Invitation link").inputValue());
  await friend.getByLabel("Your name").fill(name);
}

test("two friends play Mastermind by invitation link", async ({ page, friend }) => {
  await page.goto("/play/mastermind");
  await page.getByLabel("With friends").check();
  await page.getByLabel("Colours").fill("2");
  await page.getByLabel("Pegs").fill("1");
  await expectAccessible(page);
  await invite(page, friend);
  await expectAccessible(friend);
  await button(friend, "Join the match").tap();

  await button(page, "Red").click();
  await button(page, "Guess").click();
  await expect(page.getByRole("status")).toContainText("Waiting for the others");
  await expect(page.getByText("grace (guest) thinking")).toBeVisible();
  await button(friend, "Green").tap();
  await expectAccessible(friend);
  await button(friend, "Guess").tap();

  await expect(page.locator(".secret")).toBeVisible();
  const red = (await page.locator(".secret .peg").innerText()) === "R";
  await expect(heading(red ? page : friend, "You won")).toBeVisible();
  await expect(heading(red ? friend : page, "You lost")).toBeVisible();
});

test("a friend with a long name takes a seat and leaves it again", async ({ page, friend }) => {
  await page.setViewportSize(PHONE);
  await page.goto("/play/mastermind");
  await page.getByLabel("With friends").check();
  await page.getByLabel("Players").fill("3");
  await invite(page, friend, "W".repeat(32));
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

test("a card duel with the bot is played to its end", async ({ page }) => {
  await play(page, "Card duel");
  await expectAccessible(page);
  while (!(await isOver(page))) {
    await page.locator(".offer button").last().click();
    await settled(page);
  }
  await expect(heading(page, /You won|You lost|A draw/)).toBeVisible();
  await expect(page.locator(".hand").last().getByRole("img")).not.toHaveCount(0);
});

test("two friends duel with every card face up, and the first to move wins", async ({
  page,
  friend,
}) => {
  await page.goto("/play/cards");
  await page.getByLabel("A friend").check();
  await page.getByLabel("Cards face up").fill("52");
  await expectAccessible(page);
  await invite(page, friend);
  await button(friend, "Join the match").tap();

  await expect(page.getByRole("status")).toHaveText(/Your turn|Waiting for grace/);
  const starts = await page.getByText("Your turn").isVisible();
  const [first, second] = starts ? [page, friend] : [friend, page];
  for (const rank of [2, 5, 9]) {
    // The focus stays with its card when the other player's pick moves the rest along.
    await button(second, `${rank} of clubs`).focus();
    await button(first, `${rank} of hearts`).click();
    await expect(second.getByRole("status")).toContainText(`took the ${rank} of hearts`);
    await expect(button(second, `${rank} of clubs`)).toBeFocused();
    await second.keyboard.press("Enter");
  }
  await button(first, "King of hearts").click();
  await expect(heading(first, "You won")).toBeVisible();
  await expect(heading(second, "You lost")).toBeVisible();
  await expectAccessible(friend);
});
