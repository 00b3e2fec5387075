import { useMutation } from "@tanstack/react-query";
import { Link, useNavigate } from "react-router";
import { api, body } from "../api/client";
import { useList } from "../api/queries";
import { become } from "../api/session";
import type { Player } from "../api/types";
import { Chart } from "../ui/Chart";
import { Coins } from "../ui/Coins";
import { Field, Form } from "../ui/forms";
import { ForPlayer, Heading, Paged, Problem, SignInLink } from "../ui/Page";
import { when } from "../words";

const REASONS: Record<string, string> = {
  opening: "Welcome gift",
  letter: "Bought a letter",
  miss: "Missed a letter",
  win: "Solved a phrase",
  timeout: "Ran out of time",
  daily: "Won a daily puzzle",
  grant: "From the house",
};

export const Account = () => (
  <div className="medium stack">
    <Heading title="Account" />
    <ForPlayer>
      {(me) => (
        <>
          <Profile me={me} />
          {!me.guest && <Ledger />}
          {!me.guest && <Password />}
          <Deletion me={me} />
        </>
      )}
    </ForPlayer>
  </div>
);

function useLeave() {
  const navigate = useNavigate();
  return () => {
    become(null);
    navigate("/");
  };
}

function Profile({ me }: { me: Player }) {
  const signOut = useMutation({
    mutationFn: () => body(api.DELETE("/v2/sessions/current")),
    onSuccess: useLeave(),
  });
  return (
    <section className="panel stack">
      <div className="row spread">
        <h2>
          {me.name} {me.coins !== null && <Coins amount={me.coins} />}
        </h2>
        <button type="button" onClick={() => signOut.mutate()} disabled={signOut.isPending}>
          Sign out
        </button>
      </div>
      {me.email && <p className="muted">{me.email}</p>}
      {me.guest && (
        <p>
          You are a guest, for 30 days or until you sign out.{" "}
          <SignInLink signUp>Create an account</SignInLink> to keep your matches and get 100 coins.
        </p>
      )}
      <Problem error={signOut.error} />
    </section>
  );
}

function Ledger() {
  const list = useList(["mine", "ledger"], (cursor) =>
    api.GET("/v2/me/ledger", { params: { query: { cursor } } }),
  );
  const balances = list.items.map(({ balance }) => balance).reverse();
  return (
    <section className="panel stack">
      <h2>Ledger</h2>
      <Paged list={list} empty="No coins have changed hands.">
        <Chart caption="Your balance, oldest first" values={balances} />
        <table className="list">
          <thead>
            <tr>
              <th>What</th>
              <th className="wide-only">When</th>
              <th className="figure">Coins</th>
              <th className="figure">Balance</th>
            </tr>
          </thead>
          <tbody>
            {list.items.map(({ at, amount, balance, reason, matchId }, row) => {
              const what = REASONS[reason] ?? reason;
              return (
                <tr key={row}>
                  <td>{matchId ? <Link to={`/match/${matchId}`}>{what}</Link> : what}</td>
                  <td className="wide-only muted">{when(at)}</td>
                  <td className={amount > 0 ? "figure gain" : "figure"}>
                    {amount < 0 ? `−${-amount}` : `+${amount}`}
                  </td>
                  <td className="figure">{balance}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </Paged>
    </section>
  );
}

const CurrentPassword = ({ label }: { label: string }) => (
  <Field label={label} name="current" type="password" autoComplete="current-password" />
);

function Password() {
  const { mutate, error, isPending, isSuccess } = useMutation({
    mutationFn: (change: { current: string; new: string }) =>
      body(api.PUT("/v2/me/password", { body: change })),
  });
  return (
    <details className="panel">
      <summary>Change your password</summary>
      <Form
        className="stack"
        onSubmit={(field, form) =>
          mutate(
            { current: field("current"), new: field("new") },
            { onSuccess: () => form.reset() },
          )
        }
      >
        <CurrentPassword label="Current password" />
        <Field
          label="New password"
          name="new"
          type="password"
          autoComplete="new-password"
          minLength={8}
        />
        <Problem error={error} />
        {isSuccess && <p role="status">Changed. You are signed out everywhere else.</p>}
        <button type="submit" disabled={isPending}>
          Change password
        </button>
      </Form>
    </details>
  );
}

function Deletion({ me }: { me: Player }) {
  const { mutate, error, isPending } = useMutation({
    mutationFn: (password?: string) => body(api.DELETE("/v2/me", { body: { password } })),
    onSuccess: useLeave(),
  });
  return (
    <details className="panel">
      <summary>Delete {me.guest ? "this guest" : "your account"}</summary>
      <Form className="stack" onSubmit={(field) => mutate(field("current") || undefined)}>
        <p>Your name, matches, coins and scores go. This cannot be undone.</p>
        {!me.guest && <CurrentPassword label="Your password" />}
        <Problem error={error} />
        <button type="submit" className="primary" disabled={isPending}>
          Delete for good
        </button>
      </Form>
    </details>
  );
}
