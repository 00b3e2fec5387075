/** The one way of telling an ending: who won and why, what it changed, and what to do next. */

import { useMutation } from "@tanstack/react-query";
import type { LiveMatch } from "parlour-client";
import { useEffect, useRef } from "react";
import { Link, useNavigate } from "react-router";
import { parlour } from "../api/client";
import { useStart } from "../api/match";
import type { Match, NewMatch } from "../api/types";
import { entryFor } from "../games/catalogue";
import { LinkToCopy } from "../ui/copying";
import { Problem } from "../ui/Page";
import { useKept } from "../ui/useKept";
import { count, listed, mySeat, outcome, rivals, seatName, signed } from "../words";
import { DailyResult } from "./Dailies";
import { seatsOf } from "./Lobby";

interface Props {
  live: LiveMatch;
  match: Match;
  result: NonNullable<Match["result"]>;
}

export function Ending({ live, match, result }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  const [seen, see] = useKept(`seen/${match.id}`, false);
  useEffect(() => {
    if (!seen) see(true);
  });
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, []);

  const won = match.you !== null && result.winners.includes(match.you);
  const played = result.reason !== "abandoned";
  return (
    <section className={won ? "panel ending won" : "panel ending"}>
      <h2 ref={heading} tabIndex={-1}>
        {outcome(result, match)}
      </h2>
      <p>
        {played
          ? [...others(match, won), ...effects(match, won)].join(" ")
          : "The seats were not all taken."}
      </p>
      {match.daily && <DailyResult match={match} />}
      {match.daily && <Link to="/">More puzzles</Link>}
      {match.roomId && <Link to={`/rooms/${match.roomId}`}>Back to the room</Link>}
      {!match.daily && !match.roomId && <Next live={live} match={match} played={played} />}
      {!match.daily && !match.roomId && played && <Keepsakes id={match.id} />}
    </section>
  );
}

function others(match: Match, won: boolean) {
  const deeds = { won: won ? "won too" : "won", resigned: "gave up", timeout: "ran out of time" };
  return Object.entries(deeds).flatMap(([ending, deed]) => {
    const who = rivals(match).filter((player) => player.outcome === ending);
    return who.length ? `${listed(who.map(({ seat }) => seatName(match, seat)))} ${deed}.` : [];
  });
}

function effects(match: Match, won: boolean) {
  const { coinChange: coins, ranked, rated } = match;
  const me = mySeat(match);
  const said: string[] = [];
  if (coins)
    said.push(`You ${coins > 0 ? "gained" : "lost"} ${count(Math.abs(coins), "coin")} in all.`);
  if (rated) said.push(`Your rating is now ${me?.rating} (${signed(me?.ratingChange ?? 0)}).`);
  else if (match.public)
    said.push("It was not rated: that takes two accounts who both move, and a winner.");
  if (won && !rivals(match).length && !match.roomId) {
    const why = me?.guest ? "that takes an account" : "these options have no leaderboard";
    said.push(ranked ? "It counts for the leaderboard." : `It is not ranked: ${why}.`);
  }
  return said;
}

function Next({ live, match, played }: { live: LiveMatch; match: Match; played: boolean }) {
  const navigate = useNavigate();
  const { start, error } = useStart();
  const { path, again } = entryFor(match);
  const withPeople = played && rivals(match).some(({ bot }) => !bot);
  const bots = match.players.filter(({ bot }) => bot).length;
  const replay = (how: object) =>
    start({ game: match.game, config: again?.(match) ?? match.config, ...how } as NewMatch);
  const rematch = () =>
    live.rematch().then(
      ({ id }) => navigate(`/match/${id}`),
      () => {},
    );
  return (
    <>
      {withPeople && match.rematchId && (
        <p role="status" className="gain">
          A rematch has been asked for.
        </p>
      )}
      <div className="row">
        <button
          type="button"
          className="primary"
          onClick={
            withPeople ? rematch : () => replay(match.public && !bots ? { public: true } : { bots })
          }
        >
          {!withPeople ? "Play again" : match.rematchId ? "Join the rematch" : "Rematch"}
        </button>
        {match.public && !played && (
          <button type="button" onClick={() => replay({ bots: seatsOf(match) - 1 })}>
            Play a bot instead
          </button>
        )}
        {match.public && played && (
          <button type="button" onClick={() => replay({ public: true })}>
            Find a stranger
          </button>
        )}
        <Link to={path}>Change options</Link>
      </div>
      <Problem error={error} />
    </>
  );
}

function Keepsakes({ id }: { id: string }) {
  const { mutate, data, error } = useMutation({
    mutationFn: () => parlour.request("POST /v2/matches/{id}/share", { path: { id } }),
  });
  return (
    <>
      <div className="row">
        <button type="button" className="small" onClick={() => mutate()}>
          Share
        </button>
        <a href={`/v2/matches/${id}/replay`} download={`parlour-${id}.json`}>
          Save the replay
        </a>
      </div>
      {data && <LinkToCopy label="Link to this match" path={`/shared/${data.token}`} />}
      <Problem error={error} />
    </>
  );
}
