import type { components, ServerCode } from "./schema.js";

type Problem = components["schemas"]["Problem"];

const OWN = {
  unreachable: "The server cannot be reached. Check your connection.",
  session_changed: "Someone else has signed in, or you have signed out.",
  move_expired: "Your move did not arrive in time, so it was not played.",
  move_skipped: "An earlier move has made this one pointless.",
  only_watching: "You are watching this match, so you cannot play in it.",
  closed: "This client has been closed.",
};

export type ErrorCode = ServerCode | keyof typeof OWN;
/** An English sentence as a code and its facts, from which a page can make its own. */
export type Cause = components["schemas"]["Cause"];

/** The one error that the library throws. Branch on `code`, and show `message` or word `cause`. */
export class ParlourError extends Error {
  override name = "ParlourError";
  readonly code: ErrorCode;
  /** Set where `message` says more than `code` does. */
  override readonly cause: Cause | null;
  /** The HTTP status, or 0 if there was no reply. */
  readonly status: number;
  readonly errors: Problem["errors"];
  readonly matchId: string | null;
  readonly retryAfterMs: number;
  /** Whether the same request may succeed later. It may also have landed already. */
  readonly passing: boolean;

  constructor(problem: Partial<Problem> & { code: string }, response?: Response) {
    super(problem.detail ?? OWN[problem.code as keyof typeof OWN]);
    this.code = problem.code as ErrorCode;
    this.cause = problem.cause ?? null;
    this.status = response?.status ?? 0;
    this.errors = problem.errors ?? [];
    this.matchId = problem.matchId ?? null;
    this.retryAfterMs = 1000 * (Number(response?.headers.get("Retry-After")) || 0);
    this.passing = this.code === "unreachable" || this.status === 429 || this.status >= 500;
  }
}

export const failure = (code: keyof typeof OWN) => new ParlourError({ code });

export const signedOut = () =>
  new ParlourError({ code: "unauthenticated", detail: "You are not signed in." });

export const matchOver = () =>
  new ParlourError({ code: "match_over", detail: "The match has ended." });

export const staleMove = () =>
  new ParlourError({ code: "stale_move", detail: "You have moved since, somewhere else." });
