import { t } from "@lingui/core/macro";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Link, Navigate, useLocation, useSearchParams } from "react-router";
import { parlour } from "../api/client";
import { useGames } from "../api/queries";
import { useMe } from "../api/session";
import { Field, Form, type Read } from "../ui/forms";
import { Heading, Loading, Problem } from "../ui/Page";
import { CurrentPassword, Email, NewPassword } from "./credentials";
import { ProviderButton } from "./ProviderButton";
import { SignInForm } from "./SignInForm";

const CLOSED = t`Sign-up is closed here. Ask whoever runs this server for an account.`;

export function Login() {
  const isNew = useSearchParams()[0].has("new");
  const { state } = useLocation();
  const { data: me, error } = useMe();
  const games = useGames();
  const from: string = state?.from ?? "/";
  // Signing in leaves a guest's matches behind, so there is no going back to one.
  const [wasGuest, setWasGuest] = useState(false);
  if (me?.guest && !wasGuest) setWasGuest(true);
  const next = wasGuest && !isNew && from.startsWith("/match/") ? "/matches" : from;
  if (me?.guest === false) return <Navigate to={next} replace />;
  if (me === undefined || !games.isFetched) return <Loading error={error} />;

  const closed = games.data?.signUp === false;
  const provider = games.data?.provider;
  const outside = provider && (
    <div className="panel stack">
      <ProviderButton trip={{ from, signIn: true }}>{t`Sign in with ${provider}`}</ProviderButton>
      <p className="muted">
        {me
          ? t`The first time, this guest becomes your account. If you have an account already, it gets this guest’s places in rooms, and the matches stay behind.`
          : t`The first time, this makes your account.`}
      </p>
    </div>
  );
  // The provider's users get an account even where sign-up is closed.
  if (isNew && closed && provider) return <Navigate to="/login" state={state} replace />;
  if (isNew) {
    return (
      <div className="narrow">
        <Heading title={t`Create an account`}>
          {closed ? CLOSED : t`Start with 100 coins, play the daily puzzles and get on the boards.`}{" "}
          {me && !closed && t`The matches that you played as a guest come with you.`}
        </Heading>
        <div className="stack">
          {outside}
          {!closed && <SignUp />}
        </div>
        <p className="aside">
          {t`Been here before?`} <Link to="/login" state={state} replace>{t`Sign in`}</Link>
        </p>
      </div>
    );
  }
  return (
    <div className="narrow">
      <Heading title={t`Sign in`}>
        {t`Your coins and your streaks are where you left them.`}{" "}
        {me && !closed && !provider && t`To keep this guest’s matches, create an account instead.`}
      </Heading>
      <div className="stack">
        {outside}
        <SignIn mail={games.data?.mail !== false} />
      </div>
      <p className="aside" hidden={closed && Boolean(provider)}>
        {t`New here?`}{" "}
        {closed ? (
          CLOSED
        ) : (
          <Link to="/login?new" state={state} replace>{t`Create an account`}</Link>
        )}
      </p>
    </div>
  );
}

function SignIn({ mail }: { mail: boolean }) {
  const { mutate, error, isPending } = useMutation({
    mutationFn: (field: Read) =>
      parlour.session.signIn({ username: field("username"), password: field("current") }),
  });
  return (
    <SignInForm
      className="panel stack"
      yes={t`Sign in anyway`}
      busy={isPending}
      onSubmit={(field) => mutate(field)}
    >
      <Field
        label={t`Username or e-mail`}
        name="username"
        autoComplete="username"
        autoCapitalize="none"
      />
      <CurrentPassword label={t`Password`} />
      <Problem error={error} />
      <button type="submit" className="primary">{t`Sign in`}</button>
      <p className="muted">
        {mail ? (
          <Link to="/forgot">{t`Forgot your password?`}</Link>
        ) : (
          t`Forgot your password? Ask whoever runs this server for a reset link.`
        )}
      </p>
    </SignInForm>
  );
}

function SignUp() {
  const { mutate, error, isPending } = useMutation({
    // Sent with a guest's cookie, a sign-up turns that guest into the account.
    mutationFn: (field: Read) =>
      parlour.session.signUp({
        username: field("username"),
        password: field("new"),
        email: field("email").trim() || undefined,
      }),
  });
  return (
    <Form className="panel stack" busy={isPending} onSubmit={(field) => mutate(field)}>
      <Field
        label={t`Username`}
        name="username"
        autoComplete="username"
        autoCapitalize="none"
        pattern="\s*[A-Za-z0-9_.\-]{2,32}\s*"
        title={t`Letters, digits, dots, dashes or underscores`}
        hint={t`2 to 32 letters (A to Z), digits, dots, dashes or underscores.`}
      />
      <NewPassword label={t`Password`} />
      <Email label={t`E-mail (optional)`} required={false} />
      <Problem
        error={error}
        unsure={t`The account may have been made. Sign up again to find out.`}
      />
      <button type="submit" className="primary">{t`Sign up`}</button>
    </Form>
  );
}
