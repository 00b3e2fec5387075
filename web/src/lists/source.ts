/** A pasted list or a file that is being previewed, and how the player wants it read. */
import { t } from "@lingui/core/macro";
import { keepPreviousData, queryOptions, useQuery } from "@tanstack/react-query";
import { newKey } from "parlour-client";
import { parlour } from "../api/client";
import type { Language, PreviewRequest } from "../api/types";
import { LIKELY_LANGUAGE } from "./entries";
import { tooLarge } from "./wording";

const LARGEST_MB = 1.5;

export type Choices = Omit<PreviewRequest, "file" | "language" | "likelyLanguage" | "ask">;

/** It is plain data, so that the tab can keep it through a reload. */
export interface Source {
  key: string;
  /** Null for a pasted list. */
  fileName: string | null;
  base64: string;
  choices: Choices;
}

const NO_SOURCE: Source = { key: "", fileName: null, base64: "", choices: {} };

/** A list that has not joined a pack yet. */
export interface Incoming {
  pasted: string;
  source?: Source;
  /** Missing until the player chooses one, so that the server may ask. */
  language?: Language;
}

export async function sourceOf(list: File | string): Promise<Source> {
  const pasted = typeof list === "string";
  const blob = pasted ? new Blob([list]) : list;
  if (blob.size > LARGEST_MB * 1e6) {
    throw new Error(tooLarge(LARGEST_MB));
  }
  const bytes = await blob.arrayBuffer().catch(() => {
    throw new Error(t`The file has changed or moved. Choose it again.`);
  });
  return {
    key: newKey(),
    fileName: pasted ? null : list.name,
    base64: btoa(Array.from(new Uint8Array(bytes), (n) => String.fromCharCode(n)).join("")),
    choices: {},
  };
}

export function previewQuery({ key, fileName, base64, choices }: Source, language?: Language) {
  const encoding = fileName === null ? "utf-8" : choices.encoding;
  const body = {
    ...choices,
    file: base64,
    encoding,
    language,
    likelyLanguage: LIKELY_LANGUAGE,
    ask: true,
  };
  return queryOptions({
    queryKey: ["mine", "preview", key, choices, language],
    queryFn: () => parlour.request("POST /v2/packs/preview", { body }),
    staleTime: Infinity,
    gcTime: 0,
  });
}

/** The last reading stays on show, as a placeholder, until the next one arrives. */
export const usePreview = (source: Source | undefined, language?: Language) =>
  useQuery({
    ...previewQuery(source ?? NO_SOURCE, language),
    placeholderData: keepPreviousData,
    enabled: Boolean(source),
  });

/** Another sheet or separator gives other columns, so the choices about columns are dropped. */
export function withChoice(choices: Choices, change: Choices): Choices {
  const { encoding, sheet } = choices;
  const recut = "sheet" in change || "separator" in change;
  return { ...(recut ? { encoding, sheet } : choices), ...change };
}
