import { t } from "@lingui/core/macro";
import { Link, useLocation } from "react-router";

const MATCH_OR_ROOM = /^\/(match|join|shared|rooms)\/(?!new\b)./;

/** Leads an operator from a match's or room's page to its players, even from outside it. */
export function WhoIsHere() {
  const { pathname } = useLocation();
  if (!MATCH_OR_ROOM.test(pathname)) return null;
  return (
    <p className="aside">
      <Link to="/admin" state={{ q: pathname }}>{t`Find these players in the console`}</Link>
    </p>
  );
}
