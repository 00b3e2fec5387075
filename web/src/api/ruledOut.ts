import { t } from "@lingui/core/macro";
import type { Match, Move } from "./types";

/** The board refuses a guess that the hints rule out. A guess that waited meets the hints later. */
export function ruledOut(move: Move, match: Match) {
  if (move.type !== "number" || match.game !== "number" || match.result) return undefined;
  const { low, high } = match.view.range;
  if (low <= move.number && move.number <= high) return undefined;
  const { number } = move;
  return t`${number} is already ruled out, so it was not counted.`;
}
