/** The places and the teams of a match that has them, for its players and for watchers. */

import { t } from "@lingui/core/macro";
import type { Match } from "../api/types";
import { listed, ordinal } from "../ui/words";
import { seatName } from "./seats";

type Players = Match["players"];

/** Players who share a value, in the order of those values. */
function groups(players: Players, by: "rank" | "team") {
  const values = [...new Set(players.flatMap((player) => player[by] ?? []))].sort((a, b) => a - b);
  return values.map((value) => ({ value, who: players.filter((player) => player[by] === value) }));
}

const names = (match: Match, who: Players) => listed(who.map(({ seat }) => seatName(match, seat)));

export function Ranking({ match }: { match: Match }) {
  const places = groups(match.players, "rank");
  if (!places.length || match.players.length < 2) return null;
  return (
    <ol className="ranking" aria-label={t`Ranking`}>
      {places.map(({ value, who }) => (
        <li key={value}>
          <b>{ordinal(value)}</b> {names(match, who)}
        </li>
      ))}
    </ol>
  );
}

export function Teams({ match }: { match: Match }) {
  const teams = groups(match.players, "team").map(({ who }) => names(match, who));
  if (!teams.length) return null;
  const sides = teams.reduce((one, other) =>
    t({ message: `${one} against ${other}`, comment: "Two teams, each a list of names" }),
  );
  return <p className="hint">{t`The teams: ${sides}.`}</p>;
}
