import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useMutation, useQuery } from "@tanstack/react-query";
import type { ParlourError } from "parlour-client";
import type { ReactNode } from "react";
import { Link, Navigate, useLocation, useNavigate } from "react-router";
import { parlour } from "../api/client";
import { useMe } from "../api/session";
import { mayHaveLanded } from "../ui/explain";
import { Heading, Loading, Problem } from "../ui/Page";
import { NewPassword } from "./credentials";
import { SignInForm } from "./SignInForm";

/** The history's state, which outlives a reload and shows in no address bar. */
interface Progress {
  token?: string;
  /** A try had no answer, so it may be what used the link. */
  unsure?: boolean;
  done?: boolean;
}

export function Reset() {
  const { hash, state } = useLocation();
  const { data: me, error } = useMe();
  const { token, unsure, done }: Progress = state ?? {};
  if (hash.length > 1) return <Navigate to="/reset" state={{ token: hash.slice(1) }} replace />;
  if (me === undefined) return <Loading error={error} />;
  if (token) return <Choose key={token} token={token} unsure={unsure} />;
  return done ? (
    <Notice title={t`Your password is changed`}>
      {me && t`You are signed in as ${{ name: me.name }}, and signed out everywhere else.`}{" "}
      <Link to="/">{t`Go to the games.`}</Link>
    </Notice>
  ) : (
    <Notice title={t`This link is not whole`}>
      <Trans>
        Open it again, with all that follows its #, or <Link to="/forgot">ask for a new one</Link>.
      </Trans>
    </Notice>
  );
}

const Notice = ({ title, children }: { title: string; children: ReactNode }) => (
  <div className="narrow" role="status">
    <Heading title={title}>{children}</Heading>
  </div>
);

const isDead = (error: ParlourError | null) =>
  error?.code === "not_found" || error?.errors.some(({ path }) => path === "token");

function Choose({ token, unsure }: Progress & { token: string }) {
  const me = useMe().data;
  const navigate = useNavigate();
  const note = (state: Progress) => navigate("/reset", { state, replace: true });
  const link = useQuery({
    queryKey: ["resetLink", token],
    queryFn: () => parlour.request("POST /v2/password-resets/check", { body: { token } }),
    // Asked once: a later answer could be about this page's own use of the link.
    staleTime: Infinity,
    gcTime: 0,
  });
  const { mutate, error, isPending } = useMutation({
    mutationFn: (password: string) =>
      parlour.request("POST /v2/password-resets/confirm", { body: { token, password } }),
  });
  function send(password: string) {
    note({ token, unsure: true }); // Before it leaves, since a reload loses the answer too.
    mutate(password, {
      onSuccess: () => note({ done: true }),
      onError: (refusal) => note({ token, unsure: unsure || mayHaveLanded(refusal) }),
    });
  }

  if (isDead(link.error) || isDead(error)) {
    return unsure ? (
      <Notice title={t`Your password may be changed already`}>
        <Trans>
          The link is used up, most likely by your try that had no answer.{" "}
          <Link to="/login">Sign in</Link> with the password that you chose then, or{" "}
          <Link to="/forgot">ask for a new link</Link>.
        </Trans>
      </Notice>
    ) : (
      <Notice title={t`This link no longer works`}>
        <Trans>
          A link works once, within an hour. If you have set a password with it,{" "}
          <Link to="/login">sign in</Link>. If not, <Link to="/forgot">ask for a new one</Link>.
        </Trans>
      </Notice>
    );
  }
  if (!link.data) return <Loading error={link.error} />;
  const { username } = link.data;
  return (
    <div className="narrow">
      <Heading title={t`Choose a new password`}>
        {me && !me.guest && me.username !== username
          ? t`It signs you in as ${username}, though you are now signed in as ${{ name: me.name }}.`
          : t`It signs you in as ${username}.`}
      </Heading>
      <SignInForm
        className="panel stack"
        yes={t`Go on anyway`}
        busy={isPending}
        onSubmit={(field) => send(field("new"))}
      >
        <NewPassword label={t`New password`} />
        <Problem
          error={error}
          unsure={t`Your password may have changed. Send it again to find out.`}
        />
        <button type="submit" className="primary">{t`Set the password`}</button>
      </SignInForm>
    </div>
  );
}
