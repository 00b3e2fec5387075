/** Starting a match, and going to its page. */

import { useMutation } from "@tanstack/react-query";
import { useNavigate } from "react-router";
import { parlour } from "../api/client";
import { ensurePlayer } from "../api/session";
import type { NewMatch, Player } from "../api/types";
import { awaitMatch } from "./AwaitedMatches";
import { useFetchMatchPage } from "./matchPage";

/** The history state of `/game`. It names the player, because history outlasts a session. */
export interface PhrasePageState {
  id: string;
  player: string;
}

/** A phrase match that is not a daily or practice. A player has one at a time, at `/game`. */
const isMainPhraseMatch = (match: { game: string; config?: object; daily?: unknown }) =>
  match.game === "phrase" &&
  !match.daily &&
  !(match.config && "practice" in match.config && match.config.practice);

export async function openPhraseMatch() {
  const query = { game: "phrase", status: "playing", limit: 100 } as const;
  const { items } = await parlour.request("GET /v2/matches", { query });
  return items.find(isMainPhraseMatch)?.id ?? null;
}

/** The "Play" button passes a function. It has no options, so it may resume an open match. */
type Wanted = (NewMatch & { fillWithBots?: boolean }) | ((me: Player) => NewMatch);

/** An operator or another tab may have changed the coins, which decide what "Play" starts. */
const withFreshBalance = async (me: Player) =>
  me.guest ? me : ((await parlour.session.refresh().catch(() => null)) ?? me);

export function useStart() {
  const navigate = useNavigate();
  const fetchMatchPage = useFetchMatchPage();
  const { mutate, error, isPending } = useMutation({
    mutationFn: async ({ wanted, name }: { wanted: Wanted; name?: string }) => {
      const [me] = await Promise.all([ensurePlayer(name), fetchMatchPage()]);
      const quick = typeof wanted === "function";
      const { fillWithBots, ...body } = quick
        ? { fillWithBots: false, ...wanted(await withFreshBalance(me)) }
        : wanted;
      const inPlace = isMainPhraseMatch(body);
      const open = inPlace && quick && (await openPhraseMatch());
      const id = open || (await parlour.start(body)).id;
      const live = parlour.match(id);
      // If this fails, the lobby says so and offers bots again.
      if (fillWithBots && live.state.match?.status === "waiting")
        await live.addBots().catch(() => {});
      // The player may have gone to another page before the reply came.
      if (body.public) awaitMatch(id);
      return { id, player: me.id, inPlace };
    },
  });

  function start(wanted: Wanted, name?: string) {
    if (isPending) return;
    mutate(
      { wanted, name: name?.trim() },
      {
        onSuccess: ({ inPlace, ...state }) =>
          inPlace ? navigate("/game", { state }) : navigate(`/match/${state.id}`),
      },
    );
  }

  return { start, error, starting: isPending };
}
