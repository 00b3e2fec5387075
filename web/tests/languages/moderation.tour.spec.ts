import type { Page } from "@playwright/test";
import { button, forgive, heading, makeAccount, makePack, setRole } from "../support";
import { look, say, test } from "./tour";

const DATA = /p-[0-9a-f]{8}(@example\.com)?|Week 3/;
const at = "2020-03-04T10:00:00Z";
const someone = { id: "1", name: "Ζωή" };
const DEEDS = [
  ...["grant", "rename", "ban", "unban", "clearScores", "resetLink", "delete", "add"],
  ...["setPassword", "makeOperator", "makePlayer"],
];

async function search(page: Page, text: string) {
  await page.getByLabel(say("Player, match or room")).fill(text);
  await button(page, say("Find")).click();
}

test("the console", async ({ page, friend, errors }) => {
  await page.goto("/admin");
  await heading(page, say("For operators only")).waitFor();
  await look(page, "console-closed");

  const operator = await makeAccount(page.request);
  await setRole(operator.name, "operator");
  const player = await makeAccount(friend.request);
  const post = async (path: string, data: object) =>
    (await friend.request.post(`/v2/${path}`, { data })).json();
  await makePack(friend, [{ text: "otter" }]);
  await post("matches", { game: "cards", bots: 1 });
  const room = await post("rooms", { title: "Παρασκευή", game: "number" });

  // Other tests write to the real log, and this server sends no webhooks.
  const entry = { at, player: someone, amount: 5, oldName: "Α", newName: "Β", reason: "Λόγος" };
  const log = DEEDS.map((type, id) => ({ ...entry, id, type, operator: id % 2 ? someone : null }));
  log.push({ ...entry, id: -1, type: "grant", amount: -1, operator: someone });
  await page.route("**/v2/admin/log*", (route) => route.fulfill({ json: { items: log } }));
  const event = { at, type: "match.finished", tries: 2, error: "It answered 500." };
  const items = [at, null].map((nextTry, id) => ({ ...event, id, nextTry }));
  await page.route("**/v2/admin/webhooks?*", (route) =>
    route.fulfill({ json: { enabled: true, items, next: "1" } }),
  );
  await page.goto("/admin");
  await search(page, "nobody-at-all");
  await page.getByText(say("Nobody matches. Part of a name is not enough.")).waitFor();
  await look(page, "console", DATA);
  await search(page, room.code);
  await page.getByText("Παρασκευή").waitFor();
  await look(page, "console-room", DATA);
  await search(page, player.name);
  await page.getByText(player.email).waitFor();
  await look(page, "console-found", DATA);

  await page.getByRole("link", { name: player.name }).click();
  const actions: [string, string, Record<string, string>?][] = [
    ["Coins", "Change the balance", { Amount: "-100000" }],
    ["Rename", "Rename", { "New name": `p-${player.id.slice(-8)}` }],
    ["Reset link", "Make the link"],
    ["Clear scores", "Clear the scores"],
    ["Ban", "Ban"],
    ["Lift the ban", "Lift the ban"],
    ["Delete", "Delete for good"],
  ];
  for (const [action, yes, fields = {}] of actions) {
    await page.getByRole("radio", { name: say(action), exact: true }).check();
    for (const [label, value] of Object.entries(fields)) {
      await page.getByLabel(say(label)).fill(value);
    }
    await button(page, say("Continue…")).click();
    await look(page, `console-ask-${action}`, DATA);
    const answered = page.waitForResponse("**/actions");
    await button(page, say(yes)).click();
    await answered;
    if (action === "Delete") await heading(page, say("The player is deleted")).waitFor();
    else await page.locator("p.gain[role=status], [role=alert]").waitFor();
    await look(page, `console-did-${action}`, DATA);
  }
  forgive(errors, /40[49]|422/);
});
