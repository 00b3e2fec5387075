/** Today's puzzles, for the home page. */
import "./lobby.css";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Link } from "react-router";
import { useGames } from "../api/queries";
import { useMe } from "../api/session";
import type { Daily, NewMatch } from "../api/types";
import { useTitleOf } from "../games/catalogue";
import { outcome } from "../games/seats";
import { Countdown } from "../ui/Countdown";
import { Loading, Problem, SignInLink } from "../ui/Page";
import { ShareText, streakOf } from "./DailyResult";
import { useDaily } from "./useDaily";
import { useStart } from "./useStart";

type Standing = Daily["games"][number];

export function Dailies() {
  const account = useMe().data?.guest === false;
  const [games, daily, titleOf] = [useGames(), useDaily(), useTitleOf()];
  const { start, error } = useStart();
  const today = account ? daily.data : undefined;
  const names = games.data?.items.filter((game) => game.daily).map((game) => game.name);
  return (
    <section className="dailies">
      <h2>{t`Today’s puzzles`}</h2>
      <p className="muted">
        {t`The same for everyone, one try each, and 10 coins for a win.`}{" "}
        {today && (
          <Trans>
            New ones in <Countdown to={today.nextAt} />.
          </Trans>
        )}
        {!account && <SignInLink signUp>{t`Create an account to play them.`}</SignInLink>}
      </p>
      <Problem error={error ?? daily.error ?? games.error} />
      {!names && !games.error && <Loading error={null} />}
      <ul>
        {names?.map((game) => {
          const mine = today?.games.find((standing) => standing.game === game);
          return (
            <li key={game} className="panel">
              <h3>{titleOf(game)}</h3>
              <p className="muted">
                {mine ? streak(mine) : account ? "…" : t`For account holders`}
              </p>
              {mine?.matchId && (
                <Link to={`/match/${mine.matchId}`}>
                  {mine.result ? outcome(mine.result, { game, you: 0, players: [] }) : t`Resume`}
                </Link>
              )}
              {mine?.share && <ShareText game={game} share={mine.share} />}
              {mine && !mine.matchId && (
                <button
                  type="button"
                  aria-label={t`Play today’s ${{ title: titleOf(game) }}`}
                  onClick={() => start({ game, daily: true } as NewMatch)}
                >
                  {t({
                    message: "Play today’s",
                    comment: "A button under a game's name: play its daily puzzle",
                  })}
                </button>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

const streak = ({ streak }: Standing) => (streak ? streakOf(streak) : t`No streak yet`);
