/** Sends a queue's moves in order, each under one key until it is answered. */
import { failure, type ParlourError } from "./errors.js";
import type { Http, Reply } from "./http.js";
import type { Entry, Queue } from "./queue.js";
import { isUnauthenticated, type Session } from "./session.js";
import { backoff, pause } from "./timing.js";
import type { Match, Move } from "./types.js";

/** What an outbox needs of its match. */
export interface Owner {
  id: string;
  latest(): Match | undefined;
  read(): Promise<Match>;
  keep(reply: Reply<Match>): void;
  refused(error: ParlourError): void;
  changed(): void;
}

type Sent = NonNullable<Entry["sent"]>;
type Waiter = { resolve(match: Match): void; reject(error: ParlourError): void };

/** The server remembers this many keys for a seat. */
const KEYS_KEPT = 8;
// After these, the moves behind would be refused too, or land in a turn they were not meant for.
const ENDS_QUEUE = /^(match_over|match_not_started|not_your_turn|not_found|move_expired)$/;

export class Outbox {
  /** The first move has failed, or is taking long. */
  stalled = false;
  #draining = false;
  #stopped = false;
  #nap = new AbortController();
  #waiters = new Map<string, Waiter[]>();
  /** The latest keys, oldest first. */
  #flights = new Map<string, { tries: Promise<Reply<Match>>[]; answer?: Reply<Match> }>();

  constructor(
    readonly queue: Queue,
    private http: Http,
    private session: Session,
    private owner: Owner,
  ) {}

  play(move: Move) {
    return new Promise<Match>((resolve, reject) => {
      const key = this.queue.add(move);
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
        } else this.#refuse(head, error);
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

  async #deliver(head: Entry) {
    await this.#makeRoom(head.key);
    // A cookie can change hands unseen, so a move that has waited asks whose it is now.
    const waited = this.stalled || !this.#waiters.has(head.key);
    if (this.session.stale || (waited && this.http.cookie)) await this.session.refresh();
    const age = head.sent ? Date.now() - head.sent.at : 0;
    const old = head.sent && (age > this.http.timing.timeout || !this.#flights.has(head.key));
    const match = (!old && this.owner.latest()) || (await this.owner.read());
    const now = this.#head();
    if (now?.key !== head.key) return;
    // So many changes could be this seat's own, from another device: the key may be forgotten.
    if (old && now.sent && match.version > now.sent.version + KEYS_KEPT) {
      throw failure("move_expired");
    }
    const sent = now.sent ?? this.queue.seal(now, match.game, match.version);
    const reply = await this.#try(head.key, sent);
    this.queue.remove(sent.keys);
    if (this.#stopped) return;
    this.stalled = false;
    this.owner.keep(reply);
    this.#settle(sent.keys, this.owner.latest() ?? reply.data);
  }

  /** One more try, and the answer to any so far. A slow try runs on, since it may be the one. */
  async #try(key: string, { move, keys }: Sent): Promise<Reply<Match>> {
    const flight = this.#flights.get(key) ?? { tries: [] };
    this.#flights.set(key, flight);
    if (flight.answer) return flight.answer;
    // Two tabs might batch differently, and a key stands for one body.
    const call = { path: { id: this.owner.id }, body: move, key: `${key}/${keys.length}` };
    const attempt = this.http.once<Match>("POST /v2/matches/{id}/moves", call);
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

  /** A ninth key makes the server forget the first, whose late copy would then play again. */
  async #makeRoom(key: string) {
    const [oldest] = this.#flights;
    if (!oldest || this.#flights.has(key) || this.#flights.size < KEYS_KEPT) return;
    const slow = setTimeout(() => this.#stall(), this.http.timing.slow);
    await Promise.allSettled(oldest[1].tries);
    clearTimeout(slow);
    this.#flights.delete(oldest[0]);
  }

  #rest(ms: number) {
    this.#nap = new AbortController();
    return pause(this.#stopped ? 0 : ms, this.#nap.signal);
  }

  #stall() {
    this.stalled = true;
    this.owner.changed();
  }

  #refuse(head: Entry, error: ParlourError) {
    const entries = this.queue.entries();
    const own = entries.find(({ key }) => key === head.key)?.sent?.keys ?? [head.key];
    const keys = ENDS_QUEUE.test(error.code) ? entries.map(({ key }) => key) : own;
    this.queue.remove(keys);
    this.stalled = false;
    this.owner.refused(error);
    this.#settle(keys, error);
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
