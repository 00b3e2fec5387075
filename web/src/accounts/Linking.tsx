import { t } from "@lingui/core/macro";
import { useMutation } from "@tanstack/react-query";
import { parlour } from "../api/client";
import { useGames } from "../api/queries";
import type { Player } from "../api/types";
import { Form } from "../ui/forms";
import { Problem } from "../ui/Page";
import { CurrentPassword } from "./credentials";
import { useReturn } from "./Proof";
import { ProviderButton } from "./ProviderButton";
import { hold, useHeldToken } from "./provider";

/** Lets the provider sign in to an account that was made with a password. */
export function Linking({ me }: { me: Player }) {
  const provider = useGames().data?.provider;
  const idToken = useHeldToken();
  const returned = useReturn("link");
  const { mutate, error, isPending } = useMutation({
    mutationFn: (password: string) => parlour.session.signInWith(`${idToken}`, password),
    onError: ({ code }) => code === "already_linked" && hold(undefined),
  });
  if (!provider || !me.hasPassword) return null;
  return (
    <details className="panel" {...returned}>
      <summary>{t`Sign in with ${provider}`}</summary>
      <div className="stack">
        {me.externalId ? (
          <p role="status">{t`This account is linked to ${provider}.`}</p>
        ) : idToken ? (
          <Form className="stack" busy={isPending} onSubmit={(field) => mutate(field("current"))}>
            <CurrentPassword label={t`Your password here, to confirm`} />
            <button type="submit">{t`Link this account`}</button>
          </Form>
        ) : (
          <>
            <p>{t`Link this account, and you can sign in to it with ${provider} too.`}</p>
            <ProviderButton trip={{ from: "/account#link" }}>{t`Go to ${provider}`}</ProviderButton>
          </>
        )}
        <Problem error={error} />
      </div>
    </details>
  );
}
