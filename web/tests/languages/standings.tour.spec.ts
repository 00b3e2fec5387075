import { button, forgive, heading, makeAccount } from "../support";
import { look, say, test } from "./tour";

const ACCOUNT = /p-[0-9a-f]{8}/;

test("the leaderboards", async ({ page }) => {
  const { id } = await makeAccount(page.request);
  const row = {
    rank: 1,
    playerId: id,
    name: "Αλεξάνδρα",
    score: 12_345,
    at: "2020-03-04T10:00:00Z",
  };
  // Other tests win on the real boards.
  await page.route("**/v2/leaderboards/**", (route) => {
    const url = route.request().url();
    if (url.includes("/me?") || url.endsWith("/me")) {
      return route.fulfill({ json: { ...row, rank: url.includes("rating") ? null : 1 } });
    }
    return route.fulfill({ json: { items: url.includes("day=") ? [] : [row], next: null } });
  });
  await page.goto("/leaderboards?board=minesweeper-expert");
  await page.getByText(row.name).waitFor();
  await look(page, "boards-ever", ACCOUNT);
  await page.getByLabel(say("Today’s puzzles")).click();
  await page.locator(".empty").waitFor();
  await look(page, "boards-empty", ACCOUNT);
  await page.getByLabel(say("Ratings")).click();
  await page.getByText(row.name).waitFor();
  await look(page, "boards-ratings", ACCOUNT);
});

test("a shared match, and a link that shows none", async ({ page, friend, errors }) => {
  const data = { game: "cards", bots: 1 };
  await page.request.post("/v2/guests", { data: {} });
  const { id } = await (await page.request.post("/v2/matches", { data })).json();
  await page.request.post(`/v2/matches/${id}/resign`, { data: {} });
  await page.goto(`/match/${id}`);
  await button(page, say("Share")).click();
  const address = await page.getByLabel(say("Link to this match")).inputValue();
  await look(page, "share");
  await friend.goto(address);
  await friend.getByText(say("Play it yourself")).waitFor();
  await look(friend, "shared");
  await friend.goto("/shared/nothing");
  await heading(friend, say("Nothing to show")).waitFor();
  await look(friend, "shared-nothing");
  forgive(errors, /404/);
});
