/** What pages share: a heading, errors, and the states of a list. */
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { ParlourError } from "parlour-client";
import { Fragment, type ReactNode } from "react";
import { Link, useLocation } from "react-router";
import type { useList } from "../api/queries";
import { useMe } from "../api/session";
import type { Player } from "../api/types";
import { explain, mayHaveLanded } from "./explain";

interface HeadingProps {
  title: string;
  /** Goes first in the tab's title. */
  news?: string;
  children?: ReactNode;
}

export function Heading({ title, news, children }: HeadingProps) {
  return (
    <div className="heading">
      <title>{[news, title, "Parlour"].filter(Boolean).join(" · ")}</title>
      <h1>{title}</h1>
      {children && <p>{children}</p>}
    </div>
  );
}

interface ProblemProps {
  error: { message: string } | null | undefined;
  /** For a write that cannot be repeated: what to say if it may have been done. */
  unsure?: string;
}

export function Problem({ error, unsure }: ProblemProps) {
  const refusal = error instanceof ParlourError ? error : null;
  // The layout tells of a session that has ended, on every page.
  if (!error || refusal?.code === "unauthenticated") return null;
  const said = explain(error);
  return (
    <p className="problem" role="alert">
      {unsure && refusal && mayHaveLanded(refusal) ? `${t`No answer came.`} ${unsure}` : said}{" "}
      {refusal?.matchId && <Link to={`/match/${refusal.matchId}`}>{t`Go to that match.`}</Link>}
    </p>
  );
}

export const Loading = ({ error }: { error: Error | null }) =>
  error ? <Problem error={error} /> : <p className="loading">{t`One moment…`}</p>;

export function SignInLink({ signUp, children }: { signUp?: boolean; children: ReactNode }) {
  const { pathname, search } = useLocation();
  const from = pathname + search;
  return (
    <Link to={signUp ? "/login?new" : "/login"} state={{ from }}>
      {children}
    </Link>
  );
}

/** Shows its children to a guest or an account, and an invitation to a visitor. */
export function ForPlayer({ children }: { children: (me: Player) => ReactNode }) {
  const { data: me, error, ended } = useMe();
  if (me === undefined) return <Loading error={error} />;
  if (me) return <Fragment key={me.id}>{children(me)}</Fragment>;
  if (ended) return null;
  return (
    <p className="empty">
      <Trans>
        Nothing here yet. <SignInLink>Sign in</SignInLink>, or <Link to="/">play as a guest</Link>.
      </Trans>
    </p>
  );
}

interface PagedProps {
  list: ReturnType<typeof useList<unknown>>;
  empty: ReactNode;
  children: ReactNode;
}

export function Paged({ list, empty, children }: PagedProps) {
  if (!list.data) return <Loading error={list.error} />;
  return (
    <>
      {list.items.length > 0 ? children : !list.hasNextPage && <p className="empty">{empty}</p>}
      <Problem error={list.error} />
      {list.hasNextPage && (
        <button type="button" className="more" onClick={() => list.fetchNextPage()}>
          {t`Show more`}
        </button>
      )}
    </>
  );
}
