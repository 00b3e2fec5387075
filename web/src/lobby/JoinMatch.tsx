import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import { Link, useNavigate } from "react-router";
import { parlour } from "../api/client";
import { ensurePlayer } from "../api/session";
import { YourName } from "../games/YourName";
import { explain } from "../ui/explain";
import { Form } from "../ui/forms";
import { Heading, Problem } from "../ui/Page";
import { useFetchMatchPage } from "./matchPage";

const DEAD: Record<string, string> = {
  not_found: t`No match has this code. It may be mistyped, or have lapsed.`,
  match_full: t`Every seat has been taken.`,
};

/** It takes a press to join, so that a chat app's link preview cannot take the seat. */
export function JoinMatch({ code }: { code: string }) {
  const navigate = useNavigate();
  const fetchMatchPage = useFetchMatchPage();
  const { mutate, error, isPending } = useMutation({
    mutationFn: (name: string) =>
      Promise.all([ensurePlayer(name), fetchMatchPage()]).then(() => parlour.join(code)),
    onSuccess: ({ id }) => navigate(`/match/${id}`, { replace: true }),
  });
  const dead = error && (error.code === "match_over" ? explain(error) : DEAD[error.code]);
  return (
    <div className="narrow">
      {dead ? (
        <div role="alert">
          <Heading title={t`This invitation is not open`}>
            {dead}{" "}
            <Trans>
              Ask for a new one, or <Link to="/">start a match of your own</Link>.
            </Trans>
          </Heading>
        </div>
      ) : (
        <>
          <Heading
            title={t`You are invited`}
          >{t`If the match is still waiting, a seat is yours.`}</Heading>
          <Form
            className="panel stack"
            busy={isPending}
            onSubmit={(field) => mutate(field("name").trim())}
          >
            <p className="felt art code">{code.slice(0, 8)}</p>
            <YourName />
            <button type="submit" className="primary">
              {t`Join the match`}
            </button>
            <Problem error={error} />
          </Form>
        </>
      )}
    </div>
  );
}
