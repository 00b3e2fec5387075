/** What a player needs to know when the network fails, or a move of theirs is not played. */
import { t } from "@lingui/core/macro";
import type { MatchState } from "parlour-client";
import { useNow } from "parlour-client/react";
import { parlour } from "../api/client";
import { mySeat } from "../games/seats";

interface Trouble {
  /** A few words, for the rim of the felt. */
  label: string;
  error: { message: string };
}

const TOO_LATE = { message: t`Your move did not arrive in time, so it was not played.` };

export function useTrouble(state: MatchState): Trouble | null {
  const { match, network, unavailable } = state;
  const now = useNow(parlour, network === "offline" ? 250 : 60_000);
  if (unavailable) return { label: t`Not available`, error: unavailable };
  const refusal = refused(state);
  if (network !== "offline")
    return refusal && { label: t`That did not work: see below`, error: refusal };
  // An action that is not queued has failed for good, whatever else we keep trying.
  if (refusal && state.error?.passing) return { label: t`Offline`, error: refusal };
  const timeUp = Date.parse(match?.deadline ?? "") <= now;
  const message = `${t`The server is not answering.`} ${waiting(state, timeUp)}`;
  return { label: t`Offline. Trying again…`, error: { message } };
}

function refused({ match, error }: MatchState) {
  if (error?.code !== "match_over" && error?.code !== "not_your_turn") return error;
  if (match && mySeat(match)?.outcome === "timeout") return TOO_LATE;
  return error.code === "match_over" ? null : error; // The ending says the rest.
}

function waiting({ match, pending, resigning, saved }: MatchState, timeUp: boolean) {
  const trying = saved ? t`We keep trying.` : t`We keep trying while this page stays open.`;
  if (resigning) {
    const wish =
      match?.status === "waiting"
        ? t({
            message: "You will leave as soon as it does.",
            comment: "As soon as the server answers",
          })
        : t({
            message: "You will give up as soon as it does.",
            comment: "As soon as the server answers",
          });
    return `${wish} ${trying}`;
  }
  if (!pending.length) return t`We keep trying.`;
  if (timeUp) return t`Time is up, and your move may not have arrived in time.`;
  return saved
    ? t`Your move is kept, and we keep trying.`
    : t`Your move is kept while this page stays open, and we keep trying.`;
}
