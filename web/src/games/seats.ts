/** Who sits in a match and how it ended for them, in a player's words. */

import { plural, t } from "@lingui/core/macro";
import { isUnnamed } from "../api/session";
import type { Match } from "../api/types";
import { shownName } from "../ui/shownName";
import { inWords, ordinal } from "../ui/words";

/** What a match and its line in a list have in common. */
type Seated = { game: string } & Pick<Match, "players" | "you"> & Partial<Pick<Match, "abandoned">>;

const YOU = t({
  message: "You",
  comment: "In place of the reader's own name, in a list of players",
});

export const mySeat = ({ players, you }: Seated) => players.find(({ seat }) => seat === you);

export const rivals = ({ players, you }: Seated) => players.filter(({ seat }) => seat !== you);

/** A guest may take any name, even an account's, so it is marked. */
export function markedName(player: Taken) {
  const marked = player.name && player.guest && !player.bot && !isUnnamed(player);
  return marked ? t`${{ name: player.name }} (guest)` : plainName(player);
}

function plainName(player: Taken) {
  const name = shownName(player);
  return ["you", YOU.toLowerCase()].includes(name.toLowerCase()) ? `“${name}”` : name;
}

/** The reader's own seat is "You", which fits a list or a label but not a sentence. */
export function seatName({ players, you }: Seated, seat: number) {
  if (seat === you) return YOU;
  const player = players.find((taken) => taken.seat === seat);
  if (!player) return t`An empty seat`;
  // On a shared screen nearly everyone is a guest. There the mark only tells namesakes apart.
  const alike = players.filter(({ name }) => name?.toLowerCase() === player.name?.toLowerCase());
  return you === null && alike.length === 1 ? plainName(player) : markedName(player);
}

export const emptySeats = (seats: number) =>
  plural(seats, { one: "# empty seat", other: "# empty seats" });

/** Each goes beside a name or beside "You", so a translation cannot agree with either. */
const FATES = new Map([
  [
    "timeout",
    t({
      message: "ran out of time",
      comment: "A tag beside a name or 'You'. Use no person or gender",
    }),
  ],
  [
    "resigned",
    t({ message: "gave up", comment: "A tag beside a name or 'You'. Use no person or gender" }),
  ],
  [
    "lost",
    t({ message: "lost", comment: "A tag beside a name or 'You'. Use no person or gender" }),
  ],
]);

/** Why a seat is out of a match, as a tag. Undefined while it is in play. */
export const whyOut = ({ players }: Seated, seat: number) =>
  FATES.get(players.find((player) => player.seat === seat)?.outcome ?? "");

const MY_FATES = new Map([
  ["timeout", t`You ran out of time.`],
  ["resigned", t`You gave up.`],
  ["lost", t`You lost.`],
]);

/** The same for my own seat, as a sentence. */
export const whyIAmOut = (match: Seated) => MY_FATES.get(mySeat(match)?.outcome ?? "");

const ENDINGS = new Map([
  ["exhausted", t`Out of tries`],
  ["answered", t`Your answer is in`],
  ["draw", t({ message: "A draw", comment: "Nobody won" })],
  ["timeout", t`Out of time`],
  ["resigned", t`You gave up`],
  ["abandoned", t({ message: "Called off", comment: "A match that never began" })],
]);

/** How a match ended for me. My seat's outcome comes first, as `reason` may be another's. */
export function outcome({ reason, winners }: NonNullable<Match["result"]>, match: Seated) {
  const [me, others] = [mySeat(match), rivals(match)];
  const partnered = others.some((player) => arePartners(player, me));
  const tied =
    me?.rank && others.some((other) => other.rank === me.rank && !arePartners(other, me));
  if (match.you !== null && winners.includes(match.you)) {
    if (tied) return tiedFor(1);
    return partnered ? t`Your team won` : t`You won`;
  }
  if (match.abandoned === "lapsed") return others.length ? t`Too few came` : t`Nobody came`;
  const mine = me?.outcome;
  if (mine === "draw" && reason === "exhausted") return t`Nobody solved it`;
  if (match.game === "minesweeper" && reason === "exploded") return t`You hit a mine`;
  const ending = ENDINGS.get(mine ?? reason) ?? (others.length ? undefined : ENDINGS.get(reason));
  if (ending) return ending;
  if (partnered) return t`Your team lost`;
  if (!me?.rank || others.length < 2) return t`You lost`;
  return tied
    ? tiedFor(me.rank)
    : t({ message: `You came ${{ place: ordinal(me.rank) }}`, comment: "{place} is such as 2nd" });
}

const tiedFor = (rank: number) =>
  t({
    message: `You tied for ${{ place: ordinal(rank) }} place`,
    comment: "{place} is such as 2nd",
  });

type Taken = Match["players"][number];

const arePartners = (one: Taken, other: Taken | undefined) =>
  typeof one.team === "number" && one.team === other?.team;

// The rest of an ending says these already.
const USUAL_REASONS = [...ENDINGS.keys(), "solved", "run", "exploded", "missed", "won", "lost"];

/** A game's own word for how it ended, as a sentence. A ranking needs none. */
export const ownReason = ({ result }: Pick<Match, "result">) =>
  result && !result.ranks && !USUAL_REASONS.includes(result.reason)
    ? [t`How it ended: ${{ reason: inWords(result.reason) }}.`]
    : [];
