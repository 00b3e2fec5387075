/** The wait for friends, for a stranger, or for the others to accept a rematch. */

import "./lobby.css";
import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import type { LiveMatch } from "parlour-client";
import { useEffect, useState } from "react";
import { useNavigate } from "react-router";
import { parlour } from "../api/client";
import type { Match, NewMatch } from "../api/types";
import { useEntry } from "../games/catalogue";
import { emptySeats, seatName } from "../games/seats";
import { useScreen } from "../games/useScreen";
import { Countdown } from "../ui/Countdown";
import { when } from "../ui/words";
import { awaitMatch } from "./AwaitedMatches";
import { Invitation } from "./Invitation";
import { REMATCH_TERMS } from "./Rematch";
import { Unnamed } from "./Unnamed";

const OFFER_BOTS_AFTER_MS = 10_000;
const LONGEST_COUNTDOWN_MS = 2 * 3_600_000;

interface Props {
  live: LiveMatch;
  match: Match;
}

/** A request can be answered long after the player has gone to another page. */
export const isOnShow = ({ id }: LiveMatch) => location.pathname === `/match/${id}`;

export function Lobby({ live, match }: Props) {
  const { joinCode, players, deadline, fewestSeats, mostSeats } = match;
  const info = useEntry(match.game)?.info;
  useScreen(info, match);
  useEffect(() => awaitMatch(match.id), [match.id]);
  const flexible = fewestSeats < mostSeats;
  const searching = mostSeats > 2 ? t`Looking for players` : t`Looking for an opponent`;
  const awaited = match.public ? searching : t`Waiting for the rematch`;
  return (
    <div className="lobby">
      <h2>{joinCode ? t`Waiting for players` : awaited}</h2>
      {joinCode && <Unnamed live={live} />}
      <p>
        {joinCode && t`Send this link, or the code, to a friend.`}{" "}
        {flexible
          ? t`This game is for ${{ fewest: fewestSeats }} to ${{ most: mostSeats }} players.`
          : t`The clock starts when every seat is taken.`}
      </p>
      {joinCode && <Invitation code={joinCode} />}
      <p role="status">
        {t`Seated: ${{ names: players.map(({ seat }) => seatName(match, seat)).join(", ") }}.`}{" "}
        {flexible ? stillNeeded(match) : `${emptySeats(mostSeats - players.length)}.`}
      </p>
      {flexible && <Start live={live} match={match} bots={info?.bots} />}
      {deadline && <WaitEnds at={deadline} />}
      {match.rematchOf && <StrangerInstead live={live} match={match} />}
      {info?.bots && (!flexible || match.public) && <BotsInstead live={live} match={match} />}
    </div>
  );
}

function stillNeeded({ players, fewestSeats, mostSeats }: Match) {
  const short = fewestSeats - players.length;
  if (short > 0)
    return plural(
      { players: short },
      { one: "It needs # more player.", other: "It needs # more players." },
    );
  return plural(
    { players: mostSeats - players.length },
    {
      one: "That is enough, and there is room for # more.",
      other: "That is enough, and there is room for # more.",
    },
  );
}

/** Whoever made the match decides for it. If they have left, anyone may. */
const otherHost = ({ host, you }: Match) => (host === you ? null : host);

function Start({ live, match, bots }: Props & { bots?: boolean }) {
  const { mutate, isPending } = useMutation({ mutationFn: () => live.start() });
  const host = otherHost(match);
  if (match.public)
    return <p>{t`It begins when it is full, or when the wait ends with enough players.`}</p>;
  if (host !== null) return <p>{t`${{ name: seatName(match, host) }} starts the match.`}</p>;
  const held = isPending || match.players.length < match.fewestSeats;
  // The match's own state shows a refusal.
  return (
    <div className="row">
      <button
        type="button"
        className="primary"
        aria-disabled={held}
        onClick={() => held || mutate()}
      >
        {isPending ? t`Starting…` : t`Start the match`}
      </button>
      {bots && (
        <button type="button" onClick={() => live.addBots(1)}>
          {t`Add a bot`}
        </button>
      )}
    </div>
  );
}

function WaitEnds({ at }: { at: string }) {
  if (Date.parse(at) - parlour.now() > LONGEST_COUNTDOWN_MS)
    return <p>{t`The wait ends on ${{ time: when(at) }}.`}</p>;
  return (
    <p>
      <Trans>
        The wait ends in <Countdown to={at} />.
      </Trans>
    </p>
  );
}

function BotsInstead({ live, match }: Props) {
  const [waited, setWaited] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setWaited(true), OFFER_BOTS_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!waited) return null;
  const { players, mostSeats } = match;
  const host = otherHost(match);
  if (host !== null)
    return <p>{t`${{ name: seatName(match, host) }} can give any empty seat to a bot.`}</p>;
  return (
    <button type="button" className="primary" onClick={() => live.addBots()}>
      {mostSeats - players.length > 1 ? t`Fill the seats with bots` : t`Play a bot instead`}
    </button>
  );
}

function StrangerInstead({ live, match }: Props) {
  const navigate = useNavigate();
  const stranger = useEntry(match.game)?.stranger;
  if (!stranger) return null;
  // The match's own state shows a refusal to leave. If the search fails, its ending offers one.
  async function swap(wanted: NewMatch) {
    await live.leave();
    if (!isOnShow(live)) return;
    const { id } = await parlour.start(wanted);
    awaitMatch(id);
    navigate(`/match/${id}`);
  }
  return (
    <>
      <p>{REMATCH_TERMS}</p>
      {match.host === match.you && (
        <button type="button" onClick={() => swap(stranger).catch(() => {})}>
          {t`Find a stranger instead`}
        </button>
      )}
    </>
  );
}
