import { expect, type Page } from "@playwright/test";
import { openMatch } from "../games/support";
import { button, forgive, heading, isOver, link, settled } from "../support";
import { look, say, test } from "./tour";

// The names of the server's packs.
const PACKS = /\b(demo|standard|words|parole|palabras|mots|woerter)\b/;

const enter = (page: Page) => page.request.post("/v2/guests", { data: {} });
const press = (page: Page, words: string) => button(page, say(words)).click();
const resign = (page: Page, id?: string) =>
  page.request.post(`/v2/matches/${id}/resign`, { data: {} });

async function giveUp(page: Page) {
  await press(page, "Give up");
  await press(page, "Yes, give up");
  await page.locator(".ending").waitFor();
}

async function type(page: Page, text: string) {
  await page.locator(".entry input").fill(text);
  await page.keyboard.press("Enter");
  await settled(page);
}

/** Follows a link with no reload, which is much quicker. */
const go = (page: Page, path: string) => page.locator(`a[href="${path}"]`).first().click();

test("the home page, the rules and every form", async ({ page }) => {
  await page.goto("/");
  await page.locator(".dailies li").first().waitFor();
  await look(page, "home");
  await go(page, "/rules");
  await page.locator(".rules").first().waitFor();
  await look(page, "rules");
  for (const game of ["phrase", "mastermind", "cards", "number", "minesweeper", "quiz"]) {
    await go(page, game === "phrase" ? "/game" : `/play/${game}`);
    await page.locator("form [type=submit]").waitFor();
    await look(page, `form-${game}`, PACKS);
    for (const [at, choice] of (
      await page.locator(".choice").first().getByRole("radio").all()
    ).entries()) {
      await choice.check();
      await look(page, `form-${game}-${at}`, PACKS);
    }
    await page.goBack();
  }
});

test("the number and Minesweeper, to their reviews", async ({ page }) => {
  await enter(page);
  await openMatch(page, { game: "number", config: { max: 1_000_000 } });
  await look(page, "number-new");
  for (const guess of ["1000000", "1000000"]) await type(page, guess);
  await expect(page.getByRole("alert")).toBeVisible();
  await look(page, "number-ruled-out");
  await type(page, "1");
  await press(page, "Give up");
  await look(page, "give-up");
  await press(page, "Yes, give up");
  await page.locator("table.list").waitFor();
  await look(page, "number-review");

  await openMatch(page, { game: "minesweeper", config: { rows: 16, cols: 30, mines: 99 } });
  await look(page, "minesweeper");
  while (!(await isOver(page))) {
    await page.locator('[data-cell="H"]').first().dispatchEvent("click");
    await settled(page);
  }
  await page.locator(".figures").waitFor();
  await look(page, "minesweeper-review");
});

test("the phrase and the quiz", async ({ page }) => {
  await enter(page);
  await openMatch(page, { game: "phrase", config: { pack: "words", practice: true } });
  await look(page, "phrase");
  for (const [at, text] of ["a", "ωω"].entries()) {
    await type(page, text);
    await look(page, `phrase-tried-${at}`);
  }
  for (const [at, letter] of ["a", "e", "ω"].entries()) {
    await page.locator(".entry input").fill(letter);
    await look(page, `phrase-refused-${at}`);
  }
  await giveUp(page);
  await look(page, "phrase-over");

  await openMatch(page, { game: "quiz", config: { questions: 2, seconds: 600 } });
  await page.locator(".options button").first().click();
  await page.locator(".verdict small").waitFor();
  await look(page, "quiz");
  await page.locator(".options button").first().click();
  await page.locator(".quiz-review").waitFor();
  await look(page, "quiz-review");
  await openMatch(page, { game: "quiz", config: { mode: "typed", seconds: 600 } });
  await look(page, "quiz-typed");
});

test("an invitation, Mastermind for two, and a rematch", async ({ page, friend, errors }) => {
  await enter(page);
  const config = { players: 2, codeLength: 8, colors: [..."RGBYOPWK"] };
  const { id, joinCode } = await openMatch(page, { game: "mastermind", config });
  const code = new RegExp(joinCode);
  await look(page, "lobby", code);
  await friend.goto(`/join/${joinCode}`);
  await friend.locator("[name=name]").fill("Αλέξανδρος Παπαδόπουλος");
  await look(friend, "invited", code);
  await press(friend, "Join the match");
  for (const player of [page, friend]) {
    await player.locator(".palette").waitFor();
    for (const peg of await player.locator(".palette button").all()) await peg.click();
    await press(player, "Guess");
    await settled(player);
    await look(player, player === page ? "mastermind-waiting" : "mastermind");
  }
  await resign(friend, id);
  await friend.reload();
  await settled(friend);
  await look(friend, "mastermind-out");
  await giveUp(page);
  await page.locator(".review").waitFor();
  await look(page, "mastermind-over");

  await press(friend, "Rematch");
  await button(page, say("Join the rematch")).waitFor();
  await look(page, "rematch-asked");
  await look(friend, "rematch-lobby");
  await go(friend, "/rules");
  await press(page, "Join the rematch");
  await friend.locator(".awaited.begun").waitFor();
  await look(friend, "called-back");
  await page.locator(".palette").waitFor();
  await resign(friend, page.url().split("/").pop());
  await giveUp(page);
  await button(friend, say("Close")).waitFor();
  await look(friend, "ended-elsewhere");

  await friend.goto("/join/222222");
  await press(friend, "Join the match");
  await heading(friend, say("This invitation is not open")).waitFor();
  await look(friend, "invitation-dead");
  await friend.goto("/match/1");
  await heading(friend, say("No such match")).waitFor();
  await look(friend, "no-match");
  forgive(errors, /404/);
});

test("a search, cards against a bot, and no network", async ({ page, errors }) => {
  await enter(page);
  await page.clock.install();
  // A config of its own, so that no other test's stranger is met.
  await openMatch(page, { game: "mastermind", config: { players: 7 }, public: true });
  await page.clock.fastForward(10_000);
  await button(page, say("Fill the seats with bots")).waitFor();
  await look(page, "search");
  await go(page, "/matches");
  await page.locator(".matches").waitFor();
  await look(page, "search-elsewhere");
  await press(page, "Stop looking");
  await page.locator(".awaited").waitFor({ state: "detached" });
  await openMatch(page, { game: "cards" });
  await press(page, "Leave");
  await page.locator(".ending").waitFor();
  await look(page, "called-off");

  await openMatch(page, { game: "cards", bots: 1, config: { turnSeconds: 600 } });
  await page.locator(".offer button").first().click();
  await settled(page);
  await look(page, "cards");
  await page.context().setOffline(true);
  await page.locator(".offer button").first().click();
  await page.getByRole("alert").waitFor();
  await look(page, "offline");
  await page.context().setOffline(false);
  await settled(page);
  await giveUp(page);
  await look(page, "cards-over");
  forgive(errors, /404|DISCONNECTED/);
});

test("an account's stakes, dailies and matches", async ({ page }) => {
  const username = `Z${Date.now()}`;
  await page.request.post("/v2/users", { data: { username, password: "correct horse" } });
  await page.goto("/matches");
  await link(page, say("No matches here. Start one.")).waitFor();
  await look(page, "matches-none");
  await page.goto("/game");
  await button(page, say("Start the clock")).waitFor();
  await look(page, "form-staked", PACKS);
  await press(page, "Start the clock");
  await type(page, "e");
  await look(page, "phrase-staked");
  await giveUp(page);
  await look(page, "phrase-coins-lost");

  await page.request.post("/v2/matches", { data: { game: "mastermind", daily: true } });
  await openMatch(page, { game: "minesweeper", daily: true });
  // A flag, as any covered cell may be a mine today.
  await page.locator('[data-cell="H"]').first().click({ button: "right" });
  await settled(page);
  await look(page, "daily");
  await giveUp(page);
  await look(page, "daily-lost");
  await go(page, "/");
  await page.locator(".dailies .share").waitFor();
  await look(page, "home-account");
  await go(page, "/matches");
  await page.getByRole("radio").first().waitFor();
  await look(page, "matches");
});

test("every kind of text to share", async ({ page }) => {
  await page.request.post("/v2/users", {
    data: { username: `Y${Date.now()}`, password: "correct horse" },
  });
  const told = [
    "solved in 4/10",
    "solved for 12 🟩⬜🟩",
    "cleared in 61.5 s 🟩🟩",
    "not solved ⬜",
  ];
  await page.route("**/v2/daily", async (route) => {
    const json = await (await route.fetch()).json();
    for (const [at, daily] of json.games.entries()) {
      Object.assign(daily, {
        streak: at,
        share: `Parlour ${daily.game} ${json.date}\n${told[at]}`,
      });
    }
    await route.fulfill({ json });
  });
  await page.goto("/");
  await expect(page.locator(".share pre")).toContainText([
    /4\/10/,
    /12.* 🟩⬜🟩$/,
    /61[.,]5.* 🟩🟩$/,
    / ⬜$/,
  ]);
  await look(page, "shares");
});
