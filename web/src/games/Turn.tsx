/** Whose turn it is and the clock, above a screen that comes from a package. */

import { plural, t } from "@lingui/core/macro";
import type { Match } from "../api/types";
import { Countdown } from "../ui/Countdown";
import { listed } from "../ui/words";
import { seatName, whyIAmOut } from "./seats";

const MOST_NAMED_TO_WATCHERS = 3;

export function Turn({ match }: { match: Match }) {
  const { deadline, players, waitingOn } = match;
  if (players.length < 2 && !deadline) return null;
  return (
    <div className={waitingOn.length ? "status turn" : "status turn calm"}>
      <span role="status">{players.length > 1 && whoseTurn(match)}</span>
      {deadline && <Countdown to={deadline} />}
    </div>
  );
}

/** One short sentence. A second line would move the screen's controls under a finger. */
function whoseTurn(match: Match) {
  const { waitingOn, mayMove, you } = match;
  if (waitingOn.some((seat) => seat === you)) return t`Your turn.`;
  if (mayMove.some((seat) => seat === you)) return t`You may move.`;
  const out = whyIAmOut(match);
  if (out) return out;
  if (waitingOn.length > (you === null ? MOST_NAMED_TO_WATCHERS : 1)) {
    return plural(
      { players: waitingOn.length },
      { one: "Waiting for # player.", other: "Waiting for # players." },
    );
  }
  const names = listed(waitingOn.map((seat) => seatName(match, seat)));
  return names && t`Waiting for ${names}.`;
}
