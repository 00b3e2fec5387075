/** A finished match, for anyone who has its link. */

import { t } from "@lingui/core/macro";
import { useQuery } from "@tanstack/react-query";
import { Link, useParams } from "react-router";
import { parlour } from "../api/client";
import type { Match } from "../api/types";
import { frameClass, useEntry } from "../games/catalogue";
import { Ranking } from "../games/Ranking";
import { StillBoard } from "../games/StillBoard";
import { markedName, mySeat } from "../games/seats";
import { Heading, Loading } from "../ui/Page";
import { howItEnded } from "./howItEnded";

export function Shared() {
  const { token = "" } = useParams();
  const { data, error } = useQuery({
    queryKey: ["shared", token],
    queryFn: () => parlour.request("GET /v2/shared/{token}", { path: { token } }),
  });
  if (error && !error.passing) {
    return (
      <Heading title={t`Nothing to show`}>
        {t`The link is incomplete, or its player has left.`} <Link to="/">{t`See the games.`}</Link>
      </Heading>
    );
  }
  if (!data) return <Loading error={error} />;
  return <SharedMatch shared={data} />;
}

function SharedMatch({ shared }: { shared: Match }) {
  // The reader has no seat, so nobody is "You".
  const match = { ...shared, you: null };
  const sharer = mySeat(shared);
  const { title = match.game, path = "/" } = useEntry(match.game) ?? {};
  return (
    <div className={frameClass(match.game)}>
      <div className="row spread">
        <Heading title={title}>
          {sharer && t`Shared by ${{ name: markedName(sharer) }}.`} {howItEnded(match)}
        </Heading>
        <Link className="button primary" to={path}>{t`Play it yourself`}</Link>
      </div>
      <StillBoard match={match} />
      <Ranking match={match} />
    </div>
  );
}
