import { i18n } from "@lingui/core";
import { I18nProvider } from "@lingui/react";
import { QueryClientProvider } from "@tanstack/react-query";
import type { LiveMatch } from "parlour-client";
import { useMatch } from "parlour-client/react";
import { type ComponentType, StrictMode } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { queries } from "../api/client";
import type { Game, MatchOf, Move } from "../api/types";
import type { BoardProps, Mount } from "./types";

/** Makes a `mount` for a React board. The board has a root of its own, so it has no router. */
export function mountReact<G extends Game>(Board: ComponentType<BoardProps<G>>): Mount<G> {
  function Connected({ live }: { live: LiveMatch<MatchOf<G>> }) {
    const { match, pending, resigning } = useMatch(live);
    // A move behind giving up would never be played.
    const play = (move: Move) => resigning || live.play(move);
    return match && <Board match={match} moves={{ pending: pending as Move[], play }} />;
  }
  return (element, live) => {
    const root = createRoot(element);
    // Draw at once, so that the player never sees an empty felt.
    flushSync(() =>
      root.render(
        <StrictMode>
          <I18nProvider i18n={i18n}>
            <QueryClientProvider client={queries}>
              <Connected live={live} />
            </QueryClientProvider>
          </I18nProvider>
        </StrictMode>,
      ),
    );
    return () => root.unmount();
  };
}
