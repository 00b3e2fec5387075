import { plural, t } from "@lingui/core/macro";
import type { Match } from "../api/types";
import { ownReason, seatName } from "../games/seats";
import { listed } from "../ui/words";

const NO_WIN = new Map([
  ["draw", t`It was a draw.`],
  ["exhausted", t`Nobody solved it.`],
  ["abandoned", t`It was called off.`],
]);

/** One sentence for each outcome. `players` is how many `names` there are, for the verb to agree. */
function deedsOf({ game, result }: Match, names: string, players: number) {
  const reason = result?.reason;
  const won = () => {
    if (reason === "solved")
      return plural(players, { one: `${names} solved it.`, other: `${names} solved it.` });
    if (game === "cards" && reason === "run") return t`${{ name: names }} won with a run of four.`;
    return plural(players, { one: `${names} won.`, other: `${names} won.` });
  };
  return {
    won: won(),
    resigned: plural(players, { one: `${names} gave up.`, other: `${names} gave up.` }),
    timeout: plural(players, {
      one: `${names} ran out of time.`,
      other: `${names} ran out of time.`,
    }),
    lost:
      game === "minesweeper" && reason === "exploded"
        ? plural(players, { one: `${names} hit a mine.`, other: `${names} hit a mine.` })
        : [],
  };
}

/** How a match ended, told to someone who had no seat in it. */
export function howItEnded(match: Match) {
  const reason = match.result?.reason ?? "";
  const told = (["won", "resigned", "timeout", "lost"] as const).flatMap((outcome) => {
    const who = match.players.filter((player) => player.outcome === outcome);
    const names = listed(who.map(({ seat }) => seatName(match, seat)));
    return who.length ? deedsOf(match, names, who.length)[outcome] : [];
  });
  return [NO_WIN.get(reason) ?? [], told, ownReason(match)].flat().join(" ");
}
