import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Link, Navigate, useLocation, useSearchParams } from "react-router";
import { parlour } from "../api/client";
import { useMe } from "../api/session";
import { Confirm } from "../ui/Confirm";
import { Field, Form } from "../ui/forms";
import { Heading, Problem } from "../ui/Page";

export function Login() {
  const isNew = useSearchParams()[0].has("new");
  const { state } = useLocation();
  const me = useMe().data;
  const from: string = state?.from ?? "/";
  // Signing in leaves a guest's matches behind, so there is no going back to one.
  const [wasGuest, setWasGuest] = useState(false);
  if (me?.guest && !wasGuest) setWasGuest(true);
  const next = wasGuest && !isNew && from.startsWith("/match/") ? "/matches" : from;
  if (me?.guest === false) return <Navigate to={next} replace />;
  return (
    <div className="narrow">
      {isNew ? (
        <Heading title="Create an account">
          Start with 100 coins, play the daily puzzles and get on the boards.
          {me && " The matches that you played as a guest come with you."}
        </Heading>
      ) : (
        <Heading title="Sign in">
          Your coins and your streaks are where you left them.
          {me && " To keep this guest’s matches, create an account instead."}
        </Heading>
      )}
      <Credentials key={String(isNew)} isNew={isNew} />
      <p className="aside">
        {isNew ? "Been here before? " : "New here? "}
        <Link to={isNew ? "/login" : "/login?new"} state={state} replace>
          {isNew ? "Sign in" : "Create an account"}
        </Link>
      </p>
    </div>
  );
}

type Fields = (name: string) => string;

function Credentials({ isNew }: { isNew: boolean }) {
  const losesGuest = useMe().data?.guest && !isNew;
  const [asked, setAsked] = useState<{ field: Fields }>();
  const { mutate, error, isPending } = useMutation({
    mutationFn: (field: Fields) => {
      const given = { username: field("username"), password: field("password") };
      const email = field("email") || undefined;
      // Sent with a guest's cookie, a sign-up turns that guest into the account.
      return isNew ? parlour.session.signUp({ ...given, email }) : parlour.session.signIn(given);
    },
  });
  return (
    <Form
      className="panel stack"
      busy={isPending}
      onSubmit={(field) => (losesGuest ? setAsked({ field }) : mutate(field))}
    >
      <Field
        label={isNew ? "Username" : "Username or e-mail"}
        name="username"
        autoComplete="username"
        autoCapitalize="none"
        {...(isNew && {
          pattern: "\\s*[A-Za-z0-9_.\\-]{2,32}\\s*",
          title: "Letters, digits, dots, dashes or underscores",
          hint: "2 to 32 letters (A to Z), digits, dots, dashes or underscores.",
        })}
      />
      <Field
        label="Password"
        name="password"
        type="password"
        autoComplete={isNew ? "new-password" : "current-password"}
        {...(isNew && { minLength: 8, hint: "At least 8 characters." })}
      />
      {isNew && <Field label="E-mail (optional)" name="email" type="email" required={false} />}
      <Problem error={error} />
      <button type="submit" className="primary">
        {isNew ? "Sign up" : "Sign in"}
      </button>
      {asked && (
        <Confirm
          yes="Sign in anyway"
          onYes={() => mutate(asked.field)}
          onClose={() => setAsked(undefined)}
        >
          Signing in leaves this guest’s matches behind for good. Creating an account keeps them.
        </Confirm>
      )}
    </Form>
  );
}
