import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { encode } from "uqr";
import { PARLOUR } from "../../clients/typescript/tests/server";
import {
  button,
  enterAccount,
  expectAccessible,
  expectRound,
  findNumber,
  forgive,
  giveUp,
  guessNumber,
  heading,
  join,
  link,
  loseReply,
  makeAccount,
  makePack,
  onTheNetwork,
  SMALL_PHONE,
  settled,
  test,
} from "./support";

async function openRoom(host: Page) {
  await button(host, /^Open the /).click();
  return host.locator(".invitation .code").innerText();
}

/** On the wall, the host's tools are in a menu. */
async function use(host: Page, tool: string) {
  await host.locator(".wall, .hosting").waitFor();
  if (await host.locator(".menu:not([open])").count()) await host.getByText("Menu").click();
  await button(host, tool).or(link(host, tool)).click();
}

const roundsIn = (host: Page) => host.getByLabel("Rounds").getByRole("listitem");

/** For a test that is not about the form. */
async function roomOf(host: Page, settings: object) {
  await enterAccount(host);
  const data = { title: "Friday", seconds: 600, ...settings };
  const { id, code } = await (await host.request.post("/v2/rooms", { data })).json();
  await host.goto(`/rooms/${id}`);
  return code as string;
}

async function say(page: Page, text: string) {
  await page.getByLabel("The phrase, or one letter").fill(text);
  await page.keyboard.press("Enter");
}

const priceOf = (page: Page, letter: string) =>
  button(page, new RegExp(`^${letter}, `))
    .locator("small")
    .innerText();

/** Not in the text, nor in a label or any other attribute. */
async function expectNowhere(secret: RegExp, ...pages: Page[]) {
  for (const page of pages) {
    const shown = await page.locator("main").evaluate((main) => main.innerHTML + main.textContent);
    expect(shown).not.toMatch(secret);
  }
}

const rows = (page: Page, name: string) =>
  page.getByLabel(name, { exact: true }).locator("tbody tr");

async function downloadReport(host: Page) {
  const download = host.waitForEvent("download");
  await link(host, "Download as CSV").click();
  const lines = readFileSync(await (await download).path(), "utf8")
    .trimEnd()
    .split("\r\n");
  // All but the seconds, which differ from run to run.
  return lines.map((line) =>
    line
      .split(",")
      .filter((_, column) => column !== 4)
      .join(),
  );
}

test("a class plays three rounds of the host's list", async ({ page: host, phone, errors }) => {
  await enterAccount(host);
  await host.goto("/");
  await link(host, "Host a room").click();
  await host.getByRole("radio", { name: "Guess the phrase" }).check();
  await host.getByLabel("Paste a list").fill("otter\tIt swims\nbadger\tIt digs\nheron\tIt wades");
  await host.getByText("More options").click();
  await host.getByLabel("Shuffle the list").uncheck();
  await host.getByLabel("Time for a round").selectOption("No limit");
  const code = await openRoom(host);

  const zoe = await phone();
  await zoe.goto("/");
  expect(await zoe.evaluate(() => isSecureContext)).toBe(false);
  await zoe.getByLabel("Invitation code").fill(code.toLowerCase());
  await button(zoe, "Join").click();
  await zoe.getByLabel("Your name").fill("Zoë");
  await button(zoe, "Join").click();
  await expect(heading(zoe, "You are in, Zoë")).toBeVisible();
  const pest = await join(await phone(), code, "Pest");
  await expect(host.getByLabel("Names").locator("bdi")).toHaveText(["Pest", "Zoë"]);

  await test.step("round 1: one gives up and learns nothing, and one joins late", async () => {
    await button(host, "Start round 1").click();
    await expectRound("1 of 3", zoe, pest);
    await giveUp(pest);
    await expect(heading(pest, "You gave up")).toBeVisible();
    await expect(pest.getByRole("textbox")).toHaveCount(0);
    await expect(host.getByText("1 of 2 finished")).toBeVisible();
    await use(host, "Report");
    await expect(roundsIn(host)).toHaveText([/2 started/, /Not played/, /Not played/]);
    await expect(rows(host, "Everyone’s results").filter({ hasText: "Zoë" })).toContainText(
      "playing",
    );
    await expectNowhere(/otter|badger|heron/i, host, pest, zoe);
    await use(host, "Back to the wall");
  });
  const late = await join(await phone(), code, "=1+1");
  await expectRound("1 of 3", late);
  const [B, T] = [await priceOf(late, "B"), await priceOf(late, "T")];
  await say(zoe, "otter");
  await expect(host.getByText("2 of 3 finished")).toBeVisible();
  await expectNowhere(/otter|badger|heron/i, host, pest, late);
  await say(late, "T");
  await settled(late);
  await say(late, "otter");
  for (const page of [host, pest]) await expect(page.locator(".revealed")).toContainText(/otter/i);
  await expect(host.getByLabel("Leaders").locator("bdi")).toHaveText(["Zoë", "=1+1"]);
  await expectNowhere(/badger|heron/i, host, pest);
  await expectAccessible(host);

  await test.step("round 2: both sides reload, and one is removed", async () => {
    await button(host, "Start round 2").click();
    await expectRound("2 of 3", zoe, pest, late);
    await say(zoe, "B");
    await expect(zoe.getByText("B is in the phrase.")).toBeVisible();
    await Promise.all([zoe.reload(), host.reload()]);
    await expect(zoe.getByText("B is in the phrase.")).toBeVisible();
    await use(host, "Members");
    await button(host, "Remove Pest").click();
    await button(host, "Remove").click();
    await expect(pest.getByRole("main")).toContainText("removed you");
    await use(host, "Back to the wall");
    await pest.context().clearCookies();
    await pest.goto(`/join/${code}`);
    await expect(pest.getByText("The host has removed you")).toBeVisible();
    await say(zoe, "badger");
    await giveUp(late);
    await expect(host.locator(".revealed")).toContainText(/badger/i);
  });

  await test.step("round 3: a phone is offline as it starts, and the host ends it", async () => {
    await late.context().setOffline(true);
    await button(host, "Start round 3").click();
    await expectRound("3 of 3", zoe);
    await late.context().setOffline(false);
    await expectRound("3 of 3", late);
    await button(host, "End the round").click();
  });

  await expect(late.getByText("You have solved 1 round. Your place is 2 of 2.")).toBeVisible();
  await use(host, "Report");
  await expect(roundsIn(host)).toHaveText([
    /It swimsotter2 of 2 right\s*$/i,
    /badger1 of 2 right\s*$/i,
    /heron0 of 2 right Hard/i,
  ]);
  expect(await downloadReport(host)).toEqual([
    "\ufeffRank,Name,Solved,Score,Round 1: otter,Round 2: badger,Round 3: heron," +
      "Answer in round 1,Answer in round 2",
    `1,Zoë,2,${B},0,${B},missed,otter,badger`,
    `2,'=1+1,1,${T},${T},missed,missed,otter,`,
  ]);
  forgive(errors, /status of 40[34]|ERR_INTERNET_DISCONNECTED/);
});

test("homework goes at the member's pace until it is closed", async ({
  page: host,
  phone,
  errors,
}) => {
  await enterAccount(host);
  await host.goto("/rooms/new");
  await host.getByRole("radio", { name: /number/i }).check();
  await host.getByText("More options").click();
  await host.getByLabel("Rounds").fill("2");
  await host.getByLabel("Homework").check();
  const code = await openRoom(host);
  await use(host, "Change the due time");
  const due = new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10);
  await host.getByLabel("Due", { exact: true }).fill(`${due}T16:45`);
  await button(host, "Save").click();
  await expect(host.locator(".due")).toContainText("16:45");
  const ada = await join(await phone(), code, "Ada");
  await button(ada, "Start round 1 of 2").click();
  await expectRound("1 of 2", ada);
  await ada.goto(`/join/${code}`); // Scanning the code again leads back into the round.
  await link(ada, "Carry on as Ada").click();
  await giveUp(ada);
  await expect(ada.getByRole("status")).toHaveText("You narrowed it to 1 to 100");
  await expectAccessible(ada);
  await button(ada, "Start round 2 of 2").click();
  await expectRound("2 of 2", ada);
  await findNumber(ada);
  await expect(ada.getByText("You have played every round")).toBeVisible();
  await expect(host.getByText("1 of 1 finished")).toBeVisible();

  await use(host, "Lock");
  await expect(button(host, "Unlock")).toBeVisible();
  const tardy = await join(await phone(), code, "Tardy");
  await expect(tardy.getByRole("alert")).toContainText("locked");
  await use(host, "Report");
  await expect(roundsIn(host).locator("b")).toHaveText(["–", "–"]);
  await button(host, "Close the room").click();
  await button(host, "Yes, close it").click();
  await expect(roundsIn(host).locator("b")).toHaveText([/^\d+$/, /^\d+$/]);
  expect((await downloadReport(host))[1]).toMatch(/^1,Ada,1,(\d),missed,\1$/);
  await expect(heading(ada, "This room has closed")).toBeVisible();
  await button(tardy, "Join").click();
  await expect(button(tardy, "Join")).toBeHidden(); // The refusal makes it read the room again.
  await expect(tardy.getByText("This room has closed.")).toBeVisible();

  await button(host, "Delete the room").click();
  await button(host, "Yes, delete it").click();
  await expect(host.getByText("The rooms that you host or join will be here.")).toBeVisible();
  forgive(errors, /status of 40[49]/);
});

test("a pupil changes device in the middle of a round", async ({
  page: host,
  phone,
  friend,
  errors,
}) => {
  const code = await roomOf(host, { game: "number", config: { max: 1_000_000 }, rounds: 1 });
  const ada = await join(await phone(), code, "Adda");
  await ada.getByText("Change your name").click();
  await ada.getByLabel("Your name").fill("Ada");
  await button(ada, "Save").click();
  await expect(heading(ada, "You are in, Ada")).toBeVisible();
  await use(host, "Lock");
  await expect(ada.getByText("Change your name")).toBeHidden();
  await button(host, "Start round 1").click();
  await settled(ada);
  await guessNumber(ada, 1);
  const bounds = await ada.locator(".bounds").innerText();

  const tablet = await join(friend, code, "Ada");
  await expect(tablet.getByText("ask the host to move your place here")).toBeVisible();
  await host.setViewportSize(SMALL_PHONE);
  await use(host, "Members");
  await expect(host.getByLabel("Members").getByRole("link")).toHaveCount(0);
  await button(host, "Move to another device: Ada").dblclick();
  const dialog = host.getByRole("dialog", { name: "Only for Ada" });
  await expect(dialog).toContainText("Turn the projector off first.");
  await expectNowhere(new RegExp(`${code}|<svg`), host);
  await button(host, "Show the code").click();
  await expect(dialog.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  const typed = await dialog.locator(".code").innerText();
  const { pathname } = new URL(await dialog.locator(".address").innerText());
  await expectAccessible(host);
  await host.goto(pathname);
  await expect(heading(host, "This code is for a member")).toBeVisible();

  await tablet.goto("/rooms");
  await tablet.getByLabel("Invitation code").fill(typed);
  await button(tablet, "Join").click();
  await loseReply(tablet, "**/rooms/join*", 1);
  await button(tablet, "Take my place").click();
  await expect(tablet.locator(".bounds")).toHaveText(bounds, { useInnerText: true });
  await expect(heading(ada, "Your place has moved")).toBeVisible();
  await ada.goto(pathname);
  await expect(ada.getByRole("alert")).toContainText("Ask the host for another.");

  await giveUp(tablet);
  await expect(heading(tablet, "You did not solve it")).toBeVisible();
  await tablet.request.delete("/v2/me");
  await link(host, "Back to the room.").click();
  await use(host, "Report");
  await expect(rows(host, "Everyone’s results")).toHaveText([/^\(no name\)/]);
  const download = host.waitForEvent("download");
  await link(host, "Download as xlsx").click();
  expect((await download).suggestedFilename()).toBe(`room-${code}.xlsx`);
  expect(readFileSync(await (await download).path(), "latin1")).toMatch(/^PK.*xl\/workbook/s);
  forgive(errors, /status of 40[149]|ERR_FAILED/);
});

test("a handover on a borrowed phone says whose place it ends", async ({ page: host, friend }) => {
  const code = await roomOf(host, { game: "number" });
  const room = `/v2${new URL(host.url()).pathname}`;
  await friend.request.post("/v2/guests");
  const joined = await friend.request.post("/v2/rooms/join", { data: { code, name: "Ada" } });
  const ada = (await joined.json()).you;
  await friend.context().clearCookies();
  await expect(heading(await join(friend, code, "Bo"), "You are in, Bo")).toBeVisible();
  const handover = await (await host.request.post(`${room}/members/${ada}/handover`)).json();
  await friend.goto(`/join/${handover.code}`);
  await expect(friend.getByText("already in the room as “Bo”")).toBeVisible();
  await button(friend, "Take my place").tap();
  await expect(heading(friend, "You are in, Ada")).toBeVisible();
  await expect
    .poll(async () => (await (await friend.request.get("/v2/me")).json()).name)
    .toBe("Ada");
  await friend.goto(`/join/${handover.code}`);
  await link(friend, "Carry on as Ada.").tap();
  await expect(heading(friend, "You are in, Ada")).toBeVisible();
});

test("a host who is an operator can open a member's record", async ({ page: host, friend }) => {
  const code = await roomOf(host, { game: "number" });
  const { id } = await makeAccount(friend.request);
  await friend.request.post("/v2/rooms/join", { data: { code, name: "Rude" } });
  const { name } = await (await host.request.get("/v2/me")).json();
  const data = `${process.env.PARLOUR_TEST_DATA}`;
  execFileSync(PARLOUR, ["users", "role", name, "operator", "--data", data], { stdio: "pipe" });
  await host.reload();
  await use(host, "Members");
  await expect(link(host, "Rude")).toHaveAttribute("href", `/admin/${id}`);
});

for (const [game, secret] of [
  ["mastermind", ".secret, .composer"],
  ["minesweeper", '[data-cell="M"], [data-cell="W"]'],
] as const) {
  test(`giving up ${game} shows no secret, in the room or out of it`, async ({
    page: host,
    phone,
  }) => {
    const code = await roomOf(host, { game, pace: "own" });
    const ada = await join(await phone(), code, "Ada");
    await button(ada, "Start round 1 of 5").click();
    await settled(ada);
    if (game === "minesweeper") {
      await ada.locator('[data-cell="H"]').first().click({ button: "right" });
      await expect(ada.locator('[data-cell="R"]')).toHaveCount(1);
      await settled(ada);
    }
    const bar = async () => (await ada.locator(".round .bar").boundingBox())?.height;
    const before = await bar();
    await giveUp(ada);
    await expect(heading(ada, "You gave up")).toBeVisible();
    expect(await bar(), "the board stays where it was").toBe(before);
    await expect(ada.locator(secret)).toHaveCount(0);
    await ada.goto("/matches");
    await ada.locator(".matches a").click();
    await expect(link(ada, "Back to the room")).toBeVisible();
    await expect(ada.locator(secret)).toHaveCount(0);
  });
}

test("a wall opened on the laptop itself gives the address for phones", async ({
  page: host,
  baseURL,
}) => {
  const code = await roomOf(host, { game: "number" });
  const room = host.url();
  const address = onTheNetwork(baseURL);
  // What `parlour serve` adds to the page when it listens on every interface.
  await host.addInitScript((content) => {
    const meta = Object.assign(document.createElement("meta"), {
      name: "network-address",
      content,
    });
    document.addEventListener("DOMContentLoaded", () => document.head.append(meta));
  }, address);
  await host.goto(`/join/${code}`);
  await expect(host).toHaveURL(room); // The host has not become a member.
  await expect(host.locator(".address")).toHaveText(`${address}/join/${code}`);
  const drawn = await host.locator(".qr path").evaluate((path: SVGPathElement) => {
    const length = path.ownerSVGElement?.viewBox.baseVal.width ?? 0;
    const middles = Array.from({ length }, (_, n) => n + 0.5);
    return middles.map((y) => middles.map((x) => path.isPointInFill(new DOMPoint(x, y))));
  });
  expect(drawn).toEqual(encode(`${address}/join/${code}`, { border: 4, ecc: "M" }).data);
});

test("the form asks before it guesses, and picks the game that fits the list", async ({ page }) => {
  await enterAccount(page);
  await page.setViewportSize(SMALL_PHONE);
  await page.goto("/rooms/new");
  const [list, open] = [page.getByLabel("Paste a list"), button(page, "Open the room")];
  await open.click();
  await expect(page.getByRole("alert")).toContainText("Paste a list first");
  await list.fill("otter\nbadger\nheron");
  await button(page, "Preview").click();
  await expect(page.getByLabel("Guess the phrase")).toBeChecked();
  await page.getByLabel("Quiz").check();
  await open.click();
  await expect(page.getByRole("alert")).toContainText("A quiz needs a second column");
  await list.fill("dog = perro\ncat = gato\nfish = pez");
  await open.click();
  await expect(page.getByText("Answer the question about your list")).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel("Preview").getByRole("button", { name: /=/ }).click();
  await page.getByText("More options").click();
  await page.getByLabel("Title").fill("Pets");
  await page.getByLabel("Shuffle the list").uncheck();
  await open.dblclick();
  await expect(heading(page, "Join the room")).toBeVisible();
  for (const made of ["rooms", "packs"]) {
    expect((await (await page.request.get(`/v2/${made}`)).json()).items).toHaveLength(1);
  }
  // The next lesson has its own list and title, and the form says what it has kept.
  await page.goto("/rooms/new");
  await expect(list).toBeEmpty();
  await expect(page.getByText("More options")).toHaveText("More options Not shuffled");
});

test("two pupils share a phone, and the report shows what to practise", async ({
  page: host,
  phone,
  errors,
}) => {
  await enterAccount(host);
  const words = [
    { text: "otter", hint: "It swims" },
    { text: "badger", hint: "It digs" },
  ];
  const config = { pack: await makePack(host, words), mode: "typed" };
  const data = { title: "Friday", game: "quiz", config, pace: "own", shuffle: false, teams: 2 };
  const { id, code } = await (await host.request.post("/v2/rooms", { data })).json();
  const shared = await phone();
  async function answer(...given: string[]) {
    for (const [index, text] of given.entries()) {
      await button(shared, `Start round ${index + 1} of 2`).click();
      await expectRound(`${index + 1} of 2`, shared);
      await shared.getByRole("textbox").fill(text);
      await shared.keyboard.press("Enter");
    }
    await expect(shared.getByText("You have played every round")).toBeVisible();
  }

  await shared.goto("/join/2222222");
  await expect(shared.getByRole("alert")).toContainText("No room has that code");
  await join(shared, code, "Stronzo");
  await expect(shared.getByRole("alert")).toContainText("That name cannot be used");
  await expect(shared.getByRole("banner")).not.toContainText("Stronzo");
  await join(shared, code, "Ada");
  await answer("otter", "mole");
  await link(shared, "Not you?").click();
  await test.step("a join that is sure to fail does not sign the first pupil out", async () => {
    const lock = (locked: boolean) => host.request.patch(`/v2/rooms/${id}`, { data: { locked } });
    await shared.getByLabel("Your name").fill("ada");
    await button(shared, "Join").click();
    await expect(shared.getByRole("alert")).toContainText("in the room already");
    await lock(true);
    await shared.getByLabel("Your name").fill("Bo");
    await button(shared, "Join").click();
    await expect(shared.getByRole("alert")).toContainText("locked");
    await expect(shared.getByRole("banner")).toContainText("Ada");
    await lock(false);
  });
  await button(shared, "Join").click();
  await answer("otter", "mole");

  await host.goto(`/rooms/${id}?members`);
  await host.getByLabel("Team of Ada").selectOption("Team 1");
  await host.getByLabel("Team of Bo").selectOption("Team 1");
  await expect(shared.getByText("Team 1")).toBeVisible();
  await use(host, "Close the room");
  await button(host, "Yes, close it").click();
  await use(host, "Report");
  await expect(roundsIn(host)).toHaveText([/2 of 2 right/, /badgerWrong answers:mole ×2.*Hard/]);
  await expect(rows(host, "Everyone’s results")).toHaveText([/1✓ otter✗ mole/, /1✓ otter✗ mole/]);
  await expectAccessible(host);
  await button(host, "Practise what we missed").dblclick();
  await expect(host.getByRole("status")).toContainText("with 1 entry");
  await expect(link(host, "Practice: Friday")).toBeVisible();
  await link(host, "Host a room on it.").click();
  await expect(host.getByText("1 entry in English.")).toBeVisible();

  await host.goBack();
  await use(host, "Run it again");
  await button(host, "Open the homework").click();
  await expect(heading(host, "Homework: 2 rounds")).toBeVisible();
  await expect(host.locator(".invitation .code")).not.toHaveText(code);
  forgive(errors, /status of (404|422)/);
});

test("every level on the host's form makes a room", async ({ page }) => {
  await enterAccount(page);
  await page.goto("/rooms/new");
  const games = {
    mastermind: "Mastermind",
    minesweeper: "Minesweeper",
    number: "Guess the number",
  };
  for (const [game, title] of Object.entries(games)) {
    await page.getByRole("radio", { name: title }).check();
    const levels = page.getByLabel("Level").getByRole("option");
    await expect(levels).toHaveCount(3);
    for (const level of await levels.all()) {
      const config = JSON.parse(`${await level.getAttribute("value")}`);
      const reply = await page.request.post("/v2/rooms", { data: { title, game, config } });
      expect(await reply.json()).toMatchObject({ title, config });
    }
  }
});
