/** The typed client, the one error that it throws, and when a request may be sent again. */
import { QueryClient } from "@tanstack/react-query";
import createClient from "openapi-fetch";
import type { components, paths } from "./schema";

const PATIENCE_MS = 15_000;

export const api = createClient<paths>({
  fetch: (request) => fetch(request, { signal: AbortSignal.timeout(PATIENCE_MS) }),
});

// The API's own `detail` suits a player, except where it speaks of tokens and routes.
const WORDS: Record<string, string> = {
  unreachable: "We cannot reach the server. Check your connection and try again.",
  unauthenticated: "You are signed out. Sign in, or start a new game as a guest.",
  busy: "The server is busy. Try again in a moment.",
  unknown: "Something went wrong on the server. Try again in a moment.",
};

export class ApiError extends Error {
  readonly code: string;
  readonly status: number;
  readonly faults: { path: string; message: string }[];
  readonly matchId: string | null;
  /** Whether the same request may well succeed later. It may also have landed already. */
  readonly passing: boolean;
  readonly retryAfterMs: number;

  constructor(problem: Partial<components["schemas"]["Problem"]>, response?: Response) {
    const code = problem.code ?? "unknown";
    const faults = problem.errors?.map(({ path, message }) => `${fieldName(path)}${message}.`);
    super(WORDS[code] ?? (faults?.join(" ") || problem.detail));
    this.code = code;
    this.status = response?.status ?? 0;
    this.faults = problem.errors ?? [];
    this.matchId = problem.matchId ?? null;
    this.passing = !response || (response.status > 501 && code !== "not_seeded");
    this.retryAfterMs = 1000 * (Number(response?.headers.get("Retry-After")) || 0);
  }
}

/** `config.noGuess` reads as "No guess: ". */
function fieldName(path: string) {
  const words = path.replace(/.*\./, "").replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return words && `${words.charAt(0).toUpperCase()}${words.slice(1)}: `;
}

export type Call<T> = Promise<{ data?: T; error?: unknown; response: Response }>;

/** The reply to a call. Anything but a success or a 304 is thrown as an `ApiError`. */
export async function reply<T>(call: Call<T>) {
  const { data, error, response } = await call.catch(() => {
    throw new ApiError({ code: "unreachable" });
  });
  if (response.ok || response.status === 304) return { data: data as T, response };
  const failure = new ApiError(error ?? {}, response);
  if (failure.code === "unauthenticated") queries.setQueryData(["me"], null);
  throw failure;
}

export const body = async <T>(call: Call<T>) => (await reply(call)).data;

/** Not `crypto.randomUUID`, which is missing on plain HTTP, as when a phone joins over a LAN. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export const retryDelay = (failures: number, error: ApiError) =>
  Math.max(error.retryAfterMs, Math.min(250 * 2 ** failures, 4000)) + Math.random() * 100;

export const retryPassing = (failures: number, error: ApiError) => error.passing && failures < 4;

export const queries = new QueryClient({
  defaultOptions: {
    // "always": a server on this machine answers even when the browser thinks it is offline.
    queries: { networkMode: "always", retry: retryPassing, retryDelay },
    // Without a key, only a write that the server says it has not finished is sent again.
    mutations: {
      networkMode: "always",
      retry: (failures, error) => error.code === "busy" && failures < 10,
      retryDelay,
    },
  },
});

declare module "@tanstack/react-query" {
  interface Register {
    defaultError: ApiError;
  }
}
