/** The lobby on a shared screen: how to join, and who has come. */
import { t } from "@lingui/core/macro";
import { useLocation } from "react-router";
import type { Match } from "../api/types";
import { seatName } from "../games/seats";
import { publicOrigin } from "../ui/address";
import { QrCode } from "../ui/QrCode";

const JOIN_CODE = /^#([0-9A-Z]{6})$/;

export function Gathering({ match }: { match: Match }) {
  const code = JOIN_CODE.exec(useLocation().hash)?.[1];
  const { players, mostSeats } = match;
  return (
    <div className="felt gathering">
      {code && (
        <div className="row">
          <QrCode text={`${publicOrigin()}/join/${code}`} />
          <div>
            <p>{t`Scan this with your phone, or enter the code at this address.`}</p>
            <p className="address" translate="no">
              {new URL(publicOrigin()).host}
            </p>
            <p className="code">{code}</p>
          </div>
        </div>
      )}
      <h2>{t`Waiting for players`}</h2>
      <ul className="row">
        {players.map(({ seat }) => (
          <li key={seat}>{seatName(match, seat)}</li>
        ))}
      </ul>
      <p role="status">{t`Seats taken: ${{ taken: players.length }} of ${{ seats: mostSeats }}`}</p>
    </div>
  );
}
