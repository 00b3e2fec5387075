import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { MatchOf } from "../../api/types";
import { Countdown } from "../../ui/Countdown";
import { seatName, whyIAmOut, whyOut } from "../seats";
import type { BoardProps } from "../types";
import { Composer } from "./Composer";
import { Marks, marksInWords, Pegs } from "./Pegs";

type Match = MatchOf<"mastermind">;
type Guesses = Match["view"]["guesses"];

export function Board({ match, moves }: BoardProps<"mastermind">) {
  const { view, config, deadline } = match;
  if (!match.players.length) return <Unsolved config={config} />;
  // While a lost match keeps its code, the view names the round that would have come next.
  const round = Math.max(1, match.result && !view.code ? view.guesses.length : view.round);
  const rounds = config.maxAttempts;
  return (
    <>
      <div className="status">
        <span>
          {match.roomId
            ? t({
                message: `Guess ${round} of ${rounds}`,
                comment: "A noun: the third guess of ten",
              })
            : t`Round ${round} of ${rounds}`}
        </span>
        {deadline && <Countdown to={deadline} of={config.roundSeconds} />}
      </div>
      {match.result ? <Finished match={match} /> : <InPlay match={match} moves={moves} />}
    </>
  );
}

/** For a room's wall: how long the code is, and what it is made of. */
const Unsolved = ({ config }: Pick<Match, "config">) => (
  <>
    <Pegs code="" length={config.codeLength} />
    <p>{t`Find the code. It is made of these colours.`}</p>
    <Pegs code={config.colors.join("")} />
  </>
);

/** All that changes its height lies below the controls, so that no control ever moves. */
function InPlay({ match, moves }: BoardProps<"mastermind">) {
  const { view } = match;
  const last = view.guesses.at(-1);
  const sent = view.pending ?? moves.pending.find((move) => move.type === "code")?.code;
  const out = view.out.includes(match.you ?? -1);
  function news() {
    if (out) return `${whyIAmOut(match)} ${t`The others play on.`}`;
    if (view.pending) return t`Your guess is in. Waiting for the others.`;
    if (sent) return t`Sending…`;
    return last && `${marksInWords(last)}.`;
  }
  return (
    <>
      {!out && match.you !== null && <Composer match={match} moves={moves} ready={!sent} />}
      <p role="status">{news()}</p>
      {match.players.length > 1 && <Seats match={match} />}
      <Rows guesses={view.guesses} sent={sent} />
      {match.you === null && match.players.length > 1 ? (
        <p className="hint">{t`The guesses are shown when the match ends.`}</p>
      ) : (
        <Legend />
      )}
    </>
  );
}

const Legend = () => (
  <p className="legend">
    <span>
      <i className="exact" /> {t`right place`}
    </span>
    <span>
      <i className="near" /> {t`right colour, wrong place`}
    </span>
  </p>
);

function Seats({ match }: { match: Match }) {
  function doing(seat: number) {
    if (match.view.out.includes(seat)) return whyOut(match, seat);
    return match.waitingOn.includes(seat)
      ? t({ message: "thinking", comment: "A tag beside a name or 'You'. Use no person or gender" })
      : t({ message: "ready", comment: "A tag beside a name or 'You'. Use no person or gender" });
  }
  return (
    <ul className="seats">
      {match.players.map(({ seat }) => (
        <li key={seat}>
          <b>{seatName(match, seat)}</b> {doing(seat)}
        </li>
      ))}
    </ul>
  );
}

function Finished({ match }: { match: Match }) {
  const { view, players, you } = match;
  const alone = players.length === 1 && you !== null;
  const winnersFirst = [...players].sort((a, b) => +(b.outcome === "won") - +(a.outcome === "won"));
  return (
    <>
      {view.code && (
        <p className="secret">
          <Trans>
            The code was <Pegs code={view.code} />
          </Trans>
        </p>
      )}
      {alone ? (
        <Rows guesses={view.guesses} />
      ) : (
        <div className="all-guesses">
          {winnersFirst.map(({ seat, outcome }) => {
            const guesses = view.allGuesses?.[seat] ?? view.guesses;
            const fate =
              outcome === "won"
                ? t({
                    message: "cracked it",
                    comment: "A tag beside a name or 'You'. Use no person or gender",
                  })
                : (whyOut(match, seat) ??
                  t({
                    message: "did not crack it",
                    comment: "A tag beside a name or 'You'. Use no person or gender",
                  }));
            return (
              <section key={seat} aria-label={seatName(match, seat)}>
                <p>
                  <b>{seatName(match, seat)}</b> {fate}
                </p>
                {!guesses.length && <p className="hint">{t`No guess was scored.`}</p>}
                <Rows guesses={guesses} />
              </section>
            );
          })}
        </div>
      )}
    </>
  );
}

const Rows = ({ guesses, sent }: { guesses: Guesses; sent?: string }) => (
  <ol className="guesses">
    {guesses.map((guess, round) => (
      <li key={round}>
        <Pegs code={guess.code} />
        <Marks {...guess} />
      </li>
    ))}
    {sent && (
      <li>
        <Pegs code={sent} />
        <span className="marks">…</span>
      </li>
    )}
  </ol>
);
