/** A match that keeps itself up to date while anyone is subscribed. */
import { failure, matchOver, type ParlourError, signedOut } from "./errors.js";
import type { Call, Http, Reply } from "./http.js";
import { Observable } from "./listeners.js";
import type { Live } from "./live.js";
import { Outbox } from "./outbox.js";
import { type Action, Queue } from "./queue.js";
import { isUnauthenticated, type Session } from "./session.js";
import type { Shelf } from "./shelf.js";
import { backoff, inBackground, type Timer } from "./timing.js";
import type { AnyMatch, AnyMove, Match, Move } from "./types.js";

type MoveIn<M> = Move | (M extends Match ? never : AnyMove);

export interface MatchState<M extends AnyMatch = Match> {
  /** Undefined until it has been read, and again when the player changes. */
  match: M | undefined;
  /** Moves that have no answer yet, oldest first. `match` shows none of them. */
  pending: MoveIn<M>[];
  /** `resign` or `leave` has no answer yet. */
  resigning: boolean;
  /** My seat may move, and nothing is pending. */
  myTurn: boolean;
  /** `offline` while requests fail or hang. The library keeps trying. */
  network: "idle" | "sending" | "offline";
  /** False if a reload would lose a pending move, because storage is missing or full. */
  saved: boolean;
  /** Why the last move or action was refused. The next one clears it. */
  error: ParlourError | null;
  /** Why the match cannot be read, such as `not_found` or `unauthenticated`. */
  unavailable: ParlourError | null;
}

/** @internal */
export interface Parts {
  http: Http;
  session: Session;
  shelf: Shelf;
  live: Live;
  top?: number;
  skip?(move: Move, match: Match): string | undefined;
  adopt<M extends AnyMatch = Match>(reply: Reply<Match>): LiveMatch<M>;
}

const BLANK = {
  match: undefined,
  pending: [],
  resigning: false,
  myTurn: false,
  network: "idle",
  saved: true,
  error: null,
  unavailable: null,
} satisfies MatchState;
/** For how long after the end a rematch is likely. */
const REMATCH_WINDOW = 120_000;
/** In a turn longer than this, a few seconds do not matter. */
const LONG_TURN = 300_000;
/** For this long after a deadline, the server waits for a move that reached it in time. */
const GRACE = 1500;
// An open socket would keep a Node process alive, so there a rematch is polled for.
const IN_PAGE = typeof document !== "undefined";

const hasCompany = (match: Match) =>
  match.status === "waiting" || match.players.filter(({ bot }) => !bot).length > 1;

export class LiveMatch<M extends AnyMatch = Match> extends Observable<MatchState<M>> {
  readonly id: string;
  /** The server's time, in milliseconds since 1970. */
  readonly now: () => number;
  #parts: Parts;
  /** A watch link's token, if the match is read through one. It then uses no session. */
  #token: string | undefined;
  #outbox: Outbox | undefined;
  #latest: Match | undefined;
  #etag: string | null = null;
  #keptAt = 0;
  /** When the latest version came, which for a finished match starts the wait for a rematch. */
  #changedAt = 0;
  #failures = 0;
  #retryAfter = 0;
  #polling = false;
  #pollAgain = false;
  #timer: Timer | undefined;
  #takeOver: Timer | undefined;

  /** @internal */
  constructor(id: string, parts: Parts, token?: string) {
    super(BLANK);
    this.id = id;
    this.now = parts.http.clock.now;
    this.#parts = parts;
    this.#token = token;
    this.#openOutbox();
    this.#show();
  }

  override subscribe(listener: (state: MatchState<M>) => void) {
    const stop = super.subscribe(listener);
    const fresh = Date.now() - this.#keptAt < this.#parts.http.timing.poll;
    if (this.listeners.size > 1 || (fresh && !this.#pollAgain)) this.#plan();
    else this.wake();
    return () => {
      stop();
      this.#plan();
    };
  }

  /** The match, once `test` holds. Rejects if it cannot be read, or ends before then. */
  until(test: (state: MatchState<M> & { match: M }) => unknown): Promise<M> {
    let stop: (() => void) | undefined;
    return new Promise<M>((resolve, reject) => {
      stop = this.subscribe((state) => {
        const { match, unavailable } = state;
        if (match && test({ ...state, match })) resolve(match);
        else if (unavailable) reject(unavailable);
        else if (match?.status === "finished") reject(matchOver());
      });
    }).finally(() => stop?.());
  }

  /** Queues a move. Awaiting it is optional: a refusal also shows as `state.error`. */
  play(move: MoveIn<M>): Promise<M> {
    return this.#queue({ move: move as Move });
  }

  /** Gives up, after any pending moves. It is queued as they are. In a lobby this is `leave`. */
  resign() {
    return this.#queue({ resign: { onlyIfWaiting: false } });
  }

  /** Leaves a lobby. If play has just begun it is refused, as `match_started`, and is no loss. */
  leave() {
    return this.#queue({ resign: { onlyIfWaiting: true } });
  }

  /** Gives this many empty seats to bots, or else all of them. */
  addBots(count?: number) {
    return this.#begin("bots", { count });
  }

  /** Begins with whoever has come. Only the match's maker may. */
  start() {
    return this.#begin("start");
  }

  /** A token with which anyone can follow this match: see `Parlour.watch`. */
  async watchLink() {
    return (await this.#post<{ token: string }>("watch")).data.token;
  }

  /** Asks for a rematch, or accepts one. */
  rematch() {
    return this.#act(async () => this.#parts.adopt<M>(await this.#post("rematch")));
  }

  /** Reads the match now, once. */
  async refresh(): Promise<M> {
    const { http } = this.#parts;
    const { timing } = http;
    const timeout = Math.min(timing.slow * (1 + this.#failures), timing.timeout);
    const token = this.#token;
    if (!token && !(await this.#parts.session.current())) throw signedOut();
    const call = { path: { id: this.id, token }, etag: this.#etag, timeout };
    const before = this.#latest;
    const reply = await (token
      ? http.once<Match>("GET /v2/watch/{token}", call)
      : this.#readAsPlayer(call));
    // Nothing overtook this read, so it is right even if older: the server may have been restored.
    if (reply.data && before && before === this.#latest && reply.data.version < before.version) {
      this.#latest = undefined;
    }
    this.keep(reply);
    return this.#latest as AnyMatch as M;
  }

  async #readAsPlayer(call: Call) {
    const { http, session } = this.#parts;
    const { era } = http;
    const reply = await http.once<Match>("GET /v2/matches/{id}", call).catch(async (error) => {
      if (isUnauthenticated(error)) await session.refresh();
      throw error;
    });
    // Another seat, or none, can mean that the cookie has changed hands.
    const moved = reply.data && this.#latest && reply.data.you !== this.#latest.you;
    if (moved || session.stale) await session.refresh();
    if (era !== http.era) throw failure("session_changed");
    return reply;
  }

  /** @internal Replies and pushes can overtake each other, so an older version is dropped. */
  keep({ data, etag }: Reply<Match | undefined>) {
    if (data && data.version >= (this.#latest?.version ?? 0)) {
      if (data.version !== this.#latest?.version) this.#changedAt = Date.now();
      this.#latest = data;
      this.#etag = etag;
      this.#keptAt = Date.now();
      this.#parts.session.setCoins(data.coins);
    }
    this.#failures = this.#retryAfter = 0;
    this.#show({ unavailable: null });
    this.#plan();
  }

  /** @internal */
  pushed(version: number, match: Match | null) {
    if (match) this.keep({ data: match, etag: null });
    else if (version > (this.#latest?.version ?? 0)) this.poll();
  }

  /** @internal Sends what is queued, and reads the match if anyone is looking. */
  wake() {
    this.#outbox?.hurry();
    this.#outbox?.drain();
    this.poll();
  }

  /** @internal Another tab has changed the queue. It sends its own moves, unless it is closed. */
  queueChanged() {
    if (!this.#outbox) return;
    clearTimeout(this.#takeOver);
    this.#takeOver = inBackground(() => this.#outbox?.drain(), this.#parts.http.timing.slow);
    const { pending, resigning } = this.state;
    if (this.#outbox.queue.entries().length < pending.length + Number(resigning)) this.poll();
    this.#show();
  }

  /** @internal */
  refusedInAnotherTab(keys: string[], error: ParlourError) {
    this.#outbox?.reject(keys, error);
  }

  /** @internal Nothing that the last player could see or send is kept. */
  reset(reason: ParlourError) {
    this.#outbox?.stop(reason);
    this.#latest = undefined;
    this.#etag = null;
    this.#keptAt = this.#failures = 0;
    this.#openOutbox();
    const unavailable = this.#outbox ? null : reason;
    this.#show({ error: null, unavailable });
    this.#plan();
    if (this.#outbox) this.wake();
  }

  /** @internal */
  async poll() {
    // With nobody looking, the read is owed to whoever looks next.
    this.#pollAgain = this.#polling || !this.listeners.size;
    if (this.#pollAgain) return;
    this.#polling = true;
    clearTimeout(this.#timer);
    try {
      // What a deadline brings is pushed only later, so it casts no doubt on the socket.
      const known = this.#latest && this.#timeLeft() > 0 ? this.#latest.version : Infinity;
      if ((await this.refresh()).version > known) this.#parts.live.doubt();
    } catch (caught) {
      const error = caught as ParlourError;
      // With a player still here, these two only mean that the session was replaced meanwhile.
      const replaced =
        this.#outbox && (isUnauthenticated(error) || error.code === "session_changed");
      if (error.passing || replaced) {
        this.#failures++;
        this.#retryAfter = error.retryAfterMs;
        this.#show();
      } else {
        if (error.code === "not_found" && this.#latest) this.#parts.session.check();
        this.#show({ unavailable: this.state.unavailable ?? error });
      }
    }
    this.#polling = false;
    if (this.#pollAgain && this.listeners.size) this.poll();
    else this.#plan();
  }

  /** Sets the time of the next read, and says whether the socket is wanted. */
  #plan() {
    const { http, live } = this.#parts;
    const { timing } = http;
    const match = this.#latest;
    const watched = this.listeners.size > 0 && !this.state.unavailable && !http.closed.aborted;
    const open = match?.status !== "finished";
    const company = Boolean(match && (this.#token || hasCompany(match)));
    live.need(this, watched && company && (open || IN_PAGE));
    clearTimeout(this.#timer);
    if (!watched || this.#polling) return;
    const poll = () => this.poll();
    if (this.#failures || !match) {
      this.#timer = setTimeout(poll, backoff(timing, this.#failures - 1, this.#retryAfter));
    } else if (open) {
      // A read at the deadline settles it sooner than the server would by itself.
      const left = this.#timeLeft();
      const every = !company ? Infinity : live.up ? this.#betweenSafetyReads(match) : timing.poll;
      // A read that was under way at the deadline is followed at once, and later ones less soon.
      const wait = Math.min(every, left > 0 ? left + 50 : Math.min(50 - left, timing.poll / 2));
      const next = () => (this.#lastMoveOnItsWay() ? this.#plan() : poll());
      if (wait < Infinity) this.#timer = setTimeout(next, Math.min(wait, 2 ** 31 - 1));
    } else if (company && !globalThis.document?.hidden) {
      // A rematch can be asked for at any time. A hidden page reads when it is shown again.
      const likely = Date.now() - this.#changedAt < REMATCH_WINDOW;
      const withoutSocket = likely ? 3 * timing.poll : timing.livePoll;
      this.#timer = inBackground(poll, live.up ? 4 * timing.livePoll : withoutSocket);
    }
  }

  /** A read now could end the match by a timeout, just before that move is stored. */
  #lastMoveOnItsWay() {
    const late = -this.#timeLeft();
    return this.state.network === "sending" && late >= 0 && late < GRACE;
  }

  #timeLeft() {
    const deadline = this.#latest?.deadline;
    return deadline ? Date.parse(deadline) - this.now() : Infinity;
  }

  #betweenSafetyReads({ status, deadline, serverTime, waitingOn, you }: Match) {
    const { livePoll, waitPoll } = this.#parts.http.timing;
    if (waitingOn.some((seat) => seat === you)) return livePoll * (waitingOn.length > 1 ? 1 : 2);
    const turn = Date.parse(deadline ?? "") - Date.parse(serverTime);
    const long = status === "playing" && turn > LONG_TURN;
    return long || this.#token ? livePoll : Math.min(waitPoll, livePoll);
  }

  #show(change: Partial<MatchState<M>> = {}) {
    const match = this.#latest;
    const queue = match?.status === "finished" ? undefined : this.#outbox?.queue;
    const busy = Boolean(queue?.entries().length);
    const ahead = queue?.ahead(match) ?? [];
    const moves = ahead.flatMap(({ move }) => move ?? []);
    const same = JSON.stringify(moves) === JSON.stringify(this.state.pending);
    const offline = this.#failures > 0 || (busy && this.#outbox?.stalled);
    this.update({
      ...change,
      match: match as AnyMatch | undefined as M | undefined,
      pending: same ? this.state.pending : moves,
      resigning: ahead.some(({ resign }) => resign),
      myTurn: !busy && Boolean(match?.mayMove.some((seat) => seat === match.you)),
      network: offline ? "offline" : busy ? "sending" : "idle",
      saved: !busy || Boolean(queue?.saved),
    });
  }

  #openOutbox() {
    const { http, session, shelf, skip } = this.#parts;
    const { player } = session.state;
    this.#outbox = undefined;
    if (!player || this.#token || http.closed.aborted) return;
    this.#outbox = new Outbox(new Queue(shelf, player.id, this.id), http, session, {
      id: this.id,
      latest: () => this.#latest,
      read: () => this.refresh() as Promise<AnyMatch> as Promise<Match>,
      keep: (reply) => this.keep(reply),
      changed: () => this.#show(),
      skip: (move, match) => skip?.(move, match),
      dropped: (error) => {
        this.#show(error && { error });
        this.poll();
      },
    });
  }

  #queue(action: Action) {
    const outbox = this.#outbox;
    const answered = outbox ? outbox.add(action) : this.#queueOnceSignedIn(action);
    answered.catch((error) => outbox || this.#show({ error }));
    this.#show({ error: null });
    return answered as Promise<AnyMatch> as Promise<M>;
  }

  async #queueOnceSignedIn(action: Action) {
    await this.#session().current();
    return this.#outbox?.add(action) ?? Promise.reject(signedOut());
  }

  #post<T = Match>(action: string, body?: object) {
    const call = { path: { id: this.id }, body };
    return this.#session().sendAsOne<T>(`POST /v2/matches/{id}/${action}`, call);
  }

  /** A watcher's device may hold a player's session, and must not act with it. */
  #session() {
    if (this.#token) throw failure("only_watching");
    return this.#parts.session;
  }

  #begin(action: "bots" | "start", body?: object) {
    return this.#act(async () => {
      try {
        this.keep(await this.#post(action, body));
      } catch (error) {
        // An earlier try may have landed, or somebody came: either way play has begun.
        if ((await this.refresh()).status !== "playing" || this.#token) throw error;
      }
    });
  }

  #act<T>(action: () => Promise<T>) {
    this.#show({ error: null });
    const done = action();
    done.catch((error) => {
      this.#show({ error });
      this.poll();
    });
    return done;
  }
}
