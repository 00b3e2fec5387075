import { mock } from "node:test";
import { expect } from "@playwright/test";
import type { LiveRoom, NewRoom, Options, Parlour } from "../src/index.js";
import { account, guess, MOVE, NUMBER, test } from "./support.js";

const ROOM_READ = /^GET \/v2\/rooms\/\w+$/;
const PUSHES_ONLY = { timing: { poll: 600_000, livePoll: 600_000, slow: 3000 } };

async function open(host: Parlour, member: Parlour, settings?: Partial<NewRoom>) {
  await host.session.signUp(account());
  const wall = await host.host({ title: "Week 3", ...NUMBER, rounds: 2, ...settings });
  wall.subscribe(() => {});
  const phone = await member.joinRoom(wall.state.room?.code ?? "", "Grace");
  phone.subscribe(() => {});
  return [wall, phone] as const;
}

const sees = (room: LiveRoom, state: Record<string, unknown>) =>
  expect.poll(() => room.state).toMatchObject(state);

async function matchOf(room: LiveRoom) {
  await expect.poll(() => room.state.match).toBeDefined();
  return room.state.match as NonNullable<typeof room.state.match>;
}

// First, so that the others run while it waits out the shortest round that there is.
test("a round's end is read at its deadline, but a last answer is not overtaken", async ({
  client,
  network,
}) => {
  const patient = { timing: { ...PUSHES_ONLY.timing, slow: 60_000, timeout: 60_000 } };
  const [wall, phone] = await open(client(PUSHES_ONLY), client(patient), { seconds: 10 });
  await wall.start(1);
  const match = await matchOf(phone);
  match.subscribe(() => {});
  network.next(MOVE, "hang");
  match.play(guess(1)).catch(() => {});
  const deadline = Date.parse(match.state.match?.deadline ?? "");
  const timedOut = match.until((state) => state.match.result).then(() => match.now());
  await expect.poll(() => phone.state.room?.status, { timeout: 30_000 }).toBe("between");
  expect(await timedOut).toBeGreaterThan(deadline + 1000);
});

const WAYS: Record<string, Options> = { pushes: PUSHES_ONLY, polls: { WebSocket: null } };
for (const [way, options] of Object.entries(WAYS)) {
  test(`by ${way} alone, rounds open and end, and a member is removed`, async ({ client }) => {
    const [wall, phone] = await open(client(options), client(options));
    await sees(wall, { room: { members: [{ name: "Grace", done: false }] } });
    await wall.start(1);
    const first = await matchOf(phone);
    await first.resign();
    await sees(wall, { room: { status: "between", doneCount: 1 }, match: undefined });

    const answer = wall.state.room?.answer;
    expect(answer).toMatch(/\d/);
    await sees(phone, { room: { status: "between", answer }, match: undefined });
    await wall.start(2);
    expect((await matchOf(phone)).id).not.toBe(first.id);

    await wall.remove(phone.state.room?.you ?? "");
    await sees(phone, { room: undefined, match: undefined, unavailable: { code: "not_found" } });
    await sees(wall, { room: { members: [] } });
  });
}

test("a lesson with no time limit moves on with the host away", async ({ client }) => {
  const host = client(PUSHES_ONLY);
  const quiz = { game: "quiz", config: {}, seconds: null, autoNext: 2, teams: 2 };
  const [wall, phone] = await open(host, client(PUSHES_ONLY), quiz);
  await wall.setTeam(phone.state.room?.you ?? "", 2);
  const homework = await wall.again({ pace: "own" });
  expect(homework).toMatchObject({ game: "quiz", pace: "own", seconds: null, teams: 2, size: 0 });
  await wall.start(1);
  host.close();
  await (await matchOf(phone)).resign();
  await sees(phone, { room: { round: 2, playable: true, members: [{ team: 2 }] } });
  await matchOf(phone);
  expect((await phone.answers()).rounds[0]?.result?.state).toBe("missed");
});

test("a refused name is not kept, and a removed browser stays out", async ({ client }) => {
  const pupil = client();
  const [wall] = await open(client(), client());
  const code = wall.state.room?.code ?? "";
  expect(await pupil.checkRoom(code)).toMatchObject({ title: "Week 3", needsName: true });
  expect(pupil.session.state.player).toBeNull();
  await expect(pupil.joinRoom(code, "Grace")).rejects.toMatchObject({ code: "name_taken" });
  expect(pupil.session.state.player?.name).not.toBe("Grace");
  const phone = await pupil.joinRoom(code, "Alan");
  await expect.poll(() => pupil.session.state.player?.name).toBe("Alan");
  await wall.remove(phone.state.room?.you ?? "");
  await pupil.session.signOut();
  await expect(pupil.joinRoom(code, "Saint")).rejects.toMatchObject({ code: "removed" });
});

test("what was pushed to a dead socket is read on reconnecting", async ({ client, network }) => {
  const member = client({ timing: { ...PUSHES_ONLY.timing, slow: 1000 } });
  const [wall, phone] = await open(client({ WebSocket: null }), member);
  await expect.poll(() => member.live).toBe(true);
  network.socketFault = () => "swallow";
  await expect.poll(() => member.live).toBe(false);
  await wall.start(1);
  network.socketFault = () => undefined;
  await matchOf(phone);
});

test("a member who waits for a round notices a silent socket", async ({ client, network }) => {
  const member = client({ timing: { ...PUSHES_ONLY.timing, slow: 1000, waitPoll: 100 } });
  const [wall, phone] = await open(client({ WebSocket: null }), member);
  await expect.poll(() => member.live).toBe(true);
  network.socketFault = () => "swallow";
  await wall.start(1);
  await matchOf(phone);
});

test("with no socket, a device learns that its place has moved", async ({ client }) => {
  const [wall, phone] = await open(client(), client({ ...PUSHES_ONLY, WebSocket: null }));
  await wall.start(1);
  await phone.poll();
  const match = await matchOf(phone);
  const tablet = await client().takePlace(await wall.handOver(phone.state.room?.you ?? ""));
  tablet.subscribe(() => {});
  expect((await matchOf(tablet)).id).toBe(match.id);
  await expect(match.play(guess(1))).rejects.toMatchObject({ code: "not_found" });
  await sees(phone, { room: undefined, match: undefined, unavailable: { code: "place_moved" } });
});

test("failures of reads and of actions are outlasted", async ({ client, network }) => {
  const [wall, phone] = await open(client(PUSHES_ONLY), client({ WebSocket: null }));
  network.fault = (request) => (ROOM_READ.test(request) ? 500 : undefined);
  await sees(phone, { offline: true, room: { status: "lobby" } });
  network.next(/^PATCH/, 500);
  await wall.change({ locked: true });
  await wall.start(1);
  network.next(/play$/, 500, 500, 500, 500, 500);
  await matchOf(phone);
  await sees(phone, { offline: false, room: { locked: true } });
  wall.start(3);
  await sees(wall, { error: { status: 422 } });
});

test("homework waits to be asked, and an open round comes back", async ({ client }) => {
  const member = client(PUSHES_ONLY);
  const [, phone] = await open(client(), member, { pace: "own", showAnswers: true });
  await expect.poll(() => member.live).toBe(true);
  expect(phone.state).toMatchObject({ room: { round: 0 }, match: undefined });
  const first = await phone.play();
  await first.play(guess(1));

  const reloaded = client({ ...PUSHES_ONLY, token: member.session.token }).room(phone.id);
  reloaded.subscribe(() => {});
  const again = await matchOf(reloaded);
  expect(again.id).toBe(first.id);
  await again.resign();
  await sees(reloaded, { room: { round: 1, deadline: null, answer: expect.any(String) } });
  expect(reloaded.state.match).toBe(again);
  expect((await reloaded.play()).id).not.toBe(first.id);

  await member.session.signOut();
  expect(phone.state).toMatchObject({ room: undefined, unavailable: { code: "unauthenticated" } });
});

test("a handover outlasts a lost reply, and works once", async ({ client, network }) => {
  const [wall, phone] = await open(client(), client());
  const you = phone.state.room?.you ?? "";
  await wall.change({ locked: true });
  const code = await wall.handOver(you);
  network.next(/rooms\/join$/, "loseReply");
  const tablet = await client().takePlace(code);
  expect(tablet.state.room).toMatchObject({ you, members: [{ name: "Grace" }] });
  await expect(client().takePlace(code)).rejects.toMatchObject({ code: "not_found" });
});

test("the xlsx report is a Blob, and its refusal is an error", async ({ client }) => {
  const [host, member] = [client(), client()];
  const [{ id }] = await open(host, member);
  const download = (who: Parlour) =>
    who.request("GET /v2/rooms/{id}/report", { path: { id }, query: { format: "xlsx" } });
  const bytes = Buffer.from(await (await download(host)).arrayBuffer());
  expect(bytes.toString("latin1")).toMatch(/^PK.*xl\/workbook/s);
  await expect(download(member)).rejects.toMatchObject({ code: "not_found" });
});

test("a room that has been quiet for an hour is read less often", async ({ client }) => {
  const [wall] = await open(client({ ...PUSHES_ONLY, WebSocket: null }), client());
  await wall.poll();
  await sees(wall, { room: { members: [{ name: "Grace" }] } });
  const timers = mock.method(globalThis, "setTimeout");
  const later = Date.now() + 3_601_000;
  mock.method(Date, "now", () => later);
  try {
    await wall.poll();
    const waits = () => timers.mock.calls.map((call) => call.arguments[1]);
    await expect.poll(waits).toContain(15 * PUSHES_ONLY.timing.poll);
  } finally {
    mock.restoreAll();
  }
});

test("with `top`, a room has its leaders and me until everyone is asked for", async ({
  client,
}) => {
  const [wall, phone] = await open(client(), client({ top: 1 }));
  for (const name of ["Ada", "Bob"]) await client().joinRoom(wall.state.room?.code ?? "", name);
  const named = (...names: string[]) => ({ size: 3, members: names.map((name) => ({ name })) });
  await wall.change({ locked: true });
  await sees(phone, { room: named("Ada", "Grace") });
  const enough = phone.showEveryone();
  await sees(phone, { room: named("Ada", "Bob", "Grace") });
  enough();
  await wall.change({ locked: false });
  await sees(phone, { room: named("Ada", "Grace") });
});
