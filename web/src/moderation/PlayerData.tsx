/** A player's latest ledger rows, matches and rooms, and their packs. */
import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { LedgerTable } from "../accounts/LedgerTable";
import { useTitleOf } from "../games/catalogue";
import { mySeat, rivals, seatName } from "../games/seats";
import { PlayerLink } from "../ui/PlayerLink";
import { languageName, when } from "../ui/words";
import type { PlayerRecord } from "./types";

const STATES = {
  waiting: t`waiting`,
  playing: t({
    message: "playing",
    comment: "The state of a player’s match, as an operator sees it",
  }),
  finished: t`finished`,
  won: t`won`,
  lost: t`lost`,
  draw: t`a draw`,
  resigned: t`gave up`,
  timeout: t`ran out of time`,
};

export function PlayerData({ player }: { player: PlayerRecord }) {
  const titleOf = useTitleOf();
  const { ledger, matches, packs, rooms } = player;
  return (
    <>
      {ledger.length > 0 && (
        <section className="panel stack">
          <h2>{t`Latest ledger rows`}</h2>
          <LedgerTable rows={ledger} />
        </section>
      )}
      <Lines title={t`Latest matches`}>
        {matches.map((match) => (
          <Line
            key={match.id}
            name={match.daily ? t`${{ game: titleOf(match.game) }}, daily` : titleOf(match.game)}
          >
            {when(match.createdAt)} · {STATES[mySeat(match)?.outcome ?? match.status]}
            <Rivals match={match} />
          </Line>
        ))}
      </Lines>
      <Lines title={t`Packs`}>
        {packs.map(({ id, title, size, language }) => (
          <Line key={id} name={title}>
            {plural(size, { one: "# entry", other: "# entries" })} · {languageName(language)}
          </Line>
        ))}
      </Lines>
      <Lines title={t`Latest rooms`}>
        {rooms.map(({ id, title, game, host, memberName, status, createdAt }) => (
          <Line key={id} name={title}>
            {when(createdAt)} · {titleOf(game)} · <Role host={host} name={memberName} /> ·{" "}
            {status === "closed"
              ? t({ message: "closed", comment: "A room" })
              : t({ message: "open", comment: "A room" })}{" "}
            ·{" "}
            <Link to="/admin" state={{ q: `/rooms/${id}` }}>
              {t`who is in it`}
            </Link>
          </Line>
        ))}
      </Lines>
    </>
  );
}

function Rivals({ match }: { match: PlayerRecord["matches"][number] }) {
  const players = rivals(match).map(({ seat, playerId }, index) => (
    <span key={seat}>
      {index > 0 && ", "}
      <PlayerLink id={playerId}>
        <bdi>{seatName(match, seat)}</bdi>
      </PlayerLink>
    </span>
  ));
  return (
    players.length > 0 && (
      <>
        {" "}
        ·{" "}
        <Trans>
          with <span>{players}</span>
        </Trans>
      </>
    )
  );
}

function Role({ host, name }: { host: boolean; name?: string | null }) {
  if (host) return t`host`;
  return name ? (
    <Trans>
      member as “<bdi>{name}</bdi>”
    </Trans>
  ) : (
    t`member`
  );
}

const Lines = ({ title, children }: { title: string; children: ReactNode[] }) => (
  <section className="panel stack">
    <h2>{title}</h2>
    {children.length ? <ul className="lines">{children}</ul> : <p className="muted">{t`None.`}</p>}
  </section>
);

const Line = ({ name, children }: { name: string; children: ReactNode }) => (
  <li>
    <p>{name}</p>
    <small className="muted">{children}</small>
  </li>
);
