/** Who is playing. The session itself is an HttpOnly cookie, which no script can read. */
import { queryOptions, useQuery } from "@tanstack/react-query";
import { api, body, queries } from "./client";
import type { Player } from "./types";

export const meQuery = queryOptions({
  queryKey: ["me"],
  staleTime: 5000,
  queryFn: async (): Promise<Player | null> => (await body(api.GET("/v2/sessions/current"))).player,
});

/** `data` is the player, null for a visitor, or undefined until it is known. */
export const useMe = () => useQuery(meQuery);

/** Call on signing in, up or out. Nothing that the last player could see is kept. */
export function become(player: Player | null) {
  queries.removeQueries({ queryKey: ["match"] });
  queries.removeQueries({ queryKey: ["mine"] });
  queries.setQueryData(meQuery.queryKey, player);
}

/** The current player. A visitor becomes a guest. */
export async function ensurePlayer(name?: string) {
  // Ask afresh if there seems to be nobody: another tab may have signed in.
  const known = queries.getQueryData(meQuery.queryKey);
  const me = known ?? (await queries.fetchQuery({ ...meQuery, staleTime: 0, retry: false }));
  if (me) return me;
  const { player } = await body(api.POST("/v2/guests", { body: { name } }));
  become(player);
  return player;
}
