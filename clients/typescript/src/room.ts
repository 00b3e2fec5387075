/** A room that keeps itself up to date, and opens a member's rounds, while anyone is subscribed. */
import { failure, type ParlourError, signedOut } from "./errors.js";
import type { Call, Reply } from "./http.js";
import { Observable } from "./listeners.js";
import type { LiveMatch, MatchState, Parts } from "./match.js";
import { isUnauthenticated } from "./session.js";
import { backoff, pause, type Timer } from "./timing.js";
import type { Body, Match, NewRoom, Output, Room } from "./types.js";

export interface RoomState {
  /** Undefined until it has been read, and while it is unavailable. */
  room: Room | undefined;
  /** My match in the round under way or, at my own pace, the last that I opened. */
  match: LiveMatch | undefined;
  /** Reads are failing. The library keeps trying. */
  offline: boolean;
  /** Why the last action failed. The next one clears it. */
  error: ParlourError | null;
  /**
   * Why the room cannot be read. It is `not_found` once I am removed or the room is deleted, and
   * `place_moved` once another device has my place.
   */
  unavailable: ParlourError | null;
}

const ROOM = "/v2/rooms/{id}";
/** A room that has not changed for an hour has probably been left open, and is read less often. */
const QUIET = { after: 3_600_000, slower: 15 };
/** A larger room than this is read with only its leaders, even if the client has set no `top`. */
const LARGE = { size: 200, top: 10 };
/** Phones that poll can fill a small AWS account, and then none of them can open its socket. */
const CROWDED = { lasts: 30_000, slower: 4 };
const SETTINGS = [
  ...["title", "game", "rounds", "seconds", "pace", "shuffle", "showAnswers"],
  ...["teams", "names", "accountsOnly"],
] as (keyof Room)[];
const BLANK = { room: undefined, match: undefined, offline: false, error: null, unavailable: null };

/** Whether the match is not mine to read, as when it has gone to another device with my place. */
const isLost = (state: MatchState | undefined) => state?.unavailable?.code === "not_found";
const isGone = (state: MatchState) => Boolean(state.match?.result) || isLost(state);

export class LiveRoom extends Observable<RoomState> {
  readonly id: string;
  #parts: Parts;
  #etag: string | null = null;
  /** The round that `state.match` is of. */
  #opened = 0;
  #stopWatchingMatch: (() => void) | undefined;
  /** A room has no version, so a read that an action has overtaken is known by this count. */
  #actions = 0;
  #changedAt = 0;
  #failures = 0;
  #crowdedUntil = 0;
  #wantEveryone = 0;
  #polling = false;
  #pollAgain = false;
  #timer: Timer | undefined;
  #pings: Timer | undefined;

  /** @internal */
  constructor(id: string, parts: Parts) {
    super(BLANK);
    this.id = id;
    this.#parts = parts;
  }

  override subscribe(listener: (state: RoomState) => void) {
    const stop = super.subscribe(listener);
    this.#changedAt = Date.now();
    if (this.listeners.size === 1) this.poll();
    return () => {
      stop();
      if (!this.listeners.size) this.#plan();
    };
  }

  /** Has every member read, whatever `top` is, until the function that it returns is called. */
  showEveryone() {
    this.#wantEveryone++;
    this.poll();
    return () => void this.#wantEveryone--;
  }

  /** Starts this round, and ends the one under way. */
  start(round: number) {
    return this.#change(`POST ${ROOM}/next`, { round });
  }

  /** Locks, pauses or closes the room, ends a round, or moves the due time. */
  change(body: Body<"PATCH /v2/rooms/{id}">) {
    return this.#change(`PATCH ${ROOM}`, body);
  }

  /** Moves a member to another team. */
  setTeam(memberId: string, team: number) {
    return this.#change(`PATCH ${ROOM}/members/{memberId}`, { team }, { memberId });
  }

  /** My own answers, and the right ones that are no longer secret. */
  async answers() {
    return (await this.#send<Output<`GET ${typeof ROOM}/answers`>>(`GET ${ROOM}/answers`)).data;
  }

  /** Makes a pack of my own from the rounds that members missed. */
  async practise(title?: string) {
    const route = `POST ${ROOM}/practice` as const;
    return (await this.#send<Output<typeof route>>(route, { body: { title } })).data;
  }

  /** Makes a new room with the same settings, but for `changes`. Its rounds are drawn afresh. */
  async again(changes: Partial<NewRoom> = {}) {
    const { data: room } = await this.#send<Room>(`GET ${ROOM}`);
    const body = {
      ...Object.fromEntries(SETTINGS.map((name) => [name, room[name]])),
      config: { ...room.config, seconds: undefined },
      autoNext: changes.pace === "own" ? null : room.autoNext,
      ...changes,
    };
    return (await this.#parts.session.sendAsOne<Room>("POST /v2/rooms", { body })).data;
  }

  /** Takes out a member's name and results, and bars them. */
  remove(memberId: string) {
    return this.#delete(`${ROOM}/members/{memberId}`, { memberId });
  }

  /** Gives a code that moves a member's place to the device that uses it. It works once. */
  async handOver(memberId: string) {
    const route = `POST ${ROOM}/members/{memberId}/handover`;
    return (await this.#send<{ code: string }>(route, { path: { memberId } })).data.code;
  }

  /** Deletes the room, report and all. */
  delete() {
    return this.#delete(ROOM);
  }

  /** Opens my next round of homework. At the host's pace, rounds open by themselves. */
  play() {
    return this.#act(() => this.#open());
  }

  /** @internal */
  keep({ data, etag }: Reply<Room | undefined>) {
    if (data) [this.#etag, this.#changedAt] = [etag, Date.now()];
    const room = data ?? this.state.room;
    const { match } = this.state;
    // A server that was restored from a dump may not have the match. The round is then opened again.
    const current =
      room?.status === "playing" && room.round === this.#opened && !isLost(match?.state);
    this.update({ room, match: current ? match : undefined, unavailable: null });
  }

  /** @internal Nothing that the last player could see is kept. */
  reset(unavailable: ParlourError | null) {
    this.#etag = null;
    this.#opened = this.#failures = 0;
    this.update({ ...BLANK, unavailable });
    this.#plan();
  }

  /** @internal One read at a time, so that a burst of pushes costs two. */
  async poll() {
    if (!this.listeners.size) return;
    this.#pollAgain = this.#polling;
    if (this.#polling) return;
    this.#polling = true;
    let retryAfter = 0;
    try {
      await this.#read();
      this.#failures = 0;
    } catch (caught) {
      const error = caught as ParlourError;
      const { player } = this.#parts.session.state;
      const replaced = player && (isUnauthenticated(error) || error.code === "session_changed");
      retryAfter = error.retryAfterMs;
      if (error.passing && error.status) this.#crowdedUntil = Date.now() + CROWDED.lasts;
      if (error.passing || replaced) this.#failures++;
      else this.reset(error);
    }
    this.update({ offline: this.#failures > 0 });
    // A host hears of every join and answer. The larger the room, the more of them one read covers.
    const { room } = this.state;
    if (room?.host) await pause(room.size, this.#parts.http.closed);
    this.#polling = false;
    if (this.#pollAgain && this.listeners.size && !retryAfter) this.poll();
    else this.#plan(retryAfter);
  }

  async #read() {
    const { http, session } = this.#parts;
    if (!(await session.current())) throw signedOut();
    const { era, timing } = http;
    const actions = this.#actions;
    const timeout = Math.min(timing.slow * (1 + this.#failures), timing.timeout);
    const large = (this.state.room?.size ?? 0) > LARGE.size;
    const top = this.#parts.top ?? (large ? LARGE.top : undefined);
    const query = this.#wantEveryone ? {} : { top };
    const call = { path: { id: this.id }, query, etag: this.#etag, timeout };
    const reply = await http.once<Room>(`GET ${ROOM}`, call).catch(async (error) => {
      if (isUnauthenticated(error)) await session.refresh();
      throw error;
    });
    if (era !== http.era) throw failure("session_changed");
    if (actions !== this.#actions) return;
    this.keep(reply);
    const { room, match } = this.state;
    if (!room?.playable || match) return;
    await this.#open().catch((error) => {
      if (error.code !== "no_round") throw error;
    });
  }

  async #open() {
    // A match does not say which round it is. If this is wrong, the next read opens it again.
    const { room } = this.state;
    const round = room ? room.round + (room.playable ? 0 : 1) : 0;
    const match = this.#parts.adopt(await this.#send<Match>(`POST ${ROOM}/play`));
    this.#opened = round;
    this.update({ match });
    return match;
  }

  /** Sets the time of the next read, and says whether the socket is wanted. */
  #plan(retryAfter = 0) {
    const { http, live } = this.#parts;
    const { timing } = http;
    const { room, match, unavailable } = this.state;
    const open = this.#failures > 0 || room?.status !== "closed";
    const watched = this.listeners.size > 0 && open && !unavailable && !http.closed.aborted;
    live.need(this, watched);
    clearTimeout(this.#timer);
    clearInterval(this.#pings);
    this.#stopWatchingMatch?.();
    if (!watched) return;
    // Nothing is pushed to a member when their own match ends, nor to anyone at a deadline.
    if (match && !isGone(match.state)) {
      this.#stopWatchingMatch = match.subscribe((state) => isGone(state) && this.poll());
    }
    const quiet = Date.now() - this.#changedAt > QUIET.after;
    // A round's clock runs from the host's start, so a dead line must be noticed soon. One ping
    // falls between two reads, while a round could start. Each gets its full time to be answered.
    if (room?.you && room.status !== "playing" && !quiet && !globalThis.document?.hidden) {
      const between = Math.max(1.6 * timing.waitPoll, timing.slow + 100);
      this.#pings = setInterval(() => live.doubt(), between);
    }
    const due = room?.deadline ?? room?.nextAt ?? room?.closesAt;
    const left = due ? Date.parse(due) - http.clock.now() : Infinity;
    const poll = timing.poll * (Date.now() < this.#crowdedUntil ? CROWDED.slower : 1);
    const every = (live.up ? timing.livePoll : poll) * (quiet ? QUIET.slower : 1);
    const wait = this.#failures
      ? backoff(timing, this.#failures - 1, retryAfter)
      : Math.min(every, left > 0 ? left + 50 : timing.poll / 2);
    this.#timer = setTimeout(async () => {
      await this.poll();
      if (this.state.room !== room) live.doubt();
    }, wait);
  }

  #send<T>(route: string, { path, body }: Call = {}) {
    return this.#parts.session.sendAsOne<T>(route, { path: { ...path, id: this.id }, body });
  }

  #change(route: string, body: object, path?: Call["path"]) {
    return this.#act(async () => {
      const reply = await this.#send<Room>(route, { body, path });
      this.keep(reply);
      return reply.data;
    });
  }

  #delete(route: string, path?: Call["path"]) {
    return this.#act(async () => {
      await this.#send(`DELETE ${route}`, { path }).catch((error) => {
        // That is what a second try is told when the first has landed.
        if (error.code !== "not_found" || !this.state.room?.host) throw error;
      });
    });
  }

  #act<T>(action: () => Promise<T>) {
    this.update({ error: null });
    const done = action().finally(() => {
      this.#actions++;
      this.poll();
    });
    done.catch((error) => this.update({ error }));
    return done;
  }
}
