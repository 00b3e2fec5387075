/** What a player can do after a match: the same again, a rematch, or another opponent. */
import { t } from "@lingui/core/macro";
import type { LiveMatch } from "parlour-client";
import { Link } from "react-router";
import type { Match, NewMatch } from "../api/types";
import { useEntry } from "../games/catalogue";
import { rivals } from "../games/seats";
import { Problem } from "../ui/Page";
import { REMATCH_TERMS, RematchButton, useRematch } from "./Rematch";
import { useStart } from "./useStart";

export function PlayAgain({ live, match }: { live: LiveMatch; match: Match }) {
  const { start, error } = useStart();
  const { path, again, stranger, info } = useEntry(match.game) ?? {};
  const played = !match.abandoned;
  const withPeople = played && rivals(match).some(({ bot }) => !bot);
  const bots = match.players.filter(({ bot }) => bot).length;
  const replay = (how: object) =>
    start({ game: match.game, config: again?.(match) ?? match.config, ...how } as NewMatch);
  const playAgain = () => replay(match.public && !bots ? { public: true } : { bots });
  const rematch = useRematch(match);
  const missed = rematch.begun && !rematch.seated;
  return (
    <>
      {withPeople && rematch.news && (
        <p role="status" className={rematch.waiting ? "gain" : undefined}>
          {rematch.news}
        </p>
      )}
      <div className="row">
        {withPeople && !missed ? (
          <RematchButton live={live} match={match} />
        ) : (
          <button type="button" className="primary" onClick={playAgain}>
            {t`Play again`}
          </button>
        )}
        {match.public && !played && info?.bots && (
          <button type="button" onClick={() => replay({ fillWithBots: true })}>
            {t`Play a bot instead`}
          </button>
        )}
        {stranger && (match.rematchOf || (match.public && played)) && (
          <button type="button" onClick={() => start(stranger)}>
            {t`Find a stranger`}
          </button>
        )}
        {match.rematchOf && !played && (
          <Link to={`/match/${match.rematchOf}`}>{t`Back to the last match`}</Link>
        )}
        {path && <Link to={path}>{t`Change options`}</Link>}
      </div>
      {match.public && withPeople && <p className="muted">{REMATCH_TERMS}</p>}
      <Problem error={error} />
    </>
  );
}
