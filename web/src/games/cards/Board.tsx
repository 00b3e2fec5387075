import { t } from "@lingui/core/macro";
import { Fragment, type ReactNode, useRef } from "react";
import type { MatchOf } from "../../api/types";
import { Countdown } from "../../ui/Countdown";
import { seatName, whyOut } from "../seats";
import type { BoardProps } from "../types";
import { Card, cardName } from "./Card";
import { faceUpPlaces } from "./places";

const WINNING_RUN = 4;

export function Board({ match, moves }: BoardProps<"cards">) {
  const { view, config, deadline } = match;
  const watching = match.you === null;
  const you = match.you ?? 0;
  const yourTurn = !watching && match.waitingOn.includes(you) && !moves.pending.length;
  const blind = view.remaining.slice(view.faceUp.length);
  const theirs = view.picks.findLast(({ seat }) => seat !== you);
  const awaited = seatName(match, match.waitingOn[0] ?? 1 - you);
  const offer = useRef<HTMLDivElement>(null);
  function pick(position: number | undefined) {
    if (!yourTurn || !position) return;
    moves.play({ type: "pick", position });
    // The card is about to leave, and would take the keyboard's focus with it.
    offer.current?.focus({ preventScroll: true });
  }
  const offered = (position: number | undefined, card: ReactNode) =>
    watching ? (
      card
    ) : (
      <button type="button" aria-disabled={!yourTurn} onClick={() => pick(position)}>
        {card}
      </button>
    );
  return (
    <>
      {deadline && (
        <div className="status">
          <span role="status">
            <b>
              {yourTurn
                ? t`Your turn.`
                : moves.pending.length
                  ? t`Sending…`
                  : t`Waiting for ${{ names: awaited }}.`}
            </b>
            {yourTurn &&
              theirs &&
              ` ${t({ message: `They took the ${{ card: cardName(theirs) }}.`, comment: "The one opponent. {card} is such as Queen of hearts, so avoid an article" })}`}
          </span>
          <Countdown to={deadline} of={config.turnSeconds} />
        </div>
      )}
      <Hand match={match} seat={1 - you} />
      {!match.result && (
        <div className="offer" ref={offer} tabIndex={-1}>
          {faceUpPlaces(match).map((place, index) => {
            const card = view.faceUp.find(({ position }) => position === place);
            if (!card) return <span key={`gap ${index}`} className="card slot" />;
            return (
              <Fragment key={card.position}>{offered(card.position, <Card {...card} />)}</Fragment>
            );
          })}
          {blind.length > 0 ? (
            offered(
              blind.at(-1),
              <span className="card back">
                <span className="unseen">
                  {watching
                    ? t`Cards face down: ${{ cards: blind.length }}`
                    : t({
                        message: `Draw blind from ${{ cards: blind.length }}`,
                        comment: "A button: take one of this many face-down cards",
                      })}
                </span>
                <b aria-hidden="true">{blind.length}</b>
              </span>,
            )
          ) : (
            <span className="card slot gone" />
          )}
        </div>
      )}
      <Hand match={match} seat={you} />
      <Spent match={match} seat={you} />
      <Spent match={match} seat={1 - you} />
      {!match.result && !watching && (
        <p className="hint">
          {config.run === "straight"
            ? t`Take a card, or draw blind. Four of your own in a row win, each exactly one higher than the last. Aces are low.`
            : t`Take a card, or draw blind. Four of your own in a row win, each higher than the last. Aces are low.`}
        </p>
      )}
    </>
  );
}

interface SeatProps {
  match: MatchOf<"cards">;
  seat: number;
}

/** A seat's current run, and the cards that it took before that. */
function cardsOf({ view }: MatchOf<"cards">, seat: number) {
  const picks = view.picks.filter((pick) => pick.seat === seat);
  const start = picks.length - (view.runs[seat] ?? 0);
  return { spent: picks.slice(0, start), run: picks.slice(start) };
}

function Hand({ match, seat }: SeatProps) {
  const { run } = cardsOf(match, seat);
  const lit = (match.result?.winners ?? match.waitingOn).includes(seat);
  const fate = match.result?.winners.includes(seat)
    ? t({ message: "won", comment: "A tag beside a name or 'You'. Use no person or gender" })
    : whyOut(match, seat);
  return (
    <div className={lit ? "hand lit" : "hand"}>
      <p>
        <b>{seatName(match, seat)}</b>
        <span>
          {fate ??
            t({
              message: `Run: ${{ length: run.length }} of ${{ needed: WINNING_RUN }}`,
              comment: "A run is a row of rising cards",
            })}
        </span>
      </p>
      {match.result && !run.length ? (
        <span>
          {t({
            message: "Took no card",
            comment: "A tag beside a name or 'You'. Use no person or gender",
          })}
        </span>
      ) : (
        <div className="run">
          {Array.from({ length: WINNING_RUN }, (_, place) => {
            const card = run[place];
            if (card) return <Card key={card.position} {...card} />;
            return <span key={`slot ${place}`} className="card slot" />;
          })}
        </div>
      )}
    </div>
  );
}

/** It grows as the match goes on, so it lies below everything that can be tapped. */
function Spent({ match, seat }: SeatProps) {
  const { spent } = cardsOf(match, seat);
  if (!spent.length) return null;
  return (
    <div className="spent">
      <span>
        {seat === match.you
          ? t`You took earlier`
          : t({
              message: `${{ name: seatName(match, seat) }} took earlier`,
              comment: "Cards follow",
            })}
      </span>
      {spent.map((card) => (
        <Card key={card.position} {...card} />
      ))}
    </div>
  );
}
