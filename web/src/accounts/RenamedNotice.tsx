import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import { Link } from "react-router";
import { parlour } from "../api/client";
import type { Player } from "../api/types";

/** Tells a player of a rename. It lies over the masthead, so that no board moves when it comes. */
export function RenamedNotice({ me: { renamed, username, hasPassword } }: { me: Player }) {
  const { mutate, isIdle } = useMutation({
    mutationFn: () => parlour.request("PATCH /v2/me", { body: { renamed: null } }),
  });
  // It goes even when the server cannot be told, and then comes back with the next visit.
  if (!renamed || !isIdle) return null;
  const { oldName, newName, roomId } = renamed;
  return (
    <div className="news renamed">
      <p role="status">
        {roomId ? (
          <Trans>
            An operator has changed your name <Link to={`/rooms/${roomId}`}>in a room</Link> from “
            <bdi>{oldName}</bdi>” to “<bdi>{newName}</bdi>”.
          </Trans>
        ) : (
          <Trans>
            An operator has changed your name from “<bdi>{oldName}</bdi>” to “<bdi>{newName}</bdi>”.
          </Trans>
        )}
        {hasPassword &&
          newName === username &&
          !roomId &&
          ` ${t`Use the new name when you sign in.`}`}
      </p>
      <button type="button" className="small" onClick={() => mutate()}>{t`Got it`}</button>
    </div>
  );
}
