/** The screen of a game that brings none: its view as it is, and a form for each kind of move. */
import "./plain.css";
import { t } from "@lingui/core/macro";
import type { LiveMatch } from "parlour-client";
import { useMatch } from "parlour-client/react";
import type { GameInfo, Match } from "../../api/types";
import { seatName } from "../seats";
import { MoveForm } from "./MoveForm";
import { Value } from "./Value";

export function PlainScreen({ info, live }: { info: GameInfo; live: LiveMatch }) {
  const { match, myTurn } = useMatch(live);
  if (!match) return null;
  return (
    <div className="screen plain">
      {/* The moves come first, so that a view that grows moves no button under a finger. */}
      {match.you !== null &&
        !match.result &&
        Object.entries(info.moveSchemas).map(([type, schema]) => (
          <MoveForm key={type} {...{ type, schema, live, match }} open={myTurn} />
        ))}
      <section className="panel view values" aria-label={t`The game`}>
        <Value value={match.view} />
      </section>
      {match.players.length > 1 && <Seats match={match} />}
    </div>
  );
}

/** A view speaks of seats by their numbers. */
const Seats = ({ match }: { match: Match }) => (
  <ul className="row hint" aria-label={t`Seats`}>
    {match.players.map(({ seat }) => (
      <li key={seat}>{t`Seat ${seat}: ${{ name: seatName(match, seat) }}`}</li>
    ))}
  </ul>
);
