/** Matches as lines, for My matches and the home page. */
import "./matches.css";
import { plural, t } from "@lingui/core/macro";
import { useQuery } from "@tanstack/react-query";
import { Link } from "react-router";
import { useMe } from "../api/session";
import type { MatchSummary } from "../api/types";
import { useTitleOf } from "../games/catalogue";
import { emptySeats, mySeat, outcome, rivals, seatName, whyOut } from "../games/seats";
import { useMatchPageAhead } from "../lobby/matchPage";
import { Problem } from "../ui/Page";
import { readTabState } from "../ui/useTabState";
import { listed, when } from "../ui/words";
import { myMatches, useKeepUp } from "./queries";

const MATCHES_READ = 50;
const RECENT = 5;
const MOST_AT_HOME = 4;

const isMyTurn = ({ waitingOn, you }: MatchSummary) => waitingOn.includes(you);

export function MatchList({ matches }: { matches: MatchSummary[] }) {
  const titleOf = useTitleOf();
  useMatchPageAhead(matches.some(({ result }) => !result));
  return (
    <ul className="panel matches">
      {matches.map((match) => {
        const names = listed(rivals(match).map(({ seat }) => seatName(match, seat)));
        const [title, time] = [titleOf(match.game), when(match.createdAt)];
        return (
          <li key={match.id}>
            <Link to={`/match/${match.id}`}>
              <span>
                <b>
                  {match.daily
                    ? t({ message: `${title}, daily`, comment: "A game's daily puzzle, in a list" })
                    : title}
                </b>
                <small>{names ? t`${time}, with ${names}` : time}</small>
              </span>
              <Standing match={match} />
              <span className="action">
                {match.result
                  ? t({ message: "Review", comment: "A look back at a finished match" })
                  : t`Resume`}
              </span>
            </Link>
          </li>
        );
      })}
    </ul>
  );
}

function Standing({ match }: { match: MatchSummary }) {
  const { result, status, seats, players, you, waitingOn } = match;
  if (result) {
    return (
      <span className={result.winners.includes(you) ? "tag won" : "tag"}>
        {outcome(result, match)}
      </span>
    );
  }
  if (isMyTurn(match)) return <span className="tag open">{t`Your turn`}</span>;
  if (status === "waiting")
    return <span className="tag">{emptySeats(seats - players.length)}</span>;
  const out = whyOut(match, you);
  if (out) return <span className="tag">{out}</span>;
  return (
    <span className="tag">
      {waitingOn.length
        ? t({ message: "Their turn", comment: "It is another player's turn" })
        : t`In play`}
    </span>
  );
}

export const useLatest = () =>
  useQuery({
    queryKey: ["mine", "matches", "latest"],
    queryFn: () => myMatches({ limit: MATCHES_READ }),
    enabled: Boolean(useMe().data),
    gcTime: 0,
  });

/** Open matches, and those whose time ran out while the player was not looking. */
export function OpenMatches({ data, error }: Pick<ReturnType<typeof useLatest>, "data" | "error">) {
  const latest = data?.items ?? [];
  const open = latest.filter(({ result }) => !result);
  const missed = latest
    .slice(0, RECENT)
    .filter(
      (match) =>
        match.result && mySeat(match)?.outcome === "timeout" && !readTabState(`seen/${match.id}`),
    );
  const all = [...missed, ...open.filter(isMyTurn), ...open.filter((match) => !isMyTurn(match))];
  useKeepUp(latest);
  if (!all.length) return <Problem error={error} />;
  return (
    <section className="open-matches stack">
      <div className="row spread">
        <h2>{t`Where you left off`}</h2>
        {all.length > MOST_AT_HOME && (
          <Link to="/matches">
            {plural({ matches: all.length - MOST_AT_HOME }, { one: "# more", other: "# more" })}
          </Link>
        )}
      </div>
      <MatchList matches={all.slice(0, MOST_AT_HOME)} />
    </section>
  );
}
