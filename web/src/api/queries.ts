/** Reads that more than one page needs. */
import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import type { Input } from "parlour-client";
import { useEffect } from "react";
import { parlour, queries } from "./client";
import { useMe } from "./session";

export const useGames = () =>
  useQuery({
    queryKey: ["games"],
    queryFn: () => parlour.request("GET /v2/games"),
    staleTime: 60_000,
  });

export const useDaily = () =>
  useQuery({
    queryKey: ["mine", "daily"],
    queryFn: () => parlour.request("GET /v2/daily"),
    enabled: useMe().data?.guest === false,
    refetchInterval: ({ state: { data } }) =>
      data ? Math.max(Date.parse(data.nextAt) - parlour.now(), 30_000) : 5000,
  });

export const useReview = (id: string, enabled = true) =>
  useQuery({
    queryKey: ["mine", "review", id],
    queryFn: () => parlour.request("GET /v2/matches/{id}/review", { path: { id } }),
    staleTime: Infinity,
    enabled,
  });

type Page<T> = { items: T[]; next: string | null };

/** Any list of the API, a page at a time. */
export function useList<T>(queryKey: unknown[], page: (cursor?: string) => Promise<Page<T>>) {
  const list = useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam }) => page(pageParam),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (last) => last.next,
  });
  return { ...list, items: list.data?.pages.flatMap(({ items }) => items) ?? [] };
}

/** Keeps lists of my matches up to date while the page is open. */
export function useMatchNews(wanted: boolean) {
  useEffect(() => {
    if (!wanted) return;
    const reread = () => queries.invalidateQueries({ queryKey: ["mine", "matches"] });
    return parlour.on("push", reread);
  }, [wanted]);
}

export async function myMatches(query: Input<"GET /v2/matches">["query"]) {
  const page = await parlour.page("GET /v2/matches", { query });
  // Listing settles any match that has run out of time, and that can cost coins.
  if (page.items.some(({ result }) => result?.reason === "timeout")) {
    parlour.session.refresh().catch(() => {});
  }
  return page;
}
