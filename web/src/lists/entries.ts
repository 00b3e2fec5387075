/** What a list is read into, and what a pack holds. */
import { plural, t } from "@lingui/core/macro";
import type { Cause } from "parlour-client";
import type { NewPack, Preview } from "../api/types";
import { figure } from "../ui/words";

export const MOST_ROWS = 1000;
export const MOST_ALSO = 10;
export const MOST_WRONG = 5;

export type Entry = NewPack["phrases"][number];

/** An entry that may still have to be mended. */
export interface NewRow extends Entry {
  fault?: { field?: keyof Entry; cause: Cause | null };
}

export const entries = (count: number) => plural(count, { one: "# entry", other: "# entries" });

export const usedByGames = ({ phrase, quiz }: Preview["playable"]) =>
  t`The phrase game can use ${{ phrase: figure(phrase) }}, and a quiz ${{ quiz: figure(quiz) }}.`;
