import "./home.css";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Link, useLocation } from "react-router";
import { useGames } from "../api/queries";
import { useMe } from "../api/session";
import { useEntries } from "../games/catalogue";
import { PracticeOffer } from "../games/phrase/PracticeOffer";
import { starterInsteadOf } from "../games/starter";
import { CodeBox } from "../lobby/CodeBox";
import { Dailies } from "../lobby/Dailies";
import { useStart } from "../lobby/useStart";
import { OpenMatches, useLatest } from "../matches/MatchList";
import { Loading, Problem } from "../ui/Page";
import { coins } from "../ui/words";
import { useReady } from "./useReady";

export function Home() {
  const { data: me, error: meError } = useMe();
  const { start, error, starting } = useStart();
  const [latest, games, entries] = [useLatest(), useGames(), useEntries()];
  const farewell: string | undefined = useLocation().state?.farewell;
  // What loads late goes on top, and would move another button under the player's finger.
  const ready = useReady(me !== undefined && !latest.isLoading && !games.isLoading);
  if (!ready) return <Loading error={null} />;
  return (
    <>
      <title>Parlour</title>
      {farewell && me === null && (
        <p className="news" role="status">
          {farewell}
        </p>
      )}
      <div className="heading hero">
        <h1>{t`Pull up a chair.`}</h1>
        <p>
          {me && me.coins !== null
            ? t`Good to see you, ${{ name: me.name }}. You have ${{ coins: coins(me.coins) }} to play with.`
            : t`Games of wit and nerve. No sign-up needed: pick a table and play.`}
        </p>
      </div>
      <Problem error={error ?? meError} />
      {me && <OpenMatches data={latest.data} error={latest.error} />}
      {me?.guest === false && <Dailies />}
      <Invited />
      <ul className="games" aria-busy={starting}>
        {entries.map(({ name, title, blurb, path, art, quick, stranger }) => (
          <li key={name} className="panel">
            <div className="felt art" aria-hidden="true">
              {art}
            </div>
            <h2>{title}</h2>
            <p>{blurb}</p>
            {name === "phrase" && me !== undefined && <Stakes balance={me?.coins} />}
            <div className="row">
              <button
                type="button"
                className="primary"
                aria-label={t`Play ${title}`}
                onClick={() => start((player) => quick(player, games.data?.packs ?? []))}
              >
                {t`Play`}
              </button>
              {stranger && (
                <button
                  type="button"
                  aria-label={t`Find a stranger for ${title}`}
                  onClick={() => start(stranger)}
                >
                  {t`Find a stranger`}
                </button>
              )}
              <Link to={path} aria-label={t`Options for ${title}`}>
                {t`Options`}
              </Link>
            </div>
          </li>
        ))}
      </ul>
      {(me === null || me?.guest) && <Dailies />}
    </>
  );
}

const Invited = () => (
  <section className="invited row spread">
    <div>
      <h2>{t`Been invited?`}</h2>
      <p className="muted">
        <Trans>
          Enter the code from your friend or the wall. Have a class or a party?{" "}
          <Link to="/rooms/new">Host a room</Link>.
        </Trans>
      </p>
    </div>
    <CodeBox />
  </section>
);

/** "Play" starts the clock at once, so what is at stake is said before. */
function Stakes({ balance }: { balance?: number | null }) {
  const { phraseStakes: stakes, packs } = useGames().data ?? {};
  if (!balance && starterInsteadOf("demo", packs))
    return <p>{t`This is practice, with no coins at stake.`}</p>;
  if (!balance) return <p>{t`You play the demo, which costs and pays no coins.`}</p>;
  if (!stakes) return <p>{t`Letters cost coins, and so does running out of time.`}</p>;
  const [reward, penalty] = [coins(stakes.reward), coins(stakes.timeoutPenalty)];
  return (
    <p>
      {balance < stakes.timeoutPenalty
        ? t`A win pays ${reward}. Letters cost coins, and running out of time costs all that you have left.`
        : t`A win pays ${reward}. Letters cost coins, and running out of time costs ${penalty}.`}{" "}
      <PracticeOffer />
    </p>
  );
}
