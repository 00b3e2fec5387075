import type { MatchOf } from "../../api/types";

type Face = Pick<MatchOf<"cards">["view"]["faceUp"][number], "rank" | "suit">;

const COURT: Record<number, string> = { 1: "Ace", 11: "Jack", 12: "Queen", 13: "King" };
// The variation selector asks for a plain glyph, where a phone would draw an emoji.
const PIPS = { clubs: "♣\uFE0E", diamonds: "♦\uFE0E", hearts: "♥\uFE0E", spades: "♠\uFE0E" };

export const cardName = ({ rank, suit }: Face) => `${COURT[rank] ?? rank} of ${suit}`;

export const Card = ({ rank, suit }: Face) => (
  <span className={`card ${suit}`} role="img" aria-label={cardName({ rank, suit })}>
    <b>{COURT[rank]?.[0] ?? rank}</b>
    <span>{PIPS[suit]}</span>
  </span>
);
