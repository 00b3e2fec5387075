/** The one client, and the cache for what it does not keep up to date itself. */
import { QueryClient } from "@tanstack/react-query";
import { Parlour, type ParlourError } from "parlour-client";
import { language } from "../languages/language";
import { ruledOut } from "./ruledOut";

const ASK_AGAIN_MS = 5000;

export const parlour = new Parlour({ language, skip: ruledOut, top: 10 });

export const queries = new QueryClient({
  defaultOptions: {
    // "always": a server on this machine answers even when the browser thinks it is offline.
    queries: {
      networkMode: "always",
      retry: false, // The library has already retried.
      refetchInterval: ({ state }) => Boolean(state.error?.passing) && ASK_AGAIN_MS,
    },
    mutations: { networkMode: "always" },
  },
});

// Data under a key that starts with "mine" is private, so drop it when the player changes.
parlour.on("session", ({ previous }) => {
  if (previous !== undefined) queries.removeQueries({ queryKey: ["mine"] });
});

declare module "@tanstack/react-query" {
  interface Register {
    defaultError: ParlourError;
  }
}
