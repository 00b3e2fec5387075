import { t } from "@lingui/core/macro";
import type { MatchOf } from "../../api/types";

type Face = Pick<MatchOf<"cards">["view"]["faceUp"][number], "rank" | "suit">;

const COURT: Record<number, string> = {
  1: t({ message: "Ace", comment: "A playing card" }),
  11: t({ message: "Jack", comment: "A playing card" }),
  12: t({ message: "Queen", comment: "A playing card" }),
  13: t({ message: "King", comment: "A playing card" }),
};
const INITIALS: Record<number, string> = {
  1: t({ message: "A", context: "The letter on an ace" }),
  11: t({ message: "J", context: "The letter on a jack" }),
  12: t({ message: "Q", context: "The letter on a queen" }),
  13: t({ message: "K", context: "The letter on a king" }),
};
// The variation selector asks for a plain glyph, where a phone would draw an emoji.
const PIPS = { clubs: "♣\uFE0E", diamonds: "♦\uFE0E", hearts: "♥\uFE0E", spades: "♠\uFE0E" };

export function cardName(face: Face) {
  const rank = COURT[face.rank] ?? face.rank;
  return {
    clubs: t`${rank} of clubs`,
    diamonds: t`${rank} of diamonds`,
    hearts: t`${rank} of hearts`,
    spades: t`${rank} of spades`,
  }[face.suit];
}

export const Card = ({ rank, suit }: Face) => (
  <span className={`card ${suit}`} role="img" aria-label={cardName({ rank, suit })}>
    <b>{INITIALS[rank] ?? rank}</b>
    <span>{PIPS[suit]}</span>
  </span>
);
