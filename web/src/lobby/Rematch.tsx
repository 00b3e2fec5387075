/** A finished match's rematch: how it stands, and the way into it. */
import { t } from "@lingui/core/macro";
import type { LiveMatch } from "parlour-client";
import { useNow } from "parlour-client/react";
import { Link, useNavigate } from "react-router";
import { parlour } from "../api/client";
import type { Match } from "../api/types";
import { awaitMatch } from "./AwaitedMatches";

export const REMATCH_TERMS = t`A rematch is not rated. Only a match with a stranger is.`;

const NEWS = {
  waiting: {
    seated: t`Your rematch is waiting for players.`,
    unseated: t`A rematch has been asked for.`,
  },
  playing: { seated: t`Your rematch has begun.`, unseated: t`The rematch began without you.` },
  finished: { seated: t`Your rematch is over.`, unseated: t`The rematch was played without you.` },
  abandoned: { seated: undefined, unseated: t`The rematch was called off.` },
};

export function RematchButton({ live, match }: { live: LiveMatch; match: Match }) {
  const navigate = useNavigate();
  const { waiting, seated } = useRematch(match);
  if (seated) {
    return (
      <Link className="button primary" to={`/match/${match.rematchId}`}>
        {t`Go to the rematch`}
      </Link>
    );
  }
  function open({ id }: LiveMatch) {
    awaitMatch(id);
    navigate(`/match/${id}`);
  }
  return (
    // The match's own state shows a refusal.
    <button type="button" className="primary" onClick={() => live.rematch().then(open, () => {})}>
      {waiting ? t`Join the rematch` : t`Rematch`}
    </button>
  );
}

/** How the rematch stands now. Nothing is pushed when its wait runs out. */
export function useRematch({ rematch }: Match) {
  const now = useNow(parlour);
  const lapsed = rematch?.deadline && Date.parse(rematch.deadline) <= now;
  const status = lapsed ? "abandoned" : rematch?.status;
  const [waiting, begun] = [status === "waiting", status === "playing" || status === "finished"];
  const seated = Boolean(rematch?.seated) && (waiting || begun);
  return { waiting, begun, seated, news: status && NEWS[status][seated ? "seated" : "unseated"] };
}
