/** The result of any match: who won and why, what it changed, and what to do next. */

import { plural, t } from "@lingui/core/macro";
import type { LiveMatch } from "parlour-client";
import { useEffect, useRef } from "react";
import { Link } from "react-router";
import type { Match } from "../api/types";
import { Ranking } from "../games/Ranking";
import { mySeat, outcome, ownReason, rivals, seatName } from "../games/seats";
import { DailyResult } from "../lobby/DailyResult";
import { PlayAgain } from "../lobby/PlayAgain";
import { ShareAndSave } from "../replays/ShareAndSave";
import { useTabState } from "../ui/useTabState";
import { coins, figure, listed, signed } from "../ui/words";
import { useTapGuard } from "./useTapGuard";

interface Props {
  live: LiveMatch;
  match: Match;
  result: NonNullable<Match["result"]>;
}

export function Ending({ live, match, result }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  const [seen, see] = useTabState(`seen/${match.id}`, false);
  const guarding = useTapGuard(!seen);
  useEffect(() => {
    if (!seen) see(true);
  });
  useEffect(() => {
    // Wait for the board above, which is drawn just after this and may change its height.
    queueMicrotask(() => {
      heading.current?.focus({ preventScroll: true });
      heading.current?.parentElement?.scrollIntoView({ block: "nearest" });
    });
  }, []);

  const won = match.you !== null && result.winners.includes(match.you);
  const ordinary = !match.daily && !match.roomId;
  return (
    <section
      className={won ? "panel ending won" : "panel ending"}
      style={guarding ? { pointerEvents: "none" } : undefined}
    >
      <h2 ref={heading} tabIndex={-1}>
        {outcome(result, match)}
      </h2>
      <p>
        {match.abandoned
          ? whyAbandoned(match)
          : [...othersOutcomes(match, won), ...ownReason(match), ...effects(match, won)].join(" ")}
      </p>
      <Ranking match={match} />
      {match.daily && <DailyResult match={match} />}
      {match.daily && <Link to="/">{t`More puzzles`}</Link>}
      {match.roomId && <Link to={`/rooms/${match.roomId}`}>{t`Back to the room`}</Link>}
      {ordinary && <PlayAgain live={live} match={match} />}
      {ordinary && !match.abandoned && <ShareAndSave id={match.id} />}
    </section>
  );
}

function whyAbandoned(match: Match) {
  if (match.abandoned === "failed")
    return t`The game had a fault, so this match could not go on. Any coins were put back.`;
  if (match.abandoned === "left") {
    if (match.host === null) return t`Everyone left before it began.`;
    if (match.host === match.you) return t`You left before it began.`;
    return t`${{ name: seatName(match, match.host) }} left before it began.`;
  }
  if (match.public && !rivals(match).length) return t`No opponent was found within 2 minutes.`;
  return t`The wait ended before there were enough players.`;
}

function othersOutcomes(match: Match, won: boolean) {
  return ["won", "resigned", "timeout"].flatMap((ending) => {
    const who = rivals(match).filter((player) => player.outcome === ending);
    const [players, names] = [who.length, listed(who.map(({ seat }) => seatName(match, seat)))];
    if (!players) return [];
    if (ending === "resigned")
      return plural(players, { one: `${names} gave up.`, other: `${names} gave up.` });
    if (ending === "timeout")
      return plural(players, {
        one: `${names} ran out of time.`,
        other: `${names} ran out of time.`,
      });
    return won
      ? plural(players, { one: `${names} won too.`, other: `${names} won too.` })
      : plural(players, { one: `${names} won.`, other: `${names} won.` });
  });
}

function effects(match: Match, won: boolean) {
  const { coinChange, unplaced, rated } = match;
  const me = mySeat(match);
  const said: string[] = [];
  if (coinChange) {
    const amount = coins(Math.abs(coinChange));
    said.push(
      coinChange > 0
        ? t`You gained ${{ coins: amount }} in all.`
        : t`You lost ${{ coins: amount }} in all.`,
    );
  }
  const [rating, change] = [figure(me?.rating ?? 0), signed(me?.ratingChange ?? 0)];
  if (rated) said.push(t`Your rating is now ${rating} (${change}).`);
  else if (match.public)
    said.push(t`It was not rated: that takes two accounts who both move, and a winner.`);
  else if (match.rematchOf && rivals(match).length) said.push(t`A rematch is not rated.`);
  if (!won || rivals(match).length || match.roomId) return said;
  if (unplaced === "no_board") said.push(t`It is not ranked: these options have no leaderboard.`);
  if (unplaced === "guest")
    said.push(
      me?.guest
        ? t`It is not ranked: that takes an account.`
        : t`It is not ranked: you won it as a guest.`,
    );
  if (!unplaced) said.push(t`It counts for the leaderboard.`);
  return said;
}
