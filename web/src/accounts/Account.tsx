import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import { useNavigate } from "react-router";
import { parlour } from "../api/client";
import { useList } from "../api/queries";
import type { Player } from "../api/types";
import { Stats } from "../standings/Stats";
import { Chart } from "../ui/Chart";
import { Coins } from "../ui/Coins";
import { ConfirmButton } from "../ui/Confirm";
import { Field, Form } from "../ui/forms";
import { ForPlayer, Heading, Paged, Problem, SignInLink } from "../ui/Page";
import { shownName } from "../ui/shownName";
import { Email, NewPassword } from "./credentials";
import { LedgerTable } from "./LedgerTable";
import { Linking } from "./Linking";
import { Confirmed, Proof, proofIn, useReturn } from "./Proof";

export const Account = () => (
  <div className="medium stack">
    <Heading title={t`Account`} />
    <ForPlayer>
      {(me) => (
        <>
          <Profile me={me} />
          <Stats />
          {!me.guest && <Ledger />}
          {!me.guest && <ShownName me={me} />}
          {!me.guest && <Address me={me} />}
          {!me.guest && <Password me={me} />}
          {!me.guest && <Linking me={me} />}
          <Deletion me={me} />
        </>
      )}
    </ForPlayer>
  </div>
);

/** Goes to the home page, which says `farewell` if there is one. */
function useLeave(farewell?: string) {
  const navigate = useNavigate();
  return () => navigate("/", { state: { farewell } });
}

function Profile({ me }: { me: Player }) {
  const signOut = useMutation({
    mutationFn: () => parlour.session.signOut(),
    onSuccess: useLeave(),
  });
  return (
    <section className="panel stack">
      <div className="row spread">
        <h2>
          <span translate="no">{shownName(me)}</span>{" "}
          {me.coins !== null && <Coins amount={me.coins} />}
        </h2>
        {me.guest ? (
          <ConfirmButton
            label={t`Sign out`}
            yes={t`Sign out anyway`}
            onYes={signOut.mutate}
          >{t`A guest cannot sign in again, so you lose your matches. Your name and results stay in your rooms, but only the host can give you your place back. Creating an account keeps both.`}</ConfirmButton>
        ) : (
          <button
            type="button"
            className="small"
            onClick={() => signOut.mutate()}
          >{t`Sign out`}</button>
        )}
      </div>
      <p className="muted">
        {[me.name !== me.username && me.username, me.email, t`Player id ${{ id: me.id }}`]
          .filter(Boolean)
          .join(" · ")}
      </p>
      {me.guest && (
        <p>
          <Trans>
            You are a guest. A guest lasts until you sign out, or stay away for 30 days.{" "}
            <SignInLink signUp>Create an account</SignInLink> to keep your matches and get 100
            coins.
          </Trans>
        </p>
      )}
      <Problem error={signOut.error} />
    </section>
  );
}

function Ledger() {
  const list = useList(["mine", "ledger"], (cursor) =>
    parlour.page("GET /v2/me/ledger", { query: { cursor } }),
  );
  const balances = list.items.map(({ balance }) => balance).reverse();
  return (
    <section className="panel stack">
      <h2>
        {t({ message: "Ledger", comment: "A heading: the list of coins that came and went" })}
      </h2>
      <Paged list={list} empty={t`No coins have changed hands.`}>
        <Chart caption={t`Your balance, oldest first`} values={balances} />
        <LedgerTable rows={list.items} mine />
      </Paged>
    </section>
  );
}

function ShownName({ me }: { me: Player }) {
  const { mutate, error, isPending, isSuccess } = useMutation({
    mutationFn: (name: string) => parlour.request("PATCH /v2/me", { body: { name } }),
  });
  return (
    <details className="panel">
      <summary>{t`Change the name that others see`}</summary>
      <Form className="stack" busy={isPending} onSubmit={(field) => mutate(field("name"))}>
        <Field
          label={t`Shown name`}
          name="name"
          defaultValue={me.name}
          autoComplete="nickname"
          hint={t`Up to 32 characters, in any script. Your username stays ${{ username: me.username ?? "" }}.`}
        />
        <Problem error={error} unsure={t`It may have been saved. Saving again does no harm.`} />
        {isSuccess && <p role="status">{t`Your name is saved.`}</p>}
        <button type="submit">{t`Save the name`}</button>
      </Form>
    </details>
  );
}

function Address({ me }: { me: Player }) {
  const { email } = me;
  const { mutate, data, error, isPending } = useMutation({
    mutationFn: (body: { email: string | null; password?: string; idToken?: string }) =>
      parlour.request("PATCH /v2/me", { body }),
  });
  return (
    <details className="panel" {...useReturn("address")}>
      <summary>
        {email ? t`Change or remove your e-mail address` : t`Add an e-mail address`}
      </summary>
      <Confirmed me={me} part="address">
        <Form
          className="stack"
          busy={isPending}
          onSubmit={(field, form) =>
            mutate(
              { email: field("email").trim() || null, ...proofIn(field) },
              { onSuccess: () => form.reset() },
            )
          }
        >
          <Email
            label={t`New address`}
            required={!email}
            hint={
              email
                ? t`It signs you in, and is where a reset link goes. Leave it empty to remove yours.`
                : t`It signs you in, and is where a reset link goes.`
            }
          />
          <Proof me={me} label={t`Password, to confirm`} />
          <Problem error={error} unsure={t`It may have been saved. Saving again does no harm.`} />
          {data && (
            <p role="status">
              {data.email
                ? t`Your address is ${{ email: data.email }}.`
                : t`Your address is removed.`}
            </p>
          )}
          <button type="submit">{t`Save the address`}</button>
        </Form>
      </Confirmed>
    </details>
  );
}

function Password({ me }: { me: Player }) {
  const { mutate, error, isPending, isSuccess } = useMutation({
    mutationFn: (change: { current?: string; idToken?: string; new: string }) =>
      parlour.request("PUT /v2/me/password", { body: change }),
  });
  return (
    <details className="panel" {...useReturn("password")}>
      <summary>{me.hasPassword ? t`Change your password` : t`Add a password`}</summary>
      <Confirmed me={me} part="password">
        <Form
          className="stack"
          busy={isPending}
          onSubmit={(field, form) =>
            mutate(
              {
                current: proofIn(field).password,
                idToken: proofIn(field).idToken,
                new: field("new"),
              },
              { onSuccess: () => form.reset() },
            )
          }
        >
          <Proof me={me} label={t`Current password`} />
          <NewPassword label={t`New password`} />
          {me.hasPassword && me.externalId && (
            <p className="muted">{t`If you linked this account with your password, a new password ends that link. You can then link it again below.`}</p>
          )}
          <Problem
            error={error}
            unsure={t`Your password may have changed. Send the form again to find out.`}
          />
          {isSuccess && <p role="status">{t`Changed. You are signed out everywhere else.`}</p>}
          <button type="submit">{me.hasPassword ? t`Change password` : t`Add the password`}</button>
        </Form>
      </Confirmed>
    </details>
  );
}

function Deletion({ me }: { me: Player }) {
  const { mutate, error, isPending } = useMutation({
    mutationFn: (body: ReturnType<typeof proofIn>) => parlour.request("DELETE /v2/me", { body }),
    onSuccess: useLeave(me.guest ? t`The guest is deleted.` : t`Your account is deleted.`),
  });
  return (
    <details className="panel" {...useReturn("deletion")}>
      <summary>{me.guest ? t`Delete this guest` : t`Delete your account`}</summary>
      <Confirmed me={me} part="deletion">
        <Form className="stack" busy={isPending} onSubmit={(field) => mutate(proofIn(field))}>
          <p>
            {me.guest
              ? t`This deletes your name and your solo matches.`
              : t`This deletes your name, e-mail address, coins, scores, packs and solo matches, and the rooms that you host.`}{" "}
            {t`You give up any open match. Matches with other players, and your results in other people’s rooms, stay without your name. You cannot join those rooms again under the same name. This cannot be undone.`}
          </p>
          {!me.guest && <Proof me={me} label={t`Your password`} />}
          <Problem error={error} unsure={t`It may have been deleted. Try again to be sure.`} />
          <button type="submit" className="primary">{t`Delete for good`}</button>
        </Form>
      </Confirmed>
    </details>
  );
}
