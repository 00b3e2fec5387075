/** The other reads. A key that starts with "mine" is dropped when the player changes. */
import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { api, body, type Call } from "./client";
import { serverNow } from "./clock";
import { useMe } from "./session";

export const useGames = () =>
  useQuery({ queryKey: ["games"], queryFn: () => body(api.GET("/v2/games")), staleTime: 60_000 });

export const useDaily = () =>
  useQuery({
    queryKey: ["mine", "daily"],
    queryFn: () => body(api.GET("/v2/daily")),
    enabled: useMe().data?.guest === false,
    refetchInterval: ({ state: { data } }) =>
      data ? Math.max(Date.parse(data.nextAt) - serverNow(), 30_000) : false,
  });

export const useReview = (id: string, enabled = true) =>
  useQuery({
    queryKey: ["mine", "review", id],
    queryFn: () => body(api.GET("/v2/matches/{id}/review", { params: { path: { id } } })),
    staleTime: Infinity,
    enabled,
  });

type Page<T> = { items: T[]; next: string | null };

/** Any list of the API, a page at a time. */
export function useList<T>(queryKey: unknown[], page: (cursor?: string) => Call<Page<T>>) {
  const list = useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam }) => body(page(pageParam)),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (last) => last.next,
  });
  return { ...list, items: list.data?.pages.flatMap(({ items }) => items) ?? [] };
}
