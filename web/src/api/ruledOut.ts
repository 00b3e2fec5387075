import { t } from "@lingui/core/macro";
import { locale } from "../languages/language";
import type { Match, Move } from "./types";

/** The board refuses a guess that the hints rule out. A guess that waited meets the hints later. */
export function ruledOut(move: Move, match: Match) {
  if (move.type !== "number" || match.game !== "number" || match.result) return undefined;
  const { low, high } = match.view.range;
  if (low <= move.number && move.number <= high) return undefined;
  return notCounted(move.number);
}

export function notCounted(number: number) {
  const guess = new Intl.NumberFormat(locale).format(number);
  return t`${guess} is already ruled out, so it was not counted.`;
}
