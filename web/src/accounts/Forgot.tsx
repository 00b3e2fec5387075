import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import { Link } from "react-router";
import { parlour } from "../api/client";
import { useGames } from "../api/queries";
import { Form } from "../ui/forms";
import { Heading, Loading, Problem } from "../ui/Page";
import { Email } from "./credentials";

export function Forgot() {
  const games = useGames();
  const {
    mutate,
    error,
    isPending,
    isSuccess,
    variables: email,
  } = useMutation({
    mutationFn: (email: string) => parlour.request("POST /v2/password-resets", { body: { email } }),
  });
  if (games.isLoading) return <Loading error={null} />;
  const off = games.data?.mail === false || error?.code === "mail_off";
  return (
    <div className="narrow">
      <Heading title={t`Forgot your password?`}>
        {off
          ? t`This server sends no mail. Ask whoever runs it for a reset link.`
          : t`Ask for a reset link by mail. If your account has no address, ask whoever runs this server.`}
      </Heading>
      {!off && (
        <Form className="panel stack" busy={isPending} onSubmit={(field) => mutate(field("email"))}>
          <Email label={t`Your account’s e-mail address`} />
          <Problem error={error} unsure={t`A link may be on its way. If none comes, ask again.`} />
          {isSuccess && (
            <p role="status">
              <Trans>
                If an account has the address <b translate="no">{email}</b>, a link is on its way
                there. It works once, within an hour.
              </Trans>
            </p>
          )}
          <button type="submit" className="primary">{t`Send a link`}</button>
        </Form>
      )}
      <p className="aside">
        <Link to="/login">{t`Back to signing in`}</Link>
      </p>
    </div>
  );
}
