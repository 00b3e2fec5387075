import { failure, ParlourError, signedOut } from "./errors.js";
import { type Call, Http, newKey, type Reply } from "./http.js";
import { Live, type SocketClass } from "./live.js";
import { LiveMatch, type Parts } from "./match.js";
import { MOVES, movesOf, REFUSAL, type Refusal } from "./queue.js";
import { LiveRoom } from "./room.js";
import { Session, type SessionChange } from "./session.js";
import { pageStorage, Shelf, type Storage } from "./shelf.js";
import { TIMING, type Timing } from "./timing.js";
import type {
  AnyMatch,
  AnyNewMatch,
  Args,
  Game,
  Input,
  Item,
  ListRoute,
  Match,
  MatchOf,
  Move,
  NewMatch,
  NewRoom,
  Output,
  Player,
  Push,
  Room,
  RoomDoor,
  Route,
} from "./types.js";

export interface Options {
  /** The server, without `/v2`. By default, the page's own origin. */
  url?: string;
  /** By default the cookie on the page's own origin, and a token anywhere else. */
  session?: "cookie" | "token";
  /** A token from an earlier run. */
  token?: string;
  /** Holds unsent moves and the token. By default `localStorage`; null for memory alone. */
  storage?: Storage | null;
  /** By default the global one, if there is one; null to poll. */
  WebSocket?: SocketClass | null;
  /** Such as `it`, for the reset mail and for generated names. Errors stay English. */
  language?: string;
  /** Rooms are read with only this many leaders, and me. Up to 10 is cheap in a room of any size. */
  top?: number;
  timing?: Partial<Timing>;
  /** Asked about each waiting move when an earlier one is answered. A reason drops the move. */
  skip?: (move: Move, match: Match) => string | undefined;
}

export interface Events {
  /** The player is first known, or is now another or nobody. */
  session: SessionChange;
  /** The session of this player has ended, and not by `signOut` here. */
  signedOut: Player;
  /** News of any match or room of mine. Listening keeps the socket open. */
  push: Push;
  /** The socket has come up or gone down. Pushes in between are lost. */
  live: boolean;
}

export class Parlour {
  readonly session: Session;
  /** The server's time, in milliseconds since 1970. */
  readonly now: () => number;
  #parts: Parts;
  #matches = new Map<string, LiveMatch>();
  /** By token. Each has a socket of its own, and a change of player leaves it alone. */
  #watched = new Map<string, { match: LiveMatch; live: Live }>();
  #Socket: SocketClass | null | undefined;
  #rooms = new Map<string, LiveRoom>();

  constructor(options: Options = {}) {
    const origin = globalThis.location?.origin;
    const url = (options.url ?? origin ?? "").replace(/\/+$/, "");
    if (!/^https?:\/\/./.test(url)) {
      throw new TypeError('Parlour needs a url, such as "http://localhost:3001".');
    }
    const usual = url === origin && !options.token ? "cookie" : "token";
    const mode = options.session ?? usual;
    const { storage = pageStorage(), WebSocket = globalThis.WebSocket, skip, top } = options;
    const http = new Http(
      url,
      mode === "cookie",
      { ...TIMING, ...options.timing },
      options.language,
    );
    const shelf = new Shelf(storage, `parlour ${mode} ${url} `);
    const session = new Session(http, shelf, options.token);
    const live = new Live(http, session, WebSocket);
    this.session = session;
    this.#Socket = WebSocket;
    this.now = http.clock.now;
    this.#parts = { http, session, shelf, live, skip, top, adopt: (reply) => this.#adopt(reply) };

    session.changes.add((change) => this.#playerChanged(change));
    session.renewals.add(() => live.restart());
    live.changes.add(() => {
      this.#each((match) => match.poll());
      this.#pollRooms();
    });
    live.pushes.add((push) => {
      if (push.type === "match") this.#matches.get(push.id)?.pushed(push.version, push.match);
      else this.#rooms.get(push.id)?.poll();
    });
    this.#watchPage();
  }

  /** Whether the socket is up. */
  get live() {
    return this.#parts.live.up;
  }

  /** Starts a match, or with `public` finds one. A visitor becomes a guest. */
  start<G extends Game>(body: NewMatch & { game: G }): Promise<LiveMatch<MatchOf<G>>>;
  start<G extends string>(
    body: AnyNewMatch & { game: G extends Game ? never : G },
  ): Promise<LiveMatch<AnyMatch>>;
  start(body: object): Promise<unknown> {
    return this.#sit("POST /v2/matches", body);
  }

  /** Takes a seat by invitation. A visitor becomes a guest. */
  join(code: string) {
    return this.#sit("POST /v2/matches/join", { code });
  }

  /** The one object for this match. It makes no request until it is used. */
  match<M extends AnyMatch = Match>(id: string) {
    const match = this.#matches.get(id) ?? new LiveMatch(id, this.#parts);
    this.#matches.set(id, match);
    return match as unknown as LiveMatch<M>;
  }

  /** The one object for this watch link. `you` is null, and a visitor stays a visitor. */
  watch<M extends AnyMatch = Match>(token: string) {
    if (!this.#watched.has(token)) {
      const live = new Live(this.#parts.http, this.session, this.#Socket, token);
      const match = new LiveMatch(`${token.split("-")[0]}`, { ...this.#parts, live }, token);
      live.changes.add(() => match.poll());
      live.pushes.add((push) => push.type === "match" && match.pushed(push.version, push.match));
      this.#watched.set(token, { match, live });
    }
    return this.#watched.get(token)?.match as unknown as LiveMatch<M>;
  }

  /** Makes a room, which takes an account. */
  host(body: NewRoom) {
    return this.#enter("POST /v2/rooms", body);
  }

  /** Says where a code leads, and what joining takes. It makes no guest. */
  async checkRoom(code: string) {
    const body = this.#entry(code);
    // That gives up soon on a busy server, and the check itself keeps trying.
    await this.session.current().catch(() => {});
    return (await this.session.send<RoomDoor>("POST /v2/rooms/check", { body })).data;
  }

  /** Joins a room, under this name unless the room gives names. A visitor becomes a guest. */
  async joinRoom(code: string, name?: string) {
    const guest = await this.session.ensure();
    const room = await this.#enter("POST /v2/rooms/join", { ...this.#entry(code), name });
    // A guest with no name gets this one only now that the room has taken it. Nothing waits.
    const { you, members } = room.state.room ?? {};
    const body = { name: members?.find((member) => member.id === you)?.name };
    if (guest.guest && /^guest-\d+$/.test(guest.name)) {
      this.session.send("PATCH /v2/me", { body }).catch(() => {});
    }
    return room;
  }

  /** Takes over a member's place, with a code from `LiveRoom.handOver`. A visitor becomes a guest. */
  takePlace(code: string) {
    return this.joinRoom(code);
  }

  /** The one object for this room. It makes no request until it is used. */
  room(id: string) {
    const room = this.#rooms.get(id) ?? new LiveRoom(id, this.#parts);
    this.#rooms.set(id, room);
    return room;
  }

  /** Any route. Gives the reply's body, or throws a `ParlourError`. */
  request<R extends Route>(
    route: R,
    input: Input<R> & { query: { format: "xlsx" } },
  ): Promise<Blob>;
  request<R extends Route>(
    route: R,
    input: Input<R> & { query: { format: "csv" } },
  ): Promise<string>;
  request<R extends Route>(route: R, ...input: Args<R>): Promise<Output<R>>;
  async request(route: Route, input?: unknown) {
    const reply = await this.session.send<Match>(route, input as Call);
    // Otherwise the next `play` would count the moves wrongly, and be refused as stale.
    if (route === "POST /v2/matches/{id}/moves") this.#matches.get(reply.data.id)?.keep(reply);
    return reply.data as unknown;
  }

  /** A page of a list. It is empty only if the list has no more. */
  async page<R extends ListRoute>(route: R, ...[input]: Args<R>): Promise<Output<R>> {
    let call = input as Call | undefined;
    for (;;) {
      const { data } = await this.session.send<Page>(route, call);
      if (data.items.length || !data.next) return data as Output<R>;
      call = from(call, data.next);
    }
  }

  /** Every item of a list, read a page at a time as the loop needs it. */
  async *items<R extends ListRoute>(route: R, ...[input]: Args<R>): AsyncGenerator<Item<R>> {
    let call = input as Call | undefined;
    for (;;) {
      const { data } = await this.session.send<Page>(route, call);
      yield* data.items as Item<R>[];
      if (!data.next) return;
      call = from(call, data.next);
    }
  }

  /** Listens until the returned function is called. */
  on<E extends keyof Events>(event: E, listener: (value: Events[E]) => void): () => void {
    const { live, session } = this.#parts;
    const tell = listener as (value: unknown) => void;
    if (event === "session") return session.changes.add(tell);
    if (event === "live") return live.changes.add(tell);
    if (event === "signedOut") {
      return session.changes.add(({ previous, ended }) => ended && previous && tell(previous));
    }
    const stop = live.pushes.add(tell);
    live.need(stop, true);
    return () => {
      stop();
      live.need(stop, false);
    };
  }

  /** Ends every request, timer and socket. Stored moves stay for the next client. */
  close() {
    this.#parts.http.close();
    this.#each((match) => match.reset(failure("closed")));
    for (const room of this.#rooms.values()) room.reset(failure("closed"));
    for (const { match } of this.#watched.values()) match.reset(failure("closed"));
    this.#parts.live.restart();
  }

  async #sit(route: string, body: object) {
    await this.session.ensure();
    return this.#adopt<Match>(await this.session.sendAsOne<Match>(route, { body }));
  }

  /** The browser's mark outlasts its sessions, so that signing out does not undo a removal. */
  #entry(code: string) {
    const { shelf } = this.#parts;
    const device = shelf.get<string[]>("device") ?? [newKey()];
    shelf.set("device", device);
    return { code, device: device[0] };
  }

  async #enter(route: string, body: object) {
    const query = { top: this.#parts.top };
    const reply = await this.session.sendAsOne<Room>(route, { body, query });
    const room = this.room(reply.data.id);
    room.keep(reply);
    room.poll();
    return room;
  }

  #pollRooms() {
    for (const room of this.#rooms.values()) room.poll();
  }

  #adopt<M extends AnyMatch>(reply: Reply<Match>) {
    const match = this.match<M>(reply.data.id);
    match.keep(reply);
    return match;
  }

  #each(action: (match: LiveMatch) => void) {
    for (const match of [...this.#matches.values()]) action(match);
  }

  #playerChanged({ player, previous, ended }: SessionChange) {
    const { shelf, live } = this.#parts;
    // One who signs out leaves nothing on the device. One who is signed out may be back.
    if (previous && !player && !ended) {
      for (const name of shelf.names(movesOf(previous.id))) shelf.set(name, null);
    }
    this.#each((match) => match.reset(player ? failure("session_changed") : signedOut()));
    for (const room of this.#rooms.values()) room.reset(player ? null : signedOut());
    this.#pollRooms();
    live.restart();
    this.#resume();
  }

  /** Sends the moves that an earlier page left, whatever this one shows. */
  #resume() {
    const { player } = this.session.state;
    const names = player ? this.#parts.shelf.names(movesOf(player.id)) : [];
    for (const id of new Set(names.map((name) => name.split("/")[2]))) {
      if (id && !this.#matches.has(id)) this.match(id).wake();
    }
  }

  #watchPage() {
    const { http, session, shelf, live } = this.#parts;
    const until = { signal: http.closed };
    const wake = () => {
      if (globalThis.document?.hidden === false) session.check();
      live.wake();
      this.#each((match) => match.wake());
      for (const watched of this.#watched.values()) {
        watched.live.wake();
        watched.match.wake();
      }
      this.#pollRooms();
      this.#resume();
    };
    const stored = ({ key, newValue }: StorageEvent) => {
      if (session.stale) session.check();
      else if (key === shelf.prefix + REFUSAL && newValue) {
        const { match, keys, problem }: Refusal = JSON.parse(newValue);
        this.#matches.get(match)?.refusedInAnotherTab(keys, new ParlourError(problem));
      } else if (key?.startsWith(shelf.prefix + MOVES)) this.#each((match) => match.queueChanged());
    };
    globalThis.addEventListener?.("online", wake, until);
    globalThis.addEventListener?.("storage", stored, until);
    globalThis.document?.addEventListener("visibilitychange", wake, until);
  }
}

type Page = { items: unknown[]; next: string | null };

const from = (call: Call | undefined, cursor: string) => ({
  ...call,
  query: { ...call?.query, cursor },
});
