import { t } from "@lingui/core/macro";
import { useEffect, useState } from "react";
import { Link, useSearchParams } from "react-router";
import { useList } from "../api/queries";
import { Choice } from "../ui/forms";
import { ForPlayer, Heading, Paged } from "../ui/Page";
import { MatchList } from "./MatchList";
import { myMatches, useKeepUp } from "./queries";

const FILTERS = {
  all: t({ message: "All", comment: "Matches" }),
  playing: t`In play`,
  waiting: t({ message: "Waiting", comment: "Matches that wait for players" }),
  finished: t({ message: "Finished", comment: "Matches" }),
};

type Filter = keyof typeof FILTERS;

export const Matches = () => (
  <div className="medium stack">
    <Heading
      title={t`My matches`}
    >{t`Pick up where you left off, or see how a match went.`}</Heading>
    <ForPlayer>{() => <List />}</ForPlayer>
  </div>
);

/** The filter is in the address, so that Back and a reload keep it. */
function useFilter() {
  const [search, setSearch] = useSearchParams();
  const asked = (Object.keys(FILTERS) as Filter[]).find((name) => name === search.get("show"));
  // The router tells of a new address a moment later, and the control must not wait for that.
  const [filter, setFilter] = useState(asked ?? "all");
  useEffect(() => setFilter(asked ?? "all"), [asked]);
  function choose(show: Filter) {
    setFilter(show);
    setSearch(show === "all" ? {} : { show }, { replace: true });
  }
  return [filter, choose] as const;
}

function List() {
  const [filter, setFilter] = useFilter();
  const status = filter === "all" ? undefined : filter;
  const list = useList(["mine", "matches", status], (cursor) => myMatches({ status, cursor }));
  useKeepUp(list.items);
  return (
    <>
      <Choice
        label={t({ message: "Show", comment: "Above a choice of filters" })}
        options={FILTERS}
        value={filter}
        onChange={setFilter}
      />
      <Paged list={list} empty={<Link to="/">{t`No matches here. Start one.`}</Link>}>
        <MatchList matches={list.items} />
      </Paged>
    </>
  );
}
