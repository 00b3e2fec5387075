/** How an account confirms a serious change: by its password, or else at the provider. */
import { t } from "@lingui/core/macro";
import { type ReactNode, useEffect, useRef } from "react";
import { useLocation } from "react-router";
import { useGames } from "../api/queries";
import type { Player } from "../api/types";
import type { Read } from "../ui/forms";
import { CurrentPassword } from "./credentials";
import { ProviderButton } from "./ProviderButton";
import { useHeldToken } from "./provider";

export const proofIn = (field: Read) => ({
  password: field("current") || undefined,
  idToken: field("idToken") || undefined,
});

export function Proof({ me, label }: { me: Player; label: string }) {
  const idToken = useHeldToken();
  if (me.hasPassword) return <CurrentPassword label={label} />;
  return <input type="hidden" name="idToken" value={idToken} />;
}

/** Props that open this part of the account page when the player comes back from the provider. */
export function useReturn(part: string) {
  const open = useLocation().hash === `#${part}`;
  const ref = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    if (open) ref.current?.scrollIntoView();
  }, [open]);
  return { open, ref };
}

interface Props {
  me: Player;
  part: string;
  children: ReactNode;
}

/** An account with no password goes to the provider first, so that nothing typed is lost. */
export function Confirmed({ me, part, children }: Props) {
  const games = useGames().data;
  if (useHeldToken() || me.guest || me.hasPassword) return children;
  if (!games) return null;
  if (!games.provider) {
    return <p>{t`Your account has no password. Ask whoever runs this server for a reset link.`}</p>;
  }
  return (
    <div className="stack">
      <p>{t`First sign in again, to show that this account is yours.`}</p>
      <ProviderButton trip={{ from: `/account#${part}` }}>
        {t`Confirm with ${{ provider: games.provider }}`}
      </ProviderButton>
    </div>
  );
}
