/** Calls a player back to a match that begins while they are on another page. */
import "./lobby.css";
import { t } from "@lingui/core/macro";
import { useMatch } from "parlour-client/react";
import { useEffect } from "react";
import { Link, useLocation } from "react-router";
import { parlour, queries } from "../api/client";
import { useTitleOf } from "../games/catalogue";
import { outcome } from "../games/seats";
import { Countdown } from "../ui/Countdown";
import { useTabState } from "../ui/useTabState";
import { useMatchPageAhead } from "./matchPage";
import { useRematchNews } from "./useRematchNews";

const listeners = new Set<(id: string) => void>();

/** Follows this match from every page, until the player has seen it begin or end. */
export function awaitMatch(id: string) {
  for (const listener of listeners) listener(id);
}

export function AwaitedMatches({ player }: { player: string }) {
  const [ids, keep] = useTabState<string[]>(`awaited/${player}`, []);
  useEffect(() => {
    const add = (id: string) => ids.includes(id) || keep([...ids, id]);
    listeners.add(add);
    return () => void listeners.delete(add);
  });
  useMatchPageAhead(ids.length > 0);
  return ids.map((id) => (
    <Notice key={id} id={id} forget={() => keep(ids.filter((other) => other !== id))} />
  ));
}

function Notice({ id, forget }: { id: string; forget: () => void }) {
  const live = parlour.match(id);
  const { match, unavailable, resigning } = useMatch(live);
  const path = `/match/${id}`;
  // The router still names this page while it fetches the next one.
  const here = useLocation().pathname === path && location.pathname === path;
  const waiting = match?.status === "waiting";
  const left = match?.you === null || (match?.abandoned === "left" && match.host === match.you);
  const done = unavailable || left || (here && match && !waiting);
  const titleOf = useTitleOf();
  useRematchNews(match);
  useEffect(() => {
    if (done) forget();
  });
  // An invitation can wait for days, so only a search is worth a line on every page.
  if (!match || done || here || (waiting && !match.public)) return null;
  const game = titleOf(match.game);
  // The player may be tapping a board below, so a notice that had no line takes no room.
  // Not shown.
  const style = match.public ? "awaited" : "awaited floating";
  if (match.result) {
    return (
      <p className={style}>
        <span role="alert">
          <Link to={path}>
            {game}: {outcome(match.result, match)}.
          </Link>
        </span>
        <button type="button" className="small" onClick={forget}>
          {t`Close`}
        </button>
      </p>
    );
  }
  if (!waiting) {
    return (
      <p className={`${style} begun`}>
        <title>{`● ${t`Your match has begun`} · Parlour`}</title>
        <span role="alert">{t`Your ${game} match has begun.`}</span>
        {match.deadline && <Countdown to={match.deadline} />}
        <Link className="button primary small" to={path}>
          {t`Go to the match`}
        </Link>
      </p>
    );
  }
  // The page below may list the search, and a player's own change is not pushed to them.
  const relist = () => queries.invalidateQueries({ queryKey: ["mine", "matches"] });
  const stop = () => live.leave().then(relist, () => {});
  return (
    <p className={style}>
      <Link to={path}>{t`Still looking for an opponent for ${game}`}</Link>
      <button type="button" className="small" aria-disabled={resigning} onClick={stop}>
        {resigning ? t`Stopping…` : t`Stop looking`}
      </button>
    </p>
  );
}
