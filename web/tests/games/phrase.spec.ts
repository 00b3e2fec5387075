import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import {
  button,
  enterAccount,
  expectAccessible,
  forgive,
  giveUp,
  heading,
  isOver,
  link,
  makePack,
  play,
  SERVER_ERROR,
  SMALL_PHONE,
  secondTap,
  settled,
  test,
  WHOLLY,
} from "../support";
import { cutOff } from "./support";

async function practise(page: Page, pack: string) {
  await page.goto(`/game?pack=${pack}`);
  await button(page, "Start the clock").click();
  await settled(page);
}

async function type(page: Page, text: string) {
  await page.getByRole("textbox").fill(text);
  await page.keyboard.press("Enter");
  await settled(page);
}

const PACK = new URL("../../../layers/core/parlour/packs/bundled/standard.txt", import.meta.url);

test("a guest practises any pack on a clock of their own, and the options are kept", async ({
  page,
}) => {
  await page.goto("/game");
  await page.getByLabel("Pack", { exact: true }).selectOption("palabras");
  await page.getByLabel("Seconds on the clock").fill("3000");
  await button(page, "Start the clock").click();
  await expect(page.getByText("Pack: palabras")).toBeVisible();
  await expect(page.getByRole("timer")).toHaveText(/^(50|4\d):\d\d$/);
  await expect(page.locator(".clue")).toHaveText(/Hint \S+/);
  await expect(page.locator(".keyboard span").first()).toHaveAttribute("lang", "es");
  await expect(button(page, /^Ñ, /)).toBeVisible();

  await giveUp(page);
  await link(page, "Change options").click();
  await expect(page.getByLabel("Pack", { exact: true })).toHaveValue("palabras");
  await expect(page.getByLabel("Seconds on the clock")).toHaveValue("3000");
});

test("practice goes on beside the one staked match", async ({ page }) => {
  await enterAccount(page);
  await practise(page, "words");
  await page.goto("/game");
  await page.getByLabel("Pack", { exact: true }).selectOption("standard");
  await expect(page.getByText("running out of time costs 20")).toBeVisible();
  await expect(page.getByLabel("Seconds on the clock")).toBeHidden();
  await button(page, "Start the clock").click();
  await expect(page.locator(".stakes .coins .unseen")).toHaveText("100 coins");
  await expect(page.locator(".keyboard")).toBeFocused();

  await page.goto("/game?pack=standard");
  await page.getByLabel("Practice").check();
  await button(page, "Start the clock").click();
  await expect(page.getByText("Practice: no coins are spent")).toBeVisible();
  await page.goto("/game");
  await expect(page.locator(".stakes .coins .unseen")).toHaveText("100 coins");
});

test("the daily phrase is not called a demo", async ({ page }) => {
  await enterAccount(page);
  await page.goto("/");
  await button(page, "Play today’s Guess the phrase").click();
  await expect(page.getByText("Daily puzzle: no coins are spent")).toBeVisible();
});

test("a typed letter buys the key that it means in the pack's language", async ({ page }) => {
  await enterAccount(page);
  const cases = [
    [
      "en",
      "Łódź crème",
      { l: "L is in the phrase.", ñ: "There is no N.", è: "E is in the phrase." },
    ],
    ["es", "año", { n: "There is no N.", "n\u0303": "Ñ is in the phrase." }],
    ["de", "Fuß", { ß: "S is in the phrase." }],
    ["tr", "kış", { i: "There is no İ.", ı: "You have used your one vowel." }],
    ["ru", "ёжик", { ё: "Е is in the phrase.", q: "q is not in the Russian alphabet." }],
  ] as const;
  for (const [language, text, replies] of cases) {
    await practise(page, await makePack(page, [{ text }], language));
    for (const [letter, reply] of Object.entries(replies)) {
      await type(page, letter);
      await expect(page.getByRole("status")).toHaveText(reply);
    }
    await type(page, text);
    await expect(heading(page, "You won")).toBeVisible();
  }
});

test("a match begun under the first rules still plays", async ({ page }) => {
  await page.route("**/v2/matches", async (route) => {
    const json = await (await route.fetch()).json();
    const { hint, language, vowels, hits, ...view } = json.view;
    json.view = { ...view, mask: "Ł___ ____", tried: ["L", "E"] };
    json.config = { pack: "demo" };
    json.version += 1; // So that no later read replaces it.
    await route.fulfill({ status: 201, json });
  });
  await play(page, "Guess the phrase");
  await expect(button(page, "L, hit")).toBeVisible();
  // The game's style wins over the shared one, which dims a disabled button.
  await expect(button(page, "L, hit")).toHaveCSS("opacity", "1");
  await expect(button(page, "E, miss")).toBeVisible();
  await expect(button(page, "A, 10 coins")).toBeDisabled();
});

test("a refused key says why, and a second tap buys nothing", async ({ page }) => {
  await play(page, "Guess the phrase");
  await secondTap(button(page, "E, 10 coins"));
  await button(page, "A, 10 coins").click();
  await settled(page);
  await button(page, "E, 10 coins").click({ force: true });
  await expect(page.getByRole("status")).toHaveText("You have used your one vowel.");
});

test("any phrase fits a small phone, from the clock to the guess box", async ({ page }) => {
  await enterAccount(page);
  await page.setViewportSize(SMALL_PHONE);
  const hint = "Wskazówka bywa długa i szeroka. ".repeat(7).slice(0, 200);
  const line = "Chrząszcz brzmiący w Szczebrzeszynie ".repeat(3).slice(0, 100);
  for (const text of ["żal", line, "w".repeat(100)]) {
    await practise(page, await makePack(page, [{ text, hint }], "pl"));
    await expect(page.locator(".keyboard button")).toHaveCount(35);
    await expect(page.getByRole("textbox")).toBeInViewport(WHOLLY);
    await expect(page.getByRole("timer")).toBeInViewport(WHOLLY);
    await expectAccessible(page);
  }
});

test("a long word shrinks no tiles but its own, and an emoji stays whole", async ({ page }) => {
  await enterAccount(page);
  await page.setViewportSize(SMALL_PHONE);
  await practise(page, await makePack(page, [{ text: "an incomprehensibility 👩‍👩‍👧" }]));
  const width = async (n: number) => (await page.locator(".tile").nth(n).boundingBox())?.width;
  expect(await width(0)).toBeGreaterThan(26);
  expect(await width(2)).toBeLessThan(20);
  await expect(page.locator(".stop")).toHaveText(["👩‍👩‍👧"]);
});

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
  await expect(page.locator(".stakes .coins .unseen")).toHaveText(`${left} coins`);

  const box = page.getByRole("textbox");
  await box.fill("not this one");
  // A second `down` is a repeat, as when the key is held.
  await page.keyboard.down("Enter");
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await settled(page);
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

test("a demo for want of coins says why", async ({ page }) => {
  await enterAccount(page);
  await page.route(/\/v2\/(sessions\/current|matches)$/, async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace(/"coins": ?100/, '"coins":0');
    await route.fulfill({ response, body });
  });
  await page.setViewportSize(SMALL_PHONE);
  await play(page, "Guess the phrase");
  await expect(page.getByText("You have no coins. A daily win pays 10.")).toBeVisible();
  expect(await cutOff(page)).toEqual([]);
});

test("a guess that meets a 500 is sent again, and is not called wrong meanwhile", async ({
  page,
  errors,
}) => {
  await play(page, "Guess the phrase");
  await page.route("**/moves", (route) => route.fulfill(SERVER_ERROR));
  await page.getByRole("textbox").fill("not this one");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("Your move is kept");
  await expect(page.getByRole("status")).toHaveText("Sending…");
  await page.unroute("**/moves");
  await expect(page.getByRole("status")).toHaveText("Not that. 1 wrong guess.");
  forgive(errors, /500/);
});

test("the rules, the form and the board state the server's stakes, up to the balance", async ({
  page,
}) => {
  await enterAccount(page);
  const games = await (await page.request.get("/v2/games")).json();
  const json = { ...games, phraseStakes: { reward: 7, timeoutPenalty: 300 } };
  await page.route("**/v2/games", (route) => route.fulfill({ json }));
  const main = page.locator("main");
  await page.goto("/rules");
  await expect(main).toContainText(/pays 7 coins.*time costs 300 coins/);
  await page.goto("/game");
  await expect(main).toContainText("pays 7 coins, and running out of time costs 100 coins.");
  await button(page, "Start the clock").click();
  await expect(page.locator(".stakes")).toContainText("time costs 100 coins.");
});
