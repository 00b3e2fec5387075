/** A game's own page, with its options. Visiting never starts a match. */
import { useQuery } from "@tanstack/react-query";
import { Link, Navigate, useLocation, useParams, useSearchParams } from "react-router";
import { type InPlace, openPhraseMatch, useStart } from "../api/match";
import { useMe } from "../api/session";
import { GAMES, isGame, type KnownGame } from "../games/catalogue";
import { Heading, Loading, Problem } from "../ui/Page";
import { Table } from "./Match";
import { NotFound } from "./NotFound";

export function PlayPage() {
  const { game = "" } = useParams();
  if (game === "phrase") return <Navigate to="/game" replace />;
  return isGame(game) ? <Options key={game} game={game} /> : <NotFound />;
}

/** The phrase game is played in place. Its match's id is history state, which a reload keeps. */
export function PhrasePage() {
  const state: InPlace | null = useLocation().state;
  const { data: me, ended, error } = useMe();
  const id = me && state?.player === me.id ? state.id : null;
  const linked = useSearchParams()[0].has("pack");
  const open = useQuery({
    queryKey: ["mine", "open phrase", id],
    queryFn: openPhraseMatch,
    enabled: Boolean(me) && !id && !linked,
    gcTime: 0,
  });
  if (linked) return <Options game="phrase" />;
  if (me === undefined) return <Loading error={error} />;
  if (ended && state) return null; // The layout says why.
  if (id) return <Table key={id} id={id} />;
  if (!me || !open.data) return <Options game="phrase" />;
  return <Navigate to="/game" state={{ id: open.data, player: me.id }} replace />;
}

function Options({ game }: { game: KnownGame }) {
  const { title, blurb, art, Setup } = GAMES[game];
  const { start, error, starting } = useStart();
  return (
    <div className="narrow">
      <Heading title={title}>
        {blurb} <Link to={`/rules#${game}`}>Read the rules.</Link>
      </Heading>
      <div className="panel stack" aria-busy={starting}>
        <div className="felt art" aria-hidden="true">
          {art}
        </div>
        <Setup start={start} />
        <Problem error={error} />
      </div>
    </div>
  );
}
