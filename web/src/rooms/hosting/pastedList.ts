/** A list for a new room. It becomes one of the host's packs when the room opens. */
import { t } from "@lingui/core/macro";
import { parlour, queries } from "../../api/client";
import type { Language, Preview } from "../../api/types";
import { MOST_ROWS } from "../../lists/entries";
import { type Incoming, previewQuery, sourceOf } from "../../lists/source";
import { figure } from "../../ui/words";

/** Reads the list and puts it on show. It throws if the host has to look at it first. */
export async function readList(list: Incoming, show: (list: Incoming) => void) {
  if (!list.source && !list.pasted.trim())
    throw new Error(t`Paste a list first, or choose a file.`);
  const source = list.source ?? (await sourceOf(list.pasted));
  show({ ...list, source });
  const found = await queries.fetchQuery(previewQuery(source, list.language));
  if (found.question) throw new Error(t`Answer the question about your list first.`);
  if (!found.phrases.length) throw new Error(t`Your list has no entry that can be played.`);
  if (found.phrases.length > MOST_ROWS) {
    throw new Error(t`A list can have up to ${{ most: figure(MOST_ROWS) }} entries. Split it.`);
  }
  if (!list.source && (found.faults.length || found.notes.length)) {
    throw new Error(t`Check how your list was read, and then open the room.`);
  }
  return found;
}

export async function keepList({ phrases, language }: Preview, title: string) {
  const body = { title, language: language as Language, phrases };
  const pack = await parlour.request("POST /v2/packs", { body });
  await queries.invalidateQueries({ queryKey: ["mine", "packs"] });
  return pack;
}
