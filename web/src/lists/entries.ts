/** What a list is read into, and what a pack holds. */
import { plural, t } from "@lingui/core/macro";
import type { Cause } from "parlour-client";
import type { Language, NewPack, Preview } from "../api/types";
import { figure, language } from "../ui/words";

export const MOST_ROWS = 1000;
export const MOST_ALSO = 10;
export const MOST_WRONG = 5;

// Not shown.
export const PACK_LANGUAGES = "da de el en es fi fr it nb nl pl pt ru sv tr uk".split(" ");
/** A list is taken to be in the page's language, until its owner chooses another. */
export const LIKELY_LANGUAGE = (PACK_LANGUAGES.includes(language) ? language : "en") as Language;

export type Entry = NewPack["phrases"][number];

/** An entry that may still have to be mended. */
export interface NewRow extends Entry {
  fault?: { field?: keyof Entry; cause: Cause | null };
}

export const entries = (count: number) => plural(count, { one: "# entry", other: "# entries" });

export const usedByGames = ({ phrase, quiz }: Preview["playable"]) =>
  t`The phrase game can use ${{ phrase: figure(phrase) }}, and a quiz ${{ quiz: figure(quiz) }}.`;
