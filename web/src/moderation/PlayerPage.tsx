import { t } from "@lingui/core/macro";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { parlour } from "../api/client";
import { Coins } from "../ui/Coins";
import { Heading, Loading, Problem } from "../ui/Page";
import { listed, when } from "../ui/words";
import { Actions } from "./Actions";
import { PlayerData } from "./PlayerData";
import { Tags } from "./Tags";
import type { Found } from "./types";
import { useAction } from "./useAction";

const BACK = <Link to="/admin">{t`Back to the console`}</Link>;

export function PlayerPage({ id }: { id: string }) {
  const acting = useAction(id);
  const deleted = acting.data?.player === null;
  const { data: player, error } = useQuery({
    queryKey: ["mine", "admin", "player", id],
    queryFn: () => parlour.request("GET /v2/admin/players/{id}", { path: { id } }),
    enabled: !deleted,
    gcTime: 0,
  });
  if (deleted || error?.code === "not_found") {
    return (
      <div role="status">
        <Heading title={deleted ? t`The player is deleted` : t`No such player`}>{BACK}</Heading>
      </div>
    );
  }
  if (!player) return <Loading error={error} />;
  return (
    <>
      <div className="row spread">
        <Heading title={player.name} />
        <Tags player={player} />
        {BACK}
      </div>
      <Problem error={error} />
      <Facts player={player} />
      {player.operator ? (
        <p className="panel">{t`Only the command line can act on an operator.`}</p>
      ) : (
        <Actions player={player} acting={acting} />
      )}
      <PlayerData player={player} />
    </>
  );
}

function Facts({ player }: { player: Found }) {
  const { id, name, username, email, coins, createdAt, formerNames } = player;
  const facts: [string, ReactNode][] = [
    [t`Id`, id],
    [t`Username`, username !== name && username],
    [t`E-mail`, email],
    [t`Balance`, coins !== null && <Coins amount={coins} />],
    [
      t({ message: "Joined", comment: "A label for the date when a player first came" }),
      when(createdAt),
    ],
    [t`Former names`, listed(formerNames)],
  ];
  return (
    <dl className="panel record">
      {facts
        .filter(([, value]) => value)
        .map(([name, value]) => (
          <div key={name}>
            <dt className="muted">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
