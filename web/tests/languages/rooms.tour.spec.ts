/** The packs here are English, so a question or an answer that lacks its `lang` is noticed. */
import { expect, type Page } from "@playwright/test";
import { button, enterAccount, forgive, heading, link, makePack, PHONE } from "../support";
import { CHOICES, classOf, ENDED, expectToFit, LOBBY, openWall, QUESTION } from "../wall";
import { look, say, test } from "./tour";

const TREES = ["oak", "elm", "ash", "fir"].map((text) => ({ text, hint: `Not ${text}s` }));

const see = (page: Page, message: string) => page.getByText(say(message)).first().waitFor();
const press = (page: Page, message: string) => button(page, say(message)).first().click();

/** Waits for `selector`, and looks. */
async function visit(page: Page, selector: string, name: string, data?: RegExp) {
  await page.locator(selector).first().waitFor();
  await look(page, `rooms-${name}`, data);
}

async function openRoom(host: Page, settings: object) {
  const config = { pack: await makePack(host, TREES), mode: "typed" };
  const data = { title: "Τάξη", game: "quiz", config, rounds: 2, seconds: 600, ...settings };
  const { id, code } = await (await host.request.post("/v2/rooms", { data })).json();
  const path = `/v2/rooms/${id}`;
  const start = (round: number) => host.request.post(`${path}/next`, { data: { round } });
  const change = (data: object) => host.request.patch(path, { data });
  return { id, code, start, change };
}

async function join(page: Page, name: string) {
  await page.getByLabel(say("Your name")).fill(name);
  await press(page, "Join");
}

async function type(page: Page, text: string) {
  await page.locator(".felt input").fill(text);
  await page.keyboard.press("Enter");
}

const ACCOUNT = /p-\w+/;

test("the teacher's form", async ({ page, errors }) => {
  await page.goto("/rooms/new");
  await visit(page, ".empty", "new-visitor");
  await page.goto("/rooms/1");
  await see(page, "You are not in this room");
  await look(page, "rooms-stranger");
  await enterAccount(page);
  await page.reload();
  await see(page, "You are not in this room");
  await look(page, "rooms-removed", ACCOUNT);
  await page.goto("/rooms");
  await visit(page, ".empty", "none", ACCOUNT);
  await link(page, say("Host a room")).click();
  await press(page, "Open the room");
  await visit(page, ".problem", "new-empty", ACCOUNT);

  await page.getByText(say("More options")).click();
  await page.getByRole("radio", { name: say("Type it") }).check();
  await page.getByLabel(say("The next round starts")).selectOption("60");
  await page.getByLabel(say("Teams"), { exact: true }).selectOption("2");
  await page.getByLabel(say("Rounds"), { exact: true }).fill("3");
  for (const box of await page.getByRole("checkbox").all()) await box.click();
  await page.getByLabel(say("List"), { exact: true }).selectOption("words");
  await look(page, "rooms-new-live", ACCOUNT);
  await page.getByRole("radio", { name: say("Homework") }).check();
  await page.getByRole("radio", { name: say("Minesweeper") }).check();
  await look(page, "rooms-new-homework", ACCOUNT);
  forgive(errors, /status of 40[14]/);
});

test("a lesson, on a phone and on the teacher's pages", async ({ page: host, phone, errors }) => {
  const [pupil, tablet] = [await phone(), await phone()];
  await enterAccount(host);
  const room = await openRoom(host, { teams: 2 });
  await pupil.goto("/join/AAAAAAA");
  await visit(pupil, ".problem", "wrong-code");
  await room.change({ locked: true });
  await pupil.goto(`/join/${room.code}`);
  await visit(pupil, "form", "join");
  await join(pupil, "Ζωή");
  await visit(pupil, ".problem", "join-locked");
  await room.change({ locked: false });
  await press(pupil, "Join");
  await pupil.getByText(say("Change your name")).click();
  await look(pupil, "rooms-waiting");
  await pupil.goto(`/join/${room.code}`);
  await visit(pupil, ".narrow .button", "return");
  await link(pupil, say("Not you?")).click();
  await join(pupil, "Ζωή");
  await visit(pupil, ".problem", "join-another");
  await pupil.goto(`/rooms/${room.id}`);
  await tablet.goto(`/join/${room.code}`);
  await join(tablet, "Νίκος");
  await tablet.locator(".me").waitFor();

  await room.start(1);
  await visit(pupil, ".asked", "round");
  await press(pupil, "Give up");
  await visit(pupil, "dialog", "give-up");
  await press(pupil, "Cancel");
  await type(pupil, (await pupil.locator(".asked").innerText()).slice(4, 7));
  await visit(pupil, ".pause", "answered");
  await host.goto(`/rooms/${room.id}?report`);
  await visit(host, ".results", "report-live", ACCOUNT);
  await type(tablet, "yew");
  await visit(pupil, ".pause.right", "right");
  await visit(tablet, ".tick", "wrong");

  await link(host, say("Members")).click();
  await visit(host, ".members li", "members", ACCOUNT);
  await button(host, say("Remove {name}", { name: "Ζωή" })).click();
  await visit(host, "dialog", "remove", ACCOUNT);
  await press(host, "Cancel");
  await button(host, say("Move to another device: {name}", { name: "Ζωή" })).click();
  await visit(host, "dialog", "handover", ACCOUNT);
  await press(host, "Show the code");
  await look(host, "rooms-handover-code", ACCOUNT);
  const handover = new URL(await host.locator(".address").innerText()).pathname;
  await host.goto(handover);
  await see(host, "This code is for a member");
  await look(host, "rooms-own-handover", ACCOUNT);
  await tablet.goto(handover);
  await visit(tablet, "form b", "take-place");
  await tablet.context().clearCookies();
  await tablet.reload();
  await press(tablet, "Take my place");
  await see(pupil, "Your place has moved");
  await look(pupil, "rooms-moved");

  await room.start(2);
  await room.change({ endRound: 2 });
  await visit(tablet, ".my-answers", "over");
  await host.goto(`/rooms/${room.id}?report`);
  await press(host, "Practise what we missed");
  await visit(host, "[role=status] a", "report", ACCOUNT);
  await press(host, "Set as homework");
  await visit(host, "dialog", "set-homework", ACCOUNT);
  await press(host, "Cancel");
  await press(host, "Delete the room");
  await visit(host, "dialog", "delete", ACCOUNT);
  forgive(errors, /status of 4\d\d/);
});

test("homework, and rooms that let nobody in", async ({ page: host, friend: pupil, errors }) => {
  await enterAccount(host);
  const strict = await openRoom(host, { accountsOnly: true });
  await pupil.goto(`/join/${strict.code}`);
  await visit(pupil, ".heading a", "accounts-only");
  await strict.change({ closed: true });
  await pupil.reload();
  await see(pupil, "This room has closed.");
  await look(pupil, "rooms-closed");

  const room = await openRoom(host, { pace: "own" });
  await host.goto(`/rooms/${room.id}?members`);
  await press(host, "Change the due time");
  await visit(host, "dialog", "due", ACCOUNT);
  await press(host, "Cancel");
  await press(host, "Close the room");
  await visit(host, "dialog", "close", ACCOUNT);
  await host.goto("/rooms");
  await visit(host, ".rooms", "list", ACCOUNT);

  await pupil.goto(`/join/${room.code}`);
  await join(pupil, "Ζωή");
  await visit(pupil, ".pause .primary", "homework");
  for (const next of [1, 2]) {
    await button(pupil, say("Start round {next} of {rounds}", { next, rounds: 2 })).click();
    await type(pupil, "yew");
    await visit(pupil, next === 1 ? ".ending" : ".my-answers", `homework-${next}`);
  }
  await host.goto(`/rooms/${room.id}?report`);
  await visit(host, ".results", "homework-report", ACCOUNT);
  forgive(errors, /status of 4\d\d/);
});

test("the wall, on two projectors and a phone", async ({ page }) => {
  const show = await openWall(page, { game: "quiz", autoNext: 600 });
  async function scene(name: string, changes: Parameters<typeof show>[0]) {
    await page.setViewportSize(PHONE);
    await show(changes);
    await look(page, `wall-${name}-phone`, ACCOUNT);
    const top = await page.locator(".wall-top").boundingBox();
    expect.soft(top?.height, `The title on "${name}"`).toBeLessThan(PHONE.height / 3);
    await expectToFit(page, 16);
    await look(page, `wall-${name}`, ACCOUNT);
  }
  const puzzle = { question: QUESTION, choices: CHOICES.slice(0, 4) };
  const wrong = [{ text: "Rhine", count: 6 }];
  const outcome = { played: 30, solved: 18, given: wrong, wrong };
  const room = classOf(30, 3);
  for (const member of room.members ?? []) member.name = `Αλεξάνδρα ${member.id}`;
  const tied = room.members?.map((each, n) => ({ ...each, rank: n < 6 ? 2 : 1 + n, score: 12 }));
  const nextAt = new Date(Date.now() + 600_000).toISOString();

  await scene("empty", LOBBY);
  await scene("lobby", { ...LOBBY, ...room, locked: true });
  await scene("question", { ...room, puzzle, locked: true });
  await scene("choices", { ...room, ...ENDED, puzzle, outcome, answer: CHOICES[1], nextAt });
  const typed = { ...room, puzzle: { question: QUESTION } };
  await scene("typing", typed);
  await scene("typed", { ...typed, ...ENDED, outcome, answer: "Danube" });
  await scene("podium", { ...room, ...ENDED, status: "closed", members: tied, unit: "coins" });
  await scene("no-podium", { ...ENDED, status: "closed" });
  await scene("own-screen", { ...room, game: "number", puzzle: null });
  await scene("homework", { ...room, pace: "own", deadline: null });
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.getByText(say("Menu"), { exact: true }).click();
  await expect(page.locator(".menu > div")).toBeInViewport({ ratio: 1 });
  await look(page, "wall-menu", ACCOUNT);
});

test("a shared screen, and the page for a game's author", async ({
  page,
  friend: screen,
  request: rival,
  errors,
}) => {
  await page.request.post("/v2/guests", { data: { name: "Ζωή" } });
  const made = await page.request.post("/v2/matches", { data: { game: "cards" } });
  const { id, joinCode } = await made.json();
  await page.goto(`/match/${id}`);
  await page.getByText(say("Show on a big screen, or let others watch")).click();
  const address = await page.getByLabel(say("Link for a shared screen")).inputValue();
  await look(page, "watch-links");
  await screen.goto(address);
  await screen.locator(".gathering").waitFor();
  await look(screen, "watch-gathering");
  await rival.post("/v2/guests", { data: { name: "Νίκος" } });
  await rival.post("/v2/matches/join", { data: { code: joinCode } });
  await rival.post(`/v2/matches/${id}/resign`);
  await page.request.post(`/v2/matches/${id}/rematch`);
  await see(screen, "A rematch is waiting for its players.");
  await look(screen, "watch-over");
  await screen.setViewportSize({ width: 1280, height: 720 });
  await look(screen, "watch-television");
  await page.goto("/watch/lost");
  await heading(page, say("Nothing to watch")).waitFor();
  await look(page, "watch-nothing");

  await page.goto("/try/lost");
  await see(page, "This game is not loaded");
  await look(page, "try-nothing");
  await page.goto("/try/cards");
  await page.locator(".sides section summary").nth(2).waitFor();
  await look(page, "try");
  forgive(errors, /status of 404/);
});
