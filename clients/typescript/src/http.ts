/** Requests, and when one may be sent again. */
import { Clock } from "./clock.js";
import { failure, ParlourError } from "./errors.js";
import { KEYED_ROUTES } from "./schema.js";
import { backoff, pause, type Timing } from "./timing.js";

export interface Call {
  path?: Record<string, unknown>;
  query?: Record<string, unknown>;
  body?: unknown;
  /** In place of the session's own. */
  token?: string;
  key?: string;
  etag?: string | null;
  movesMade?: number;
  timeout?: number;
  patience?: number;
}

export interface Reply<T> {
  /** Undefined after a 204 or a 304. */
  data: T;
  etag: string | null;
}

const TRIES = 4;
const TRIES_WHILE_BUSY = 10;
const LONGEST_WAIT = 5000;
// Writes that take no key, and do no harm if they land twice.
const REPEATABLE =
  /^(GET|PATCH) |^DELETE \/v2\/rooms|\/(guests|sessions|current|join|resign|bots|rematch|share|start|watch|play|next|preview|handover|check)$/;
// The server works on these for as long as the usual timeout, and only then answers `busy`.
const LONG = /^(POST|PATCH|DELETE) .*\/(me|users|actions)$/;

/** Not `crypto.randomUUID`, which is missing on plain HTTP, as when a phone joins over a LAN. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export class Http {
  readonly clock = new Clock();
  token: string | undefined;
  /** Rises when the player changes, so that nothing begun for one goes on for the next. */
  era = 0;
  #closing = new AbortController();
  #underWay = new Set<AbortController>();
  /** The last write whose fate is unknown. Asking for it again uses the same key. */
  #inDoubt: { request: string; key: string } | undefined;

  constructor(
    readonly url: string,
    readonly cookie: boolean,
    readonly timing: Timing,
    readonly language?: string,
  ) {}

  get closed() {
    return this.#closing.signal;
  }

  close() {
    this.#closing.abort();
    for (const request of this.#underWay) request.abort();
  }

  /** Sends a request, and sends it again after a temporary error if that is safe. */
  async send<T>(route: string, call: Call = {}): Promise<Reply<T>> {
    const { era } = this;
    const request = JSON.stringify([route, call]);
    const earlier = this.#inDoubt?.request === request ? this.#inDoubt.key : undefined;
    if (earlier) this.#inDoubt = undefined;
    const key = KEYED_ROUTES.includes(route) ? (call.key ?? earlier ?? newKey()) : undefined;
    const timeout = this.timing.timeout * (LONG.test(route) ? 2 : 1);
    const patientUntil = Date.now() + (call.patience ?? this.timing.patience);
    for (let tries = 1; ; tries++) {
      try {
        return await this.once<T>(route, { ...call, key, timeout });
      } catch (error) {
        if (!(error instanceof ParlourError && error.passing)) throw error;
        const repeatable = key || REPEATABLE.test(route) || error.status === 429;
        const most = error.code === "busy" ? TRIES_WHILE_BUSY : repeatable ? TRIES : 1;
        const patient = repeatable && this.#turnedAway(error) && Date.now() < patientUntil;
        if ((tries >= most && !patient) || error.retryAfterMs > LONGEST_WAIT) {
          if (key) this.#inDoubt = { request, key };
          throw error;
        }
        // A function is free again within a second, so whoever waits longer only loses their turn.
        const failures = patient && error.status !== 429 ? Math.min(tries - 1, 2) : tries - 1;
        await pause(backoff(this.timing, failures, error.retryAfterMs), this.closed);
        if (era !== this.era && !route.startsWith("GET")) throw failure("session_changed");
      }
    }
  }

  async once<T>(route: string, call: Call = {}): Promise<Reply<T>> {
    if (this.closed.aborted) throw failure("closed");
    const request = this.#request(route, call);
    const giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), call.timeout ?? this.timing.timeout);
    const sentAt = Date.now();
    this.#underWay.add(giveUp);
    let response: Response | undefined;
    let data: (T & { serverTime?: string }) | undefined;
    try {
      response = await fetch(request, { signal: giveUp.signal });
      data = await read(response, route === "GET /v2/docs" ? "html" : call.query?.format);
    } catch {
      throw new ParlourError({ code: this.closed.aborted ? "closed" : "unreachable" }, response);
    } finally {
      clearTimeout(timer);
      this.#underWay.delete(giveUp);
    }
    if (response.status >= 400) {
      // With no code it is a gateway or a proxy that speaks, and the API has not been heard.
      throw new ParlourError({ code: "unreachable", ...data }, response);
    }
    this.clock.learn(sentAt, data?.serverTime, response.headers.get("Date"));
    return { data: data as T, etag: response.headers.get("ETag") };
  }

  /** Whether this may be the gateway's own 429 or 5xx, as when every function is in use. */
  #turnedAway({ code, status }: ParlourError) {
    // Those replies have no CORS headers, so a page on another origin sees no reply at all.
    const hidden = !status && globalThis.location && location.origin !== new URL(this.url).origin;
    return code === "unreachable" && (status === 429 || status >= 500 || hidden);
  }

  #request(route: string, { path, query, body, key, etag, movesMade, token = this.token }: Call) {
    const [method, template = ""] = route.split(" ");
    const url = new URL(
      this.url + template.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(`${path?.[name]}`)),
    );
    for (const [name, value] of Object.entries(query ?? {})) {
      if (value !== undefined && value !== null) url.searchParams.set(name, `${value}`);
    }
    const headers = new Headers();
    if (token) headers.set("Authorization", `Bearer ${token}`);
    if (body !== undefined) headers.set("Content-Type", "application/json");
    if (this.language) headers.set("Accept-Language", this.language);
    if (key) headers.set("Idempotency-Key", key);
    if (etag) headers.set("If-None-Match", etag);
    if (movesMade !== undefined) headers.set("If-Moves-Made", `${movesMade}`);
    const credentials = this.cookie ? "include" : "omit";
    // A reply from a cache would set the clock back.
    const cache = "no-store";
    return new Request(url, { method, headers, credentials, cache, body: JSON.stringify(body) });
  }
}

/** Throws if JSON is due and something else comes, such as a hotel's sign-in page. */
async function read(response: Response, format: unknown) {
  if (format === "xlsx" && response.ok) return response.blob();
  const text = await response.text();
  if ((format === "csv" || format === "html") && response.ok) return text;
  return !text && [202, 204, 304].includes(response.status) ? undefined : JSON.parse(text);
}
