import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useMe } from "../api/session";

/** A player's name. For an operator it links to that player's record in the console. */
export function PlayerLink({ id, children }: { id?: string | null; children: ReactNode }) {
  const operator = useMe().data?.operator;
  if (!operator || !id) return children;
  return (
    <Link to={`/admin/${id}`} title={t`Open in the console`}>
      {children}
    </Link>
  );
}
