import { expect } from "@playwright/test";
import { openMatch } from "../games/support";
import { withPackages } from "../packages/server";
import { button, forgive } from "../support";
import { look, say, test as tour } from "./tour";

const test = withPackages(tour);
const SCREEN = "**/v2/games/highest/screen*";

test("a packaged game's form, lobby, screens and ending", async ({ page, errors }) => {
  // What an author wrote is not ours to translate: any word of the games' listing, and these.
  const { items, packs } = await (await page.request.get("/v2/games")).json();
  const theirs = items.filter(({ name }: { name: string }) => ["echo", "highest"].includes(name));
  const listing = JSON.stringify([theirs, packs]).replace(/([a-z])([A-Z])/g, "$1 $2");
  const words =
    `${listing} said board words cat dog config moves made fell silent amounts`
      .toLowerCase()
      .match(/[a-z]+/g) ?? [];
  const either = [...new Set(words)].map(
    (word) => `[${word[0]}${word[0]?.toUpperCase()}]${word.slice(1)}`,
  );
  const authors = new RegExp(`\\b(${either.join("|")})\\b`);

  await page.request.post("/v2/guests", { data: { name: "Ζωή" } });
  for (const game of ["highest", "echo"]) {
    await page.goto(`/play/${game}`);
    await page.locator("form [type=submit]").waitFor();
    await look(page, `form-${game}`, authors);
  }
  await button(page, say("Start")).click();
  await page.locator(".plain").waitFor();
  await look(page, "plain", authors);
  await button(page, "Stop").click();
  await page.getByText("Moves made").waitFor();
  await look(page, "plain-review", authors);

  const body =
    "export function mount(element, live, page) { element.textContent = page.language; }";
  await page.route(SCREEN, (route) => route.fulfill({ body, contentType: "text/javascript" }));
  const { joinCode } = await openMatch(page, { game: "highest", config: { inTeams: true } });
  await look(page, "lobby-flexible", new RegExp(`${joinCode}|${authors.source}`));
  await openMatch(page, { game: "highest", bots: 5, config: { inTeams: true } });
  await expect(page.locator(".screen")).toHaveText(process.env.TOUR ?? "de");
  await look(page, "own-screen", new RegExp(`^de$|${authors.source}`));

  await page.route(SCREEN, (route) => route.abort());
  await openMatch(page, { game: "highest", bots: 5 });
  await page.locator(".plain").waitFor();
  await look(page, "screen-failed", authors);
  await button(page, "2").click();
  await page.locator(".ranking").waitFor();
  await look(page, "ranking", authors);
  forgive(errors, /ERR_FAILED/);
});
