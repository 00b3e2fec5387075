import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { parlour } from "../api/client";
import { useList } from "../api/queries";
import { Paged } from "../ui/Page";
import { coins, when } from "../ui/words";
import type { LogEntry } from "./types";

/** One sentence about who did what. */
function deed(entry: LogEntry) {
  const { oldName, newName } = entry;
  const operator = entry.operator ? <Who {...entry.operator} /> : t`The command line`;
  const player = <Who {...entry.player} />;
  const amount = coins(Math.abs(entry.amount ?? 0));
  const renamed = entry.roomId ? (
    <Trans>
      {operator} renamed {player} in a room, from “<bdi>{oldName}</bdi>” to “<bdi>{newName}</bdi>”.
    </Trans>
  ) : (
    <Trans>
      {operator} renamed {player}, from “<bdi>{oldName}</bdi>” to “<bdi>{newName}</bdi>”.
    </Trans>
  );
  const deeds: Record<LogEntry["type"], ReactNode> = {
    grant:
      (entry.amount ?? 0) > 0 ? (
        <Trans>
          {operator} gave {amount} to {player}.
        </Trans>
      ) : (
        <Trans>
          {operator} took {amount} from {player}.
        </Trans>
      ),
    rename: oldName ? (
      renamed
    ) : (
      <Trans>
        {operator} renamed {player}.
      </Trans>
    ),
    ban: (
      <Trans>
        {operator} banned {player}.
      </Trans>
    ),
    unban: (
      <Trans>
        {operator} lifted the ban on {player}.
      </Trans>
    ),
    clearScores: (
      <Trans>
        {operator} cleared the scores of {player}.
      </Trans>
    ),
    resetLink: (
      <Trans>
        {operator} made a reset link for {player}.
      </Trans>
    ),
    delete: (
      <Trans>
        {operator} deleted {player}.
      </Trans>
    ),
    add: (
      <Trans>
        {operator} added {player}.
      </Trans>
    ),
    setPassword: (
      <Trans>
        {operator} set the password of {player}.
      </Trans>
    ),
    makeOperator: (
      <Trans>
        {operator} gave the operator’s role to {player}.
      </Trans>
    ),
    makePlayer: (
      <Trans>
        {operator} took the operator’s role from {player}.
      </Trans>
    ),
  };
  return deeds[entry.type];
}

const Who = ({ id, name }: LogEntry["player"]) =>
  name === null ? (
    t({
      message: `a player who is gone (${id})`,
      comment: "Stands in for a name, as the subject or the object of a line in the log",
    })
  ) : (
    <Link to={`/admin/${id}`}>
      <bdi>{name}</bdi>
    </Link>
  );

export function Log() {
  const list = useList(["mine", "admin", "log"], (cursor) =>
    parlour.page("GET /v2/admin/log", { query: { cursor } }),
  );
  return (
    <section className="panel stack">
      <h2>{t({ message: "Log", comment: "A heading: the list of what operators have done" })}</h2>
      <Paged list={list} empty={t`Nothing has been done yet.`}>
        <ol className="lines log">
          {list.items.map((entry) => (
            <li key={entry.id}>
              <p>{deed(entry)}</p>
              <small className="muted">
                {when(entry.at)}
                {entry.reason && (
                  <>
                    {" · "}
                    <bdi>{entry.reason}</bdi>
                  </>
                )}
              </small>
            </li>
          ))}
        </ol>
      </Paged>
    </section>
  );
}
