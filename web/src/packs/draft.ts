/** A pack as it is being edited. */
import type { ParlourError } from "parlour-client";
import type { Language, NewPack, Pack } from "../api/types";
import { type Entry, LIKELY_LANGUAGE, type NewRow } from "../lists/entries";
import type { Incoming } from "../lists/source";

export const LONGEST_TITLE = 100;

export type Field = keyof Entry;

export interface Row extends NewRow {
  key: number;
}

/** A request to make the pack that has had no answer, and so may have landed. */
export interface Unanswered {
  key: string;
  pack: NewPack;
}

export interface Draft extends Incoming {
  /** The stored pack that it began from. */
  base: { id: string; version: number } | null;
  title: string;
  rows: Row[];
  unanswered?: Unanswered;
}

export const EMPTY: Draft = { base: null, title: "", rows: [], pasted: "" };

export const draftOf = ({ id, version, title, language, phrases }: Pack): Draft => ({
  base: { id, version },
  title,
  language: language as Language,
  rows: appended([], phrases ?? []),
  pasted: "",
});

export function appended(rows: Row[], more: NewRow[]) {
  const next = (rows.at(-1)?.key ?? 0) + 1;
  return [...rows, ...more.map((row, n) => ({ ...row, key: next + n }))];
}

/** The draft with its previewed list added. An untitled pack is named after the file. */
export function withList(draft: Draft, rows: NewRow[], language: Language): Draft {
  const fileName = draft.source?.fileName;
  return {
    ...draft,
    title: draft.title || (fileName ?? "").replace(/\.\w+$/, "").slice(0, LONGEST_TITLE),
    // A language that nobody chose stays unchosen, so that the next list can still be asked about.
    language: language === LIKELY_LANGUAGE ? draft.language : language,
    rows: appended(draft.rows, rows),
    pasted: fileName ? draft.pasted : "",
    source: undefined,
  };
}

const written = (values: string[] = []) => values.filter((value) => value.trim());

const filled = (rows: Row[]) =>
  rows.filter(
    ({ text, hint, also = [], wrong = [] }) =>
      written([text, hint ?? "", ...also, ...wrong]).length,
  );

export const packOf = ({ title, language = LIKELY_LANGUAGE, rows }: Draft): NewPack => ({
  title,
  language,
  phrases: filled(rows).map(({ text, hint, also, wrong }) => ({
    text,
    hint: hint?.trim() || null,
    also: written(also),
    wrong: written(wrong),
  })),
});

/** The rows with a refusal's faults, which count the phrases that were sent, beside them. */
export function withFaults(rows: Row[], { errors }: ParlourError): Row[] {
  const sent = filled(rows);
  const found = new Map<Row | undefined, Row["fault"]>();
  for (const { path, cause } of errors) {
    const [, index, field] = /^phrases\.(\d+)\.(text|hint|also|wrong)/.exec(path) ?? [];
    if (index) found.set(sent[Number(index)], { field: field as Field, cause });
  }
  return found.size ? rows.map((row) => ({ ...row, fault: found.get(row) })) : rows;
}
