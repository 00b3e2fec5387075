/** When the library tries again, on a clock that the test moves. `make bench` models a whole class. */
import { setImmediate as settle } from "node:timers/promises";
import { expect, test } from "@playwright/test";
import { type Options, Parlour, type ParlourError } from "../src/index.js";
import { seeded } from "./proxy.js";

const API = "http://127.0.0.1";

const sleep = (ms: number) => new Promise((wake) => setTimeout(wake, ms));

/** Runs `scene` with `fetch`, the timers, the time and chance all replaced. */
async function simulate<T>(globals: object, seed: number, scene: () => Promise<T>) {
  const timers = new Set<{ at: number; action: () => void }>();
  let [now, over] = [0, false];
  const real = [{ setTimeout, clearTimeout, fetch, location: undefined }, Date.now, Math.random];
  const install = ([names, time, random]: object[]) => {
    Object.assign(globalThis, names);
    Object.assign(Date, { now: time });
    Object.assign(Math, { random });
  };
  const fakeTimers = {
    setTimeout(action: () => void, ms: number) {
      const timer = { at: now + ms, action };
      timers.add(timer);
      return timer;
    },
    clearTimeout: timers.delete.bind(timers),
  };
  install([{ ...fakeTimers, ...globals }, () => now, seeded(seed)]);
  const outcome = scene().finally(() => {
    over = true;
  });
  for (; !over && now < 600_000; now += 10) {
    for (const timer of timers) if (timer.at <= now && timers.delete(timer)) timer.action();
    await settle();
  }
  install(real);
  expect(over, "the scene ends within ten minutes").toBe(true);
  return outcome;
}

const client = (options?: Options) => new Parlour({ url: API, storage: null, ...options });

const gateway = (status: number) => () => Response.json({ message: "No" }, { status });
const ours = (status: number, code: string) => () => Response.json({ code }, { status });
const noReply = () => Promise.reject(new TypeError("No network."));

/** A route, the answer to every try, and how often or how long the library tries. */
const POLICY: [string, () => Response | Promise<Response>, number | "a minute"][] = [
  ["GET /v2/games", gateway(503), "a minute"],
  ["POST /v2/matches", gateway(500), "a minute"],
  ["POST /v2/packs/preview", gateway(503), "a minute"],
  ["POST /v2/users", gateway(429), "a minute"],
  ["POST /v2/users", gateway(503), 1],
  ["PUT /v2/me/password", gateway(503), 1],
  ["POST /v2/password-resets", gateway(503), 1],
  ["GET /v2/games", noReply, 4],
  ["GET /v2/games", gateway(403), 4],
  ["GET /v2/games", ours(500, "internal_error"), 4],
  ["POST /v2/guests", ours(429, "throttled"), 4],
  ["POST /v2/users", ours(503, "busy"), 10],
];

test("only what is safe to repeat waits for the gateway, under one key", async () => {
  for (const [route, answer, expected] of POLICY) {
    const keys: (string | null)[] = [];
    const fetch = async ({ headers }: Request) => {
      keys.push(headers.get("Idempotency-Key"));
      return answer();
    };
    const endedAt = await simulate({ fetch }, 1, () =>
      client()
        .request(route as "GET /v2/games")
        .then(
          () => Number.NaN,
          (error: ParlourError) => (error.passing ? Date.now() : Number.NaN),
        ),
    );
    expect(endedAt, route).toBeLessThan(65_000);
    expect(endedAt >= 60_000 ? "a minute" : keys.length, route).toBe(expected);
    expect(new Set(keys).size, route).toBe(1);
  }
});

/** The waits between the tries of one request, once they have stopped growing. */
async function laterWaits(answer: () => Response | Promise<Response>, origin = API) {
  const times: number[] = [];
  const fetch = async () => {
    times.push(Date.now());
    return answer();
  };
  await simulate({ fetch, location: { origin } }, 1, () =>
    client({ session: "token" })
      .request("GET /v2/games")
      .catch(() => {}),
  );
  expect(times.at(-1)).toBeGreaterThanOrEqual(60_000);
  return times.slice(5).map((at, index) => at - (times[index + 4] ?? 0));
}

test("a call that finds no free function is tried every second, and not in step", async () => {
  // A page on another origin is not shown the gateway's reply.
  for (const waits of [await laterWaits(gateway(503)), await laterWaits(noReply, `${API}:8000`)]) {
    expect(Math.min(...waits)).toBeGreaterThanOrEqual(750);
    expect(Math.max(...waits)).toBeLessThanOrEqual(1020);
    expect(new Set(waits).size).toBeGreaterThan(10);
  }
});

test("a gateway that asks for fewer requests gets them", async () => {
  expect(Math.min(...(await laterWaits(gateway(429))))).toBeGreaterThanOrEqual(3000);
});

test("a pupil is in the room while the guest's new name is still turned away", async () => {
  const replies: Record<string, object> = {
    "/v2/guests": { token: "t", player: { id: "1", guest: true, name: "guest-1" } },
    "/v2/rooms/join": { id: "1", you: "1", members: [{ id: "1", name: "Grace" }] },
  };
  const turnedAway: string[] = [];
  const fetch = async (request: Request) => {
    const reply = replies[new URL(request.url).pathname];
    if (!reply) turnedAway.push(`${request.method} ${await request.text()}`);
    return reply ? Response.json(reply) : gateway(503)();
  };
  const inAfter = await simulate({ fetch }, 1, async () => {
    const parlour = client();
    await parlour.joinRoom("K7M2QXB", "Grace");
    const at = Date.now();
    await sleep(400);
    parlour.close();
    return at;
  });
  expect(inAfter).toBeLessThan(250);
  expect(turnedAway).toEqual(Array(2).fill('PATCH {"name":"Grace"}'));
});

test("a room with no socket is read less often for a while after it was turned away", async () => {
  const reads: number[] = [];
  const fetch = async ({ url }: Request) => {
    if (!url.includes("/rooms/")) return Response.json({ player: { id: "1" } });
    reads.push(Date.now());
    return reads.length === 1 ? gateway(503)() : Response.json({ id: "1", status: "lobby" });
  };
  await simulate({ fetch }, 1, async () => {
    const parlour = client({ session: "cookie", WebSocket: null });
    parlour.room("1").subscribe(() => {});
    await sleep(36_000);
    parlour.close();
  });
  const waits = reads.slice(1).map((at, index) => Math.round((at - (reads[index] ?? 0)) / 1000));
  expect(waits).toEqual([0, 4, 4, 4, 4, 4, 4, 4, 4, 1, 1, 1]);
});

test("a page soon learns why its session cannot be read", async () => {
  const error = await simulate({ fetch: async () => gateway(503)() }, 1, async () => {
    const parlour = client({ session: "cookie" });
    await sleep(3000);
    parlour.close();
    return parlour.session.state.error;
  });
  expect(error).toMatchObject({ code: "unreachable", status: 503 });
});
