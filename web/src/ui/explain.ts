/** An error in the player's language. The server's own sentences are English, and never shown. */
import { plural, t } from "@lingui/core/macro";
import { type Cause, ParlourError } from "parlour-client";
import { CAUSES, FIELD_FAULTS, worded } from "./causes";
import { REFUSALS, UNEXPECTED } from "./refusals";
import { inWords } from "./words";

/** For a page that follows a match or a room, and has lost its connection. */
export const OFFLINE = {
  message: t`The connection is down. This page catches up when it is back.`,
};

const FIELDS: Record<string, string> = {
  amount: t`Coins`,
  codeLength: t`Pegs`,
  colors: t`Colours`,
  cols: t`Columns`,
  current: t`Current password`,
  email: t`E-mail`,
  login: t`Username`,
  max: t`Highest number`,
  maxAttempts: t`Rounds`,
  mines: t`Mines`,
  name: t`Name`,
  new: t`New password`,
  number: t`Your guess`,
  password: t`Password`,
  phrase: t`Your guess`,
  phrases: t`Entries`,
  players: t`Players`,
  questions: t`Questions`,
  reason: t`Reason`,
  roundSeconds: t`Time for a round`,
  rounds: t`Rounds`,
  rows: t`Rows`,
  seconds: t`Seconds`,
  teams: t`Teams`,
  title: t`Title`,
  turnSeconds: t`Seconds a turn`,
  username: t`Username`,
};

/** What is wrong with a field. A rule that could be about any field has the field's name first. */
export function explainFault({ path, cause }: { path: string; cause: Cause }) {
  const rule = worded(FIELD_FAULTS, cause);
  if (!rule) return worded(CAUSES, cause);
  const name = path.split(".").findLast((part) => !/^\d+$/.test(part)) ?? "";
  // Any other name in a config is a packaged game's own word.
  const field = FIELDS[name] ?? (path.startsWith("config.") && inWords(name));
  return field ? t`${field}: ${{ text: rule }}` : rule;
}

/** A write that failed in this way may have been done all the same. */
export const mayHaveLanded = ({ passing, status }: ParlourError) => passing && status !== 429;

export function explain(error: { name?: string; message: string }): string {
  // A page throws a plain `Error` in its own words. Any other kind is the browser's.
  if (!(error instanceof ParlourError)) {
    return (error.name ?? "Error") === "Error" ? error.message : UNEXPECTED;
  }
  const { code, cause, errors } = error;
  if (code === "move_skipped") return error.message; // It comes from our own `skip`.
  if (code === "throttled") {
    const minutes = Math.max(1, Math.ceil(error.retryAfterMs / 60_000));
    return plural(minutes, {
      one: "Too many tries. Try again in a minute.",
      other: "Too many tries. Try again in # minutes.",
    });
  }
  const faults = [...new Set(errors.map(explainFault))].filter(Boolean).join(" ");
  // A tab that was opened before an upgrade can meet a code that it does not know.
  return faults || (cause && worded(CAUSES, cause)) || REFUSALS[code] || UNEXPECTED;
}
