import { useState } from "react";
import { Link } from "react-router";
import { myMatches, useList, useMatchNews } from "../api/queries";
import { Choice } from "../ui/forms";
import { ForPlayer, Heading, Paged } from "../ui/Page";
import { MatchList } from "./MatchList";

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
  const list = useList(["mine", "matches", status], (cursor) => myMatches({ status, cursor }));
  useMatchNews(list.items.some(({ result, seats }) => !result && seats > 1));
  return (
    <>
      <Choice label="Show" options={FILTERS} value={filter} onChange={setFilter} />
      <Paged list={list} empty={<Link to="/">No matches here. Start one.</Link>}>
        <MatchList matches={list.items} />
      </Paged>
    </>
  );
}
