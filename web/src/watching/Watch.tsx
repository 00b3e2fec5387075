/** A match for someone with no seat. It is made for a television, and needs no hand on it. */
import "./watching.css";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { LiveMatch } from "parlour-client";
import { useMatch } from "parlour-client/react";
import { Link, useParams } from "react-router";
import { parlour } from "../api/client";
import type { Match } from "../api/types";
import { Board } from "../games/Board";
import { frameClass, useTitleOf } from "../games/catalogue";
import { Ranking } from "../games/Ranking";
import { seatName } from "../games/seats";
import { howItEnded } from "../replays/howItEnded";
import { OFFLINE } from "../ui/explain";
import { LanguageSwitch } from "../ui/LanguageSwitch";
import { Heading, Loading, Problem } from "../ui/Page";
import { useFullScreen } from "../ui/useFullScreen";
import { useWakeLock } from "../ui/useWakeLock";
import { Gathering } from "./Gathering";
import { useFit } from "./useFit";
import { useRematch } from "./useRematch";

export function Watch() {
  const { token = "" } = useParams();
  const live = parlour.watch(token);
  const { match, unavailable, network } = useMatch(live);
  const [titleOf, fullScreen] = [useTitleOf(), useFullScreen()];
  const page = useFit(`${token} ${match?.status} ${match?.deadline}`);
  useRematch(token, match);
  useWakeLock(Boolean(match && !match.result && !unavailable));
  return (
    <main className="watch" ref={page}>
      {unavailable?.code === "not_found" ? (
        <>
          <Heading title={t`Nothing to watch`}>
            <Trans>
              The link is incomplete, or the player who made it has left.{" "}
              <Link to="/">See the games.</Link>
            </Trans>
          </Heading>
          <LanguageSwitch />
        </>
      ) : (
        <>
          <header className="row spread">
            <Heading title={match ? titleOf(match.game) : t`Watch a match`} />
            {match?.mostSeats === 1 && <p>{seatName(match, 0)}</p>}
            <div className="row">
              <LanguageSwitch />
              {fullScreen && (
                <button type="button" className="small" onClick={fullScreen.act}>
                  {fullScreen.label}
                </button>
              )}
            </div>
          </header>
          <Problem error={network === "offline" ? OFFLINE : unavailable} />
          {match ? <Table live={live} match={match} /> : !unavailable && <Loading error={null} />}
        </>
      )}
    </main>
  );
}

function Table({ live, match }: { live: LiveMatch; match: Match }) {
  if (match.status === "waiting") return <Gathering match={match} />;
  return (
    <div className="row table">
      {!match.abandoned && (
        <div className={frameClass(match.game)}>
          <Board live={live} />
        </div>
      )}
      {match.result && (
        <div className="panel stack" role="status">
          <h2>{howItEnded(match) || t`The match is over.`}</h2>
          <Ranking match={match} />
          {match.rematch?.status === "waiting" && <p>{t`A rematch is waiting for its players.`}</p>}
        </div>
      )}
    </div>
  );
}
