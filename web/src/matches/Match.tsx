/** The frame round every game: its heading, the wait for players, giving up, and the ending. */

import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { LiveMatch } from "parlour-client";
import { useMatch, useNow } from "parlour-client/react";
import { useEffect } from "react";
import { Link, useNavigate, useParams } from "react-router";
import { parlour } from "../api/client";
import { useMe } from "../api/session";
import type { Match } from "../api/types";
import { useEntry, useTitleOf } from "../games/catalogue";
import { mySeat, outcome, rivals, seatName } from "../games/seats";
import { isOnShow, Lobby } from "../lobby/Lobby";
import { useDailyNews } from "../lobby/useDaily";
import { useRematchNews } from "../lobby/useRematchNews";
import { ConfirmButton } from "../ui/Confirm";
import { ForPlayer, Heading } from "../ui/Page";
import { PlayerLink } from "../ui/PlayerLink";
import { date, formatClock, when } from "../ui/words";
import { WatchLink } from "../watching/WatchLink";
import { Ending } from "./Ending";
import { LiveBoard } from "./LiveBoard";
import { useHidden } from "./useHidden";

export function MatchPage() {
  const { id = "" } = useParams();
  return <ForPlayer>{() => <MatchView key={id} id={id} />}</ForPlayer>;
}

export function MatchView({ id }: { id: string }) {
  const live = parlour.match(id);
  const { match, unavailable, myTurn } = useMatch(live);
  const Review = useEntry(match?.game)?.Review;
  const staked = match?.game === "phrase" && match.view.staked;
  useEffect(() => {
    // Watch it from any page, so that the balance follows if its time runs out.
    if (staked) live.until((state) => state.match.result).catch(() => {});
  }, [live, staked]);
  useDailyNews(match);
  useRematchNews(match);

  if (unavailable?.code === "not_found") {
    return (
      <Heading title={t`No such match`}>
        <Trans>
          It may be someone else’s, or have expired. <Link to="/matches">See your matches.</Link>
        </Trans>
      </Heading>
    );
  }
  if (!match) return <LiveBoard live={live} />;

  const { result, abandoned } = match;
  const above = (
    <div className="row spread top">
      <Title match={match} myTurn={myTurn} />
      {match.status === "waiting" && <Leave live={live} />}
      {match.status === "playing" && !mySeat(match)?.outcome && (
        <ConfirmButton label={t`Give up`} yes={t`Yes, give up`} onYes={() => live.resign()}>
          {t`Give up this match?`}{" "}
          {match.daily ? t`There is no second try today.` : t`It counts as a loss.`}
        </ConfirmButton>
      )}
    </div>
  );
  const instead = abandoned ? (
    <p>{abandoned === "failed" ? t`This match was stopped.` : t`This match never began.`}</p>
  ) : (
    match.status === "waiting" && <Lobby live={live} match={match} />
  );
  return (
    <LiveBoard live={live} above={above} instead={instead}>
      {result && <Ending live={live} match={match} result={result} />}
      {result && !abandoned && !match.roomId && Review && <Review match={match} />}
      {!result && <WatchLink live={live} match={match} />}
      <ConsoleLinks match={match} />
    </LiveBoard>
  );
}

/** While the tab is hidden, its title says whose turn it is or how the match ended. */
function Title({ match, myTurn }: { match: Match; myTurn: boolean }) {
  const { game, result, daily, deadline, status, waitingOn, you } = match;
  const [hidden, now, titleOf] = [useHidden(), useNow(parlour), useTitleOf()];
  function news() {
    if (result) return outcome(result, match);
    if (status === "waiting") return t`Waiting for players`;
    if (!myTurn)
      return waitingOn.length
        ? t({ message: "Their turn", comment: "It is another player's turn" })
        : undefined;
    if (!waitingOn.some((seat) => seat === you)) return t`You may move.`;
    const left =
      deadline && formatClock(Math.max(0, Math.ceil((Date.parse(deadline) - now) / 1000)));
    return `● ${t`Your turn`}${left ? `, ${left}` : ""}`;
  }
  return (
    <Heading title={titleOf(game)} news={hidden ? news() : undefined}>
      {daily && (
        <>
          {t`The puzzle of ${{ day: date(daily, { dateStyle: "long", timeZone: "UTC" }) }}.`}{" "}
          {deadline && t`Your try ends ${{ time: when(deadline) }}.`}
        </>
      )}
    </Heading>
  );
}

/** An operator can go from a match to the record of each of its other players. */
function ConsoleLinks({ match }: { match: Match }) {
  const people = rivals(match).filter(({ playerId }) => playerId);
  if (!useMe().data?.operator || !people.length) return null;
  return (
    <p className="row muted">
      {t`In the console:`}
      {people.map(({ seat, playerId }) => (
        <PlayerLink key={seat} id={playerId}>
          {seatName(match, seat)}
        </PlayerLink>
      ))}
    </p>
  );
}

function Leave({ live }: { live: LiveMatch }) {
  const navigate = useNavigate();
  // Leaving frees the seat, and then the match is no longer ours to read.
  const left = () =>
    isOnShow(live) && live.state.match?.you === null && navigate("/", { replace: true });
  return (
    <button type="button" className="small" onClick={() => live.leave().then(left, () => {})}>
      {t`Leave`}
    </button>
  );
}
