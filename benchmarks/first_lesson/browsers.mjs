/**
 * The wall and the pupils' phones, each with the real library, on a clock that jumps.
 * It opens no connection: each request is a line to `stack.py`, which answers with a line.
 */
import { createInterface } from "node:readline";
import { setImmediate as settle } from "node:timers/promises";
import { Parlour } from "../../clients/typescript/dist/index.js";

/** Every pupil opens the link within this time, and joins as soon as the form is there. */
const RUSH = 3000;
/** The wall has been up for this long. */
const HEAD_START = 20_000;
const LONGEST = 65_000;

const { room, pupils, seed, start } = JSON.parse(process.argv[2]);
const lines = createInterface(process.stdin)[Symbol.asyncIterator]();
const timers = new Set();
const sockets = new Map();
let [now, luck, asking, fullUntil] = [start, seed, null, 0];
const lesson = { joined: [], live: [], invoked: 0, throttled: 0 };

Date.now = () => Math.floor(now);
Math.random = () => {
  luck = (luck + 0x9e3779b9) | 0;
  const mixed = Math.imul(luck ^ (luck >>> 16), 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 0) / 2 ** 32;
};
const timer = (repeats) => (action, ms) => {
  const made = { at: now + ms, action, every: repeats && ms };
  timers.add(made);
  return made;
};
[globalThis.setTimeout, globalThis.setInterval] = [timer(false), timer(true)];
globalThis.clearTimeout = globalThis.clearInterval = (made) => timers.delete(made);

const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));
const oneWay = () => 30 * (1 + Math.random());

/** Gives the reply once it is back at the browser. It has no `end` if the call was throttled. */
async function call(asked) {
  await sleep(oneWay());
  if (now < fullUntil) {
    lesson.throttled++;
    return sleep(oneWay()).then(() => ({}));
  }
  lesson.invoked++;
  console.log(JSON.stringify({ ...asked, now }));
  asking = lines.next();
  const reply = JSON.parse((await asking).value);
  fullUntil = reply.fullUntil;
  const back = () => reply.end - now + oneWay();
  for (const [id, push] of reply.pushes) {
    setTimeout(() => sockets.get(id)?.onmessage({ data: JSON.stringify(push) }), back());
  }
  await sleep(back());
  return reply;
}

globalThis.fetch = async (request, { signal }) => {
  const { hostname, pathname, search } = new URL(request.url);
  const reply = await Promise.race([
    call({
      browser: hostname.split(".")[0],
      method: request.method,
      target: pathname + search,
      headers: Object.fromEntries(request.headers),
      body: await request.text(),
    }),
    new Promise((_, fail) => signal.addEventListener("abort", fail)),
  ]);
  if (!reply.end) return Response.json({ message: "Service Unavailable" }, { status: 503 });
  return new Response(reply.text || null, reply);
};

class Socket {
  static made = 0;
  #id = `socket-${++Socket.made}`;

  constructor(url) {
    call({ socket: this.#id, url }).then(({ status }) => {
      if (status !== 200) return this.onerror();
      sockets.set(this.#id, this);
      this.onopen();
    });
  }

  send(text) {
    call({ socket: this.#id, text });
  }

  close() {
    if (sockets.delete(this.#id)) call({ socket: this.#id });
  }
}

/** As in web/src/api/client.ts. The header of every page reads the player twice a minute. */
function openPage(browser) {
  const options = { session: "cookie", storage: null, top: 10, WebSocket: Socket };
  const parlour = new Parlour({ url: `http://${browser}.invalid`, ...options });
  setInterval(() => parlour.session.state.player && parlour.session.check(), 30_000);
  return parlour;
}

/** As in web/src/rooms/Join.tsx. A pupil who is shown an error gives up. */
async function pupil(number) {
  await sleep(HEAD_START + RUSH * Math.random());
  const parlour = openPage(`phone${number}`);
  await parlour.checkRoom(room.code);
  const joined = await parlour.joinRoom(room.code, `P${number}`);
  lesson.joined.push(now - start - HEAD_START);
  joined.subscribe(() => {});
  await new Promise((up) => parlour.on("live", up));
  lesson.live.push(now - start - HEAD_START);
}

const wall = openPage("wall").room(room.id);
wall.subscribe(() => {});
wall.showEveryone();
let waiting = pupils;
for (let number = 0; number < pupils; number++) {
  pupil(number)
    .catch((error) => {
      if (!error.passing) throw error;
    })
    .then(() => waiting--);
}

while (waiting && now < start + HEAD_START + LONGEST) {
  // The clock stands still until everything that can happen now has happened.
  for (await settle(); asking; await settle()) {
    await asking;
    asking = null;
  }
  let next;
  for (const each of timers) if (!next || each.at < next.at) next = each;
  now = Math.max(now, next.at);
  if (next.every) next.at += next.every;
  else timers.delete(next);
  next.action();
}
console.log(JSON.stringify({ lesson }));
process.stdin.destroy();
