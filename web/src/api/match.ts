/** Reading, starting and joining a match. Every reply that holds one goes through `keep`. */
import { useMutation, useQuery } from "@tanstack/react-query";
import { useNavigate } from "react-router";
import { api, body, type Call, newKey, queries, reply, retryPassing } from "./client";
import { serverNow, setClock } from "./clock";
import { ensurePlayer, meQuery } from "./session";
import type { Match, NewMatch } from "./types";

const POLL_MS = 1000;

type Held = Match & { etag: string | null };

export const held = (id: string) => queries.getQueryData<Held>(["match", id]);

/** Replies can overtake each other, so an older version never replaces a newer. */
function keep(match: Match, response: Response) {
  const before = held(match.id);
  if (before && before.version > match.version) return before;
  const after = { ...match, etag: response.headers.get("ETag") };
  setClock(match.serverTime);
  queries.setQueryData(["match", match.id], after);
  queries.setQueryData(meQuery.queryKey, (me) => me && { ...me, coins: match.coins });
  return after;
}

export async function kept(call: Call<Match>) {
  const { data, response } = await reply(call);
  return keep(data, response);
}

async function read(id: string) {
  const before = held(id);
  const header = before?.etag ? { "If-None-Match": before.etag } : {};
  const call = api.GET("/v2/matches/{id}", { params: { path: { id }, header } });
  const { data, response } = await reply(call);
  return before && response.status === 304 ? (held(id) ?? before) : keep(data, response);
}

/** With other people, poll. Alone, only a deadline can change the match behind our back. */
function nextPoll(match: Match | undefined) {
  if (!match || match.status === "finished") return false;
  const people = match.players.filter((player) => !player.bot).length;
  if (match.status === "waiting" || people > 1) return POLL_MS;
  return match.deadline ? Math.max(Date.parse(match.deadline) - serverNow(), POLL_MS / 2) : false;
}

/** TanStack Query rests in a hidden tab, and reads again when the tab comes back. */
export const useMatch = (id: string) =>
  useQuery({
    queryKey: ["match", id],
    queryFn: () => read(id),
    staleTime: POLL_MS,
    refetchInterval: ({ state }) => (!state.error || state.error.passing) && nextPoll(state.data),
  });

const isPractice = (config: object = {}) => "practice" in config && config.practice === true;

/** A player has one phrase match at a time. Practice is apart, and may be played beside it. */
export async function openPhraseMatch() {
  const query = { game: "phrase", status: "playing", limit: 100 } as const;
  const { items } = await body(api.GET("/v2/matches", { params: { query } }));
  return items.find(({ config }) => !isPractice(config))?.id ?? null;
}

const isTheOnePhrase = ({ game, config }: NewMatch) => game === "phrase" && !isPractice(config);

export function useStart() {
  const navigate = useNavigate();
  const { mutate, error, isPending } = useMutation({
    retry: retryPassing,
    mutationFn: async ({ wanted, key }: { wanted: NewMatch; key: string }) => {
      await ensurePlayer();
      const open = isTheOnePhrase(wanted) && (await openPhraseMatch());
      const params = { header: { "Idempotency-Key": key } };
      return open || (await kept(api.POST("/v2/matches", { params, body: wanted }))).id;
    },
  });

  function start(wanted: NewMatch) {
    const show = (id: string | null) => {
      if (id && isTheOnePhrase(wanted)) navigate("/game", { state: id });
      else if (id) navigate(`/match/${id}`);
    };
    if (isPending) return;
    mutate({ wanted, key: newKey() }, { onSuccess: show, onError: (error) => show(error.matchId) });
  }

  return { start, error, starting: isPending };
}

export function useJoin(code: string) {
  const navigate = useNavigate();
  return useMutation({
    retry: retryPassing, // Joining twice changes nothing.
    mutationFn: async (name?: string) => {
      await ensurePlayer(name);
      return kept(api.POST("/v2/matches/join", { body: { code } }));
    },
    onSuccess: (match) => navigate(`/match/${match.id}`, { replace: true }),
  });
}

export function useResign(id: string) {
  const navigate = useNavigate();
  return useMutation({
    mutationFn: async () => {
      const call = api.POST("/v2/matches/{id}/resign", { params: { path: { id } } });
      const { data, response } = await reply(call);
      // Leaving before the start frees the seat, and the match is no longer ours to read.
      if (data.you === null) navigate("/", { replace: true });
      else keep(data, response);
    },
    onError: () => queries.invalidateQueries({ queryKey: ["match", id] }),
  });
}
