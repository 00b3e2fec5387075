import "./layout.css";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useEffect, useRef } from "react";
import { Link, NavLink, Outlet, useLocation } from "react-router";
import { RenamedNotice } from "../accounts/RenamedNotice";
import { useMe } from "../api/session";
import { AwaitedMatches } from "../lobby/AwaitedMatches";
import { WhoIsHere } from "../moderation/WhoIsHere";
import { Coins } from "../ui/Coins";
import { LanguageSwitch } from "../ui/LanguageSwitch";
import { SignInLink } from "../ui/Page";
import { shownName } from "../ui/shownName";
import { useFreshPlayer } from "./useFreshPlayer";

const SIGN_IN_PAGES = ["/login", "/forgot", "/reset"];

const Shortened = ({ long, short }: { long: string; short: string }) => (
  <>
    <span className="long">{long}</span>
    <span className="short">{short}</span>
  </>
);

export function Layout() {
  const { data: me, ended } = useMe();
  const { pathname, search, hash } = useLocation();
  const main = useRef<HTMLElement>(null);
  const signingIn = SIGN_IN_PAGES.includes(pathname);
  const shown = useRef(pathname);
  useFreshPlayer();

  // The browser loads nothing when the page changes, so reset the scroll and the focus here.
  useEffect(() => {
    if (hash) document.getElementById(hash.slice(1))?.scrollIntoView();
    if (shown.current === pathname) return;
    shown.current = pathname;
    if (!hash) scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement)) {
      main.current?.focus({ preventScroll: true });
    }
  }, [pathname, hash]);

  return (
    <>
      {/* Not a link to `#main`, which would drop the state that pages keep in the history. */}
      <button type="button" className="skip" onClick={() => main.current?.focus()}>
        {t`Skip to content`}
      </button>
      <header className="masthead">
        <Link className="brand" translate="no" to="/">
          <img src="/favicon.svg" alt="" width="28" height="28" />
          Parlour
        </Link>
        <nav aria-label={t`Main menu`}>
          <NavLink to="/">{t`Games`}</NavLink>
          <NavLink to="/matches" aria-label={t`My matches`}>
            <Shortened long={t`My matches`} short={t`Matches`} />
          </NavLink>
          <NavLink to="/packs" aria-label={t`My packs`}>
            <Shortened long={t`My packs`} short={t`Packs`} />
          </NavLink>
          <NavLink to="/rooms">{t`Rooms`}</NavLink>
          <NavLink to="/leaderboards" aria-label={t`Leaderboards`}>
            <Shortened
              long={t`Leaderboards`}
              short={t({ message: "Boards", comment: "Short for Leaderboards, on a phone" })}
            />
          </NavLink>
          <NavLink to="/rules">{t`Rules`}</NavLink>
          {me?.operator && <NavLink to="/admin">{t`Console`}</NavLink>}
        </nav>
        <div className="who">
          {me && (
            <Link to="/account" title={t`Your account`}>
              <span className="name" translate="no">
                {shownName(me)}
              </span>
              {me.coins !== null && <Coins amount={me.coins} />}
            </Link>
          )}
          {(me === null || me?.guest) && !signingIn && (
            <Link className="button small" to="/login" state={{ from: pathname + search }}>
              {t`Sign in`}
            </Link>
          )}
        </div>
        {me?.renamed && <RenamedNotice key={JSON.stringify([me.id, me.renamed])} me={me} />}
      </header>
      <main ref={main} tabIndex={-1}>
        {me && <AwaitedMatches key={me.id} player={me.id} />}
        {ended && !signingIn && (
          <p className="problem" role="alert">
            <Trans>
              You were signed out. <SignInLink>Sign in again</SignInLink> if you have an account, or{" "}
              <Link to="/">play as a guest</Link>.
            </Trans>
          </p>
        )}
        <Outlet />
        {me?.operator && <WhoIsHere />}
      </main>
      <footer>
        <LanguageSwitch />
        <p>
          <Trans>
            Coins are play money. Every game here runs on <a href="/v2/docs">an open API</a>.
          </Trans>
        </p>
      </footer>
    </>
  );
}
