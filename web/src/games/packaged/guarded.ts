/** Runs a package's `mount` so that a fault in it reaches `onFault`, and breaks nothing else. */
import { type LiveMatch, type MatchState, ParlourError } from "parlour-client";
import type { Mount } from "../types";

/** `path` is the script's, by which its errors are told from others. */
export function guarded(mount: Mount, path: string, onFault: (error: unknown) => void): Mount {
  return (element, live, page) => {
    const ending = new AbortController();
    const { signal } = ending;
    const atEnd = (step: () => void) =>
      signal.aborted ? step() : signal.addEventListener("abort", step);
    async function attempt(step: () => unknown) {
      try {
        return await step();
      } catch (error) {
        // A refused move is no fault, and the page shows it.
        if (!signal.aborted && !(error instanceof ParlourError)) onFault(error);
      }
    }

    // What a button or a timer of the screen throws is seen only by the window.
    function overhear(event: Event, error: unknown, file = "") {
      if (error instanceof ParlourError) event.preventDefault();
      else if (`${file} ${(error as Error | undefined)?.stack}`.includes(path)) onFault(error);
    }
    addEventListener("error", (event) => overhear(event, event.error, event.filename), { signal });
    addEventListener("unhandledrejection", (event) => overhear(event, event.reason), { signal });

    function subscribe(listener: (state: MatchState) => unknown) {
      // The match is gone for a moment when the player changes.
      const stop = live.subscribe((state) => state.match?.view && attempt(() => listener(state)));
      atEnd(stop);
      return stop;
    }
    const lent = new Proxy(live, {
      get(_, name: keyof LiveMatch) {
        const member = name === "subscribe" ? subscribe : live[name];
        return typeof member === "function" ? member.bind(live) : member;
      },
    });
    attempt(() => mount(element, lent, page)).then((cleanUp) => {
      if (typeof cleanUp === "function") atEnd(() => attempt(() => cleanUp()));
    });
    return () => {
      ending.abort();
      element.replaceChildren();
    };
  };
}
