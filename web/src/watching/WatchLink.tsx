/** How a player puts a match on a shared screen, or lets others watch it. */
import { t } from "@lingui/core/macro";
import { useMutation } from "@tanstack/react-query";
import type { LiveMatch } from "parlour-client";
import type { Match } from "../api/types";
import { useEntry } from "../games/catalogue";
import { LinkToCopy } from "../ui/copying";
import { Problem } from "../ui/Page";

export function WatchLink({ live, match }: { live: LiveMatch; match: Match }) {
  const watchable = useEntry(match.game)?.info?.watchable;
  const { mutate, data: token, error } = useMutation({ mutationFn: () => live.watchLink() });
  if (!watchable || match.daily || match.roomId) return null;
  return (
    <details onToggle={({ currentTarget }) => currentTarget.open && !token && mutate()}>
      <summary>{t`Show on a big screen, or let others watch`}</summary>
      <div className="stack">
        {token && <Links path={`/watch/${token}`} joinCode={match.joinCode} />}
        <Problem error={error} />
      </div>
    </details>
  );
}

function Links({ path, joinCode }: { path: string; joinCode: string | null }) {
  // The server tells a watcher no join code. Only a player who means to can pass it on.
  const screen = joinCode ? `${path}#${joinCode}` : path;
  return (
    <>
      {joinCode && (
        <>
          <p>
            {t`Open the link below on a laptop or a television. It shows the join code, so anyone who sees it can take a seat.`}
          </p>
          <LinkToCopy label={t`Link for a shared screen`} path={screen} />
        </>
      )}
      <p>
        {t`Anyone with the link below can watch this match and your rematches. They cannot play, and see no secrets.`}
      </p>
      <LinkToCopy label={t`Link for watchers`} path={path} />
      <a href={screen} target="_blank" rel="noreferrer">
        {t`Open the shared screen in a new tab`}
      </a>
    </>
  );
}
