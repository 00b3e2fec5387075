/** Sends a queue's moves in order, each under one key until it is answered. */
import { failure, matchOver, ParlourError, staleMove } from "./errors.js";
import type { Http, Reply } from "./http.js";
import { type Action, type Entry, type Queue, type Turn, turnOf } from "./queue.js";
import { isUnauthenticated, type Session } from "./session.js";
import { backoff, pause } from "./timing.js";
import type { Match, Move } from "./types.js";

/** What an outbox needs of its match. */
interface Owner {
  id: string;
  latest(): Match | undefined;
  read(): Promise<Match>;
  keep(reply: Reply<Match>): void;
  skip(move: Move, match: Match): string | undefined;
  /** Entries were dropped. With no error, what they asked for is so already. */
  dropped(error?: ParlourError): void;
  changed(): void;
}

type Sealed = ReturnType<Queue["seal"]>;
type Waiter = { resolve(match: Match): void; reject(error: ParlourError): void };

// After these, the moves behind would be refused too, or land in a turn they were not meant for.
const ENDS_QUEUE = /^(match_over|match_not_started|not_your_turn|not_found|move_expired)$/;

export class Outbox {
  /** The first move has failed, or is taking long. */
  stalled = false;
  #draining = false;
  #stopped = false;
  #nap = new AbortController();
  #waiters = new Map<string, Waiter[]>();
  /** The tries of the entry that was sent last. */
  #flight: { key: string; tries: Promise<Reply<Match>>[]; answer?: Reply<Match> } | undefined;

  constructor(
    readonly queue: Queue,
    private http: Http,
    private session: Session,
    private owner: Owner,
  ) {}

  add(action: Action) {
    return new Promise<Match>((resolve, reject) => {
      const key = this.queue.add(action, this.owner.latest());
      this.#waiters.set(key, [...(this.#waiters.get(key) ?? []), { resolve, reject }]);
      this.drain();
    });
  }

  /** Ends a wait between tries. */
  hurry() {
    this.#nap.abort();
  }

  /** The moves stay stored, for when their player is back. */
  stop(reason: ParlourError) {
    this.#stopped = true;
    this.hurry();
    this.#settle([...this.#waiters.keys()], reason);
  }

  /** These entries will not be sent, as this tab or another has found out. */
  reject(keys: string[], error: ParlourError) {
    this.owner.dropped(error);
    this.#settle(keys, error);
  }

  async drain() {
    if (this.#draining) return;
    this.#draining = true;
    let failures = 0;
    for (let head = this.#head(); head; head = this.#head()) {
      try {
        await this.#deliver(head);
        failures = 0;
      } catch (caught) {
        const error = caught as ParlourError;
        if (this.#stopped) break;
        if (error.passing || isUnauthenticated(error)) {
          this.#stall();
          await this.#rest(backoff(this.http.timing, failures++, error.retryAfterMs));
        } else this.#refuse(head.key, error);
      }
    }
    this.#draining = this.stalled = false;
    if (this.#stopped) return;
    this.owner.changed();
    await this.#settleOthers();
  }

  #head() {
    return this.#stopped ? undefined : this.queue.entries()[0];
  }

  /** Moves that were played here and that another tab has sent. */
  async #settleOthers() {
    const keys = [...this.#waiters.keys()].filter((key) => !this.queue.has(key));
    if (keys.length) this.#settle(keys, await this.owner.read().catch((error) => error));
  }

  async #deliver({ key, resign, turn }: Entry) {
    // A cookie can change hands unseen, so a move that has waited asks whose it is now.
    const waited = this.stalled || !this.#waiters.has(key);
    if (this.session.stale || (waited && this.http.cookie)) await this.session.refresh();
    const late = Date.parse(turn?.deadline ?? "") <= this.http.clock.now();
    const known = waited && (resign || late) ? undefined : this.owner.latest();
    // This waits even for a known match, so that clicks made in one go are sent as one batch.
    const match = await (known ?? this.owner.read());
    const head = this.#head();
    if (head?.key !== key) return;
    const sealed = this.queue.seal(head, match);
    if (waited) requireStillMeant(sealed, match, late);
    const reply = await this.#try(sealed);
    this.#advance(sealed, reply.data);
    if (this.#stopped) return;
    this.stalled = false;
    this.owner.keep(reply);
    this.#settle(sealed.sent.keys, this.owner.latest() ?? reply.data);
  }

  /** Removes what `match` answers, and the moves behind that it leaves with no point. */
  #advance({ sent, turn }: Sealed, match: Match) {
    // The answer to a repeat is the match as it stands, which may hold moves from elsewhere.
    const movesMade = Math.min(match.movesMade, turn.movesMade + 1);
    for (const { key, move } of this.queue.entries()) {
      const detail = move && !sent.keys.includes(key) && this.owner.skip(move, match);
      if (detail) this.#drop([key], new ParlourError({ code: "move_skipped", detail }));
    }
    this.queue.remove(sent.keys, { ...turnOf(match), movesMade });
  }

  /** One more try, and the answer to any so far. A slow try runs on, since it may be the one. */
  async #try(entry: Sealed): Promise<Reply<Match>> {
    if (this.#flight?.key !== entry.key) this.#flight = { key: entry.key, tries: [] };
    const flight = this.#flight;
    if (flight.answer) return flight.answer;
    const attempt = this.#post(entry);
    flight.tries.push(attempt);
    const over = new AbortController();
    const slow = pause(this.http.timing.slow, over.signal).then(() => {
      throw failure("unreachable");
    });
    const answered = Promise.any(flight.tries).then((reply) => {
      flight.answer = reply;
      return reply;
    });
    try {
      return await Promise.race([answered.catch(() => attempt), attempt, slow]);
    } catch (error) {
      if (isUnauthenticated(error)) await this.session.refresh();
      if ((error as ParlourError).passing) throw error;
      // A refusal is final only once no earlier try can still land.
      return await answered.catch(() => attempt);
    } finally {
      over.abort();
    }
  }

  #post({ key, resign, sent, turn }: Sealed) {
    const path = { id: this.owner.id };
    if (resign)
      return this.http.once<Match>("POST /v2/matches/{id}/resign", { path, body: resign });
    return this.http.once<Match>("POST /v2/matches/{id}/moves", {
      path,
      body: sent.move,
      // Two tabs might batch differently, and a key stands for one body.
      key: `${key}/${sent.keys.length}`,
      movesMade: turn.movesMade,
    });
  }

  #rest(ms: number) {
    this.#nap = new AbortController();
    return pause(this.#stopped ? 0 : ms, this.#nap.signal);
  }

  #stall() {
    this.stalled = true;
    this.owner.changed();
  }

  #refuse(key: string, error: ParlourError) {
    const entries = this.queue.entries();
    const [head] = entries;
    if (head?.key !== key) return; // Another tab has dealt with it.
    this.stalled = false;
    const latest = this.owner.latest();
    // Both are what a second try at giving up is told when the first has landed.
    if (head.resign && latest && /^(match_over|not_found)$/.test(error.code)) {
      this.queue.remove([key], head.turn);
      this.owner.dropped();
      return this.#settle([key], latest);
    }
    const lost = (entry: Entry) =>
      (head.sent?.keys ?? [key]).includes(entry.key) ||
      error.code === "stale_move" ||
      (entry.move && ENDS_QUEUE.test(error.code));
    const keys = entries.filter(lost).map((entry) => entry.key);
    this.#drop(keys, error, head.turn);
  }

  #drop(keys: string[], error: ParlourError, next?: Turn) {
    this.queue.announce(keys, error);
    this.queue.remove(keys, next);
    this.reject(keys, error);
  }

  #settle(keys: string[], outcome: Match | ParlourError) {
    for (const key of keys) {
      for (const { resolve, reject } of this.#waiters.get(key) ?? []) {
        if (outcome instanceof Error) reject(outcome);
        else resolve(outcome);
      }
      this.#waiters.delete(key);
    }
  }
}

/** Throws if the match shows that an entry which was held up comes too late. */
function requireStillMeant({ move, turn }: Sealed, match: Match, late: boolean) {
  const moved = match.movesMade !== turn.movesMade;
  // Only the server can tell whether it is this very move that was counted.
  if (move && moved) return;
  if (match.result) throw matchOver();
  if (moved) throw staleMove();
  // A game may let a player miss a turn, and then the count would still fit.
  if (move && late && match.deadline !== turn.deadline) throw failure("move_expired");
}
