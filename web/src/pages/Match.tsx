/** The frame round every game: the wait for players, the board, giving up, and the ending. */
import { useEffect, useRef, useState } from "react";
import { Link, useParams } from "react-router";
import { useMatch, useResign, useStart } from "../api/match";
import { useMoves } from "../api/moves";
import type { Match, NewMatch } from "../api/types";
import { entryFor, isGame } from "../games/catalogue";
import { Countdown } from "../ui/Countdown";
import { CopyButton } from "../ui/forms";
import { ForPlayer, Heading, Loading, Problem } from "../ui/Page";
import { outcome, seatName } from "../words";
import { DailyResult } from "./Dailies";

const STALLED = { message: "The server is not answering. Your move is kept, and we keep trying." };

export function MatchPage() {
  const { id = "" } = useParams();
  return <ForPlayer>{(me) => <Table key={`${me.id}/${id}`} id={id} />}</ForPlayer>;
}

export function Table({ id }: { id: string }) {
  const { data: match, error } = useMatch(id);
  const moves = useMoves(id);
  if (error?.code === "not_found") {
    return (
      <Heading title="No such match">
        It may be someone else’s, or have expired. <Link to="/matches">See your matches.</Link>
      </Heading>
    );
  }
  if (!match) return <Loading error={error} />;
  if (!isGame(match.game)) {
    return <Heading title="No table for this game">It can be played through the API.</Heading>;
  }

  const { title, Board, Review, isOut } = entryFor(match);
  const refusal = moves.error?.code === "match_over" ? null : moves.error;
  return (
    <div className={`match ${match.game}`}>
      <div className="row spread">
        <Heading title={title}>{match.daily && `The puzzle of ${match.daily}`}</Heading>
        {!match.result && !isOut?.(match) && <GiveUp match={match} />}
      </div>
      <div className="felt" aria-busy={moves.pending.length > 0}>
        {match.joinCode ? (
          <Lobby match={match} code={match.joinCode} />
        ) : (
          <Board match={match} moves={moves} />
        )}
      </div>
      <Problem error={moves.stalled ? STALLED : (refusal ?? error)} />
      {match.result && <Ending match={match} result={match.result} />}
      {match.result && match.result.reason !== "abandoned" && Review && <Review match={match} />}
    </div>
  );
}

function Lobby({ match, code }: { match: Match; code: string }) {
  const link = `${location.origin}/join/${code}`;
  return (
    <div className="lobby">
      <h2>Waiting for players</h2>
      <p>
        Send this link, or the code, to a friend. Then come straight back: the clock starts when
        every seat is taken.
      </p>
      <p className="code">{code}</p>
      <div className="row">
        <input aria-label="Invitation link" readOnly value={link} />
        <CopyButton text={link}>Copy link</CopyButton>
      </div>
      <p role="status">
        Seated: {match.players.map(({ seat }) => seatName(match, seat)).join(", ")}
      </p>
      <p>The invitation lapses in {match.deadline && <Countdown to={match.deadline} />}.</p>
    </div>
  );
}

function GiveUp({ match }: { match: Match }) {
  const { mutate, error, isPending } = useResign(match.id);
  const [asked, setAsked] = useState(false);
  const waiting = match.status === "waiting";
  // A daily cannot be tried again, so a slip of the finger must not end it.
  const press = () => (match.daily && !asked ? setAsked(true) : mutate());
  return (
    <>
      <button type="button" className="small" disabled={isPending} onClick={press}>
        {waiting ? "Leave" : asked ? "Really give up today’s try" : "Give up"}
      </button>
      <Problem error={error} />
    </>
  );
}

function Ending({ match, result }: { match: Match; result: NonNullable<Match["result"]> }) {
  const { start, error } = useStart();
  const { path, again, isOut } = entryFor(match);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, []);

  const won = match.you !== null && result.winners.includes(match.you);
  const rivals = result.winners.filter((seat) => seat !== match.you);
  const names = new Intl.ListFormat("en").format(rivals.map((seat) => seatName(match, seat)));
  const bots = match.players.filter((player) => player.bot).length;
  const wanted = { game: match.game, config: again?.(match) ?? match.config, bots } as NewMatch;
  return (
    <section className={won ? "panel ending won" : "panel ending"}>
      <h2 ref={heading} tabIndex={-1}>
        {/* The reason is the last player's, and need not be why this one left. */}
        {isOut?.(match) ? "You dropped out" : outcome(result, match.you)}
      </h2>
      {names && <p>{won ? `So did ${names}.` : `${names} won.`}</p>}
      {won && result.reason === "resigned" && <p>Your opponent gave up.</p>}
      {won && result.reason === "timeout" && <p>Your opponent ran out of time.</p>}
      {match.daily && <DailyResult id={match.id} />}
      <div className="row">
        {match.daily ? (
          <Link to="/">More puzzles</Link>
        ) : (
          <>
            <button type="button" className="primary" onClick={() => start(wanted)}>
              Play again
            </button>
            <Link to={path}>Change options</Link>
            <a href={`/v2/matches/${match.id}/replay`} download={`parlour-${match.id}.json`}>
              Save the replay
            </a>
          </>
        )}
      </div>
      <Problem error={error} />
    </section>
  );
}
