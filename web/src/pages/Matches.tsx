import { useState } from "react";
import { Link } from "react-router";
import { api } from "../api/client";
import { useList } from "../api/queries";
import type { Brief } from "../api/types";
import { titleOf } from "../games/catalogue";
import { Choice } from "../ui/forms";
import { ForPlayer, Heading, Paged } from "../ui/Page";
import { outcome, when } from "../words";

const FILTERS = { all: "All", playing: "In play", waiting: "Waiting", finished: "Finished" };

export const Matches = () => (
  <div className="medium stack">
    <Heading title="My matches">Pick up where you left off, or see how a match went.</Heading>
    <ForPlayer>{() => <List />}</ForPlayer>
  </div>
);

function List() {
  const [filter, setFilter] = useState<keyof typeof FILTERS>("all");
  const status = filter === "all" ? undefined : filter;
  const list = useList(["mine", "matches", status], (cursor) =>
    api.GET("/v2/matches", { params: { query: { status, cursor } } }),
  );
  return (
    <>
      <Choice label="Show" options={FILTERS} value={filter} onChange={setFilter} />
      <Paged list={list} empty={<Link to="/">No matches here. Start one.</Link>}>
        <ul className="panel matches">
          {list.items.map((match) => (
            <li key={match.id}>
              <Link to={`/match/${match.id}`}>
                <span>
                  <b>
                    {titleOf(match.game)}
                    {match.daily && ", daily"}
                  </b>
                  <small>{when(match.createdAt)}</small>
                </span>
                <Standing match={match} />
                <span className="action">{match.result ? "Review" : "Resume"}</span>
              </Link>
            </li>
          ))}
        </ul>
      </Paged>
    </>
  );
}

function Standing({ match: { result, status, you } }: { match: Brief }) {
  if (!result) return <span className="tag open">{FILTERS[status]}</span>;
  const won = result.winners.includes(you);
  return <span className={won ? "tag won" : "tag"}>{outcome(result, you)}</span>;
}
