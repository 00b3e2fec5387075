/** The match's page and the boards are not in the first load. No clock may run while they come. */
import { t } from "@lingui/core/macro";
import { createContext, useContext, useEffect } from "react";
import { parlour } from "../api/client";
import { withWords } from "../ui/onDemand";

/** Imports that page. The entry point provides it, because the page imports this folder. */
export const ImportMatchPage = createContext<() => Promise<unknown>>(async () => {});

let fetched = false;

async function fetchWith(load: () => Promise<unknown>) {
  if (fetched) return;
  // A browser may remember a failed import until a reload, so another request tries the network.
  await parlour.request("GET /v2/games");
  await withWords(load).catch(() => {
    throw new Error(t`The game could not be loaded. Reload the page to try again.`);
  });
  fetched = true;
}

/** Gives a function to await before any request that can start a clock. */
export function useFetchMatchPage() {
  const load = useContext(ImportMatchPage);
  return () => fetchWith(load);
}

/** For a page that links to a match whose clock runs, or may start at any moment. */
export function useMatchPageAhead(wanted: boolean) {
  const load = useContext(ImportMatchPage);
  useEffect(() => {
    // If this fails, the link's own page says so.
    if (wanted) fetchWith(load).catch(() => {});
  }, [wanted, load]);
}
