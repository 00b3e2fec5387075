import { useQuery } from "@tanstack/react-query";
import { Navigate, useLocation, useSearchParams } from "react-router";
import { useMe } from "../api/session";
import { Options } from "../lobby/Options";
import { openPhraseMatch, type PhrasePageState } from "../lobby/useStart";
import { Loading } from "../ui/Page";
import { MatchView } from "./Match";

/** `/game` shows the options, then the match. The match's id is in the history's state. */
export function PhrasePage() {
  const state: PhrasePageState | null = useLocation().state;
  const { data: me, ended, error } = useMe();
  const id = me && state?.player === me.id ? state.id : null;
  const linked = useSearchParams()[0].has("pack");
  const open = useQuery({
    queryKey: ["mine", "openPhrase", id],
    queryFn: openPhraseMatch,
    enabled: Boolean(me) && !id && !linked,
    gcTime: 0,
  });
  if (linked) return <Options game="phrase" />;
  if (me === undefined) return <Loading error={error} />;
  if (ended && state) return null; // The layout says why.
  if (id) return <MatchView key={id} id={id} />;
  if (!me || !open.data) return <Options game="phrase" />;
  return <Navigate to="/game" state={{ id: open.data, player: me.id }} replace />;
}
