/** Any game's board on the green felt, for a player or a watcher. */
import { t } from "@lingui/core/macro";
import type { LiveMatch } from "parlour-client";
import { useMatch } from "parlour-client/react";
import { useGames } from "../api/queries";
import { Loading } from "../ui/Page";
import { BOARDS } from "./boards";
import { useEntry } from "./catalogue";
import { Mounted } from "./Mounted";
import { Screen } from "./packaged/Screen";
import { Teams } from "./Ranking";
import { Turn } from "./Turn";

interface Props {
  /** Only its `id`, `state`, `subscribe` and `play` are needed. */
  live: LiveMatch;
  /** False if the page itself shows the clock. */
  status?: boolean;
}

export function Board({ live, status = true }: Props) {
  const { match, pending, resigning } = useMatch(live);
  const entry = useEntry(match?.game);
  const { error } = useGames();
  function content() {
    if (!match || !entry) return <Loading error={error} />;
    if (match.view === null) return <p>{t`The match has not begun.`}</p>;
    const mount = BOARDS.get(entry.name);
    if (mount) return <Mounted mount={mount} live={live} className="board" />;
    return (
      <>
        {status && !match.result && <Turn match={match} />}
        {entry.info && <Screen info={entry.info} live={live} />}
        <Teams match={match} />
      </>
    );
  }
  return (
    <div key={live.id} className="felt" aria-busy={!entry || pending.length > 0 || resigning}>
      {content()}
    </div>
  );
}
