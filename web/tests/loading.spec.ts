/** The match's page and the boards come after the first load, and before any clock starts. */
import { expect, type Page } from "@playwright/test";
import { readCatalogue } from "./languages/catalogues";
import {
  button,
  enterAccount,
  forgive,
  heading,
  link,
  SERVER_ERROR,
  settled,
  test,
} from "./support";

const BOARDS = "**/assets/Board-*.js";

/** Holds the boards back. `asked` resolves when the page wants them, and `release` lets them go. */
async function holdBoards(page: Page) {
  let release = () => {};
  const gate = new Promise<void>((open) => {
    release = open;
  });
  await page.route(BOARDS, (route) => gate.then(() => route.continue()));
  return { asked: page.waitForRequest(BOARDS), release };
}

const matchesOf = async (page: Page) =>
  (await (await page.request.get("/v2/matches")).json()).items;

test("a slow script holds back a start and a join, and costs no time", async ({ page, friend }) => {
  await page.request.post("/v2/guests", { data: {} });
  const mine = await holdBoards(page);
  await page.goto("/");
  await button(page, "Play Guess the phrase").click();
  await mine.asked;
  expect(await matchesOf(page)).toEqual([]);
  mine.release();
  await expect(page.getByRole("timer")).toBeVisible();

  const lobby = await page.request.post("/v2/matches", { data: { game: "cards" } });
  await friend.request.post("/v2/guests", { data: {} });
  const theirs = await holdBoards(friend);
  await friend.goto(`/join/${(await lobby.json()).joinCode}`);
  await button(friend, "Join the match").click();
  await theirs.asked;
  expect(await matchesOf(friend)).toEqual([]);
  // From here on, the match must need no other script.
  const late: string[] = [];
  await friend.route("**/v2/**", async (route) => {
    if (route.request().method() === "POST") friend.on("request", (next) => late.push(next.url()));
    await route.continue();
  });
  theirs.release();
  await expect(friend.locator(".offer")).toBeVisible();
  expect(late.filter((url) => url.endsWith(".js"))).toEqual([]);
});

test("a script that does not come starts no match", async ({ page, errors }) => {
  await page.request.post("/v2/guests", { data: {} });
  await page.route(BOARDS, (route) => route.abort());
  await page.goto("/");
  await button(page, "Play Card duel").click();
  await expect(page.getByRole("alert")).toContainText("could not be loaded. Reload");
  expect(await matchesOf(page)).toEqual([]);

  // A press with no network needs no reload.
  await page.unroute(BOARDS);
  await page.reload();
  await expect(heading(page, "Card duel")).toBeVisible();
  await page.context().setOffline(true);
  await button(page, "Play Card duel").click();
  await expect(page.getByRole("alert")).toBeVisible();
  await page.context().setOffline(false);
  await button(page, "Play Card duel").click();
  await settled(page);
  forgive(errors, /ERR_FAILED|DISCONNECTED/);
});

test("a page that lists an open match fetches its script at once", async ({ page }) => {
  await page.request.post("/v2/guests", { data: {} });
  await page.request.post("/v2/matches", { data: { game: "cards" } });
  const asked = page.waitForRequest(BOARDS);
  await page.goto("/");
  await asked;
  await link(page, /^Card duel.*Resume$/).click();
  await expect(heading(page, "Waiting for players")).toBeVisible();
});

test("the home page needs only the first part of the catalogue", async ({ page, errors }) => {
  // A message that is missing shows as its id. No other script comes, and so no other words.
  const ids = Object.keys(await readCatalogue("en"));
  async function expectWords(shown: string) {
    await page.locator(shown).first().waitFor();
    const html = await page.locator("#root").innerHTML();
    expect(ids.filter((id) => html.includes(id))).toEqual([]);
  }
  let catalogues = 0;
  await page.route("**/assets/en-*.js", (route) =>
    catalogues++ ? route.abort() : route.continue(),
  );
  await page.goto("/");
  await expectWords(".dailies li");
  await page.route("**/v2/guests", (route) => route.fulfill(SERVER_ERROR));
  await button(page, "Play Quiz").click();
  await expectWords(".problem");

  await enterAccount(page);
  for (const data of [{ game: "cards" }, { game: "number", daily: true }]) {
    await page.request.post("/v2/matches", { data });
  }
  catalogues = 0;
  await page.reload();
  await expectWords(".open-matches");
  await expectWords(".dailies a");
  forgive(errors, /500|ERR_FAILED/);
});
