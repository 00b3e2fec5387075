/** Shows the console to an operator. Nobody else fetches the console's script. */
import { t } from "@lingui/core/macro";
import { useState } from "react";
import { useMe } from "../api/session";
import { onDemand } from "../ui/onDemand";
import { Heading, Loading, SignInLink } from "../ui/Page";

const CONSOLE = onDemand("Console", () => import("./Console"));

export function ConsolePage() {
  const { data: me, error } = useMe();
  const [admitted, setAdmitted] = useState<string>();
  if (me?.operator && admitted !== me.id) setAdmitted(me.id);
  if (me === undefined) return <Loading error={error} />;
  if (me?.operator) return <div key={me.id}>{CONSOLE}</div>;
  return (
    <div className="narrow" role="status">
      {me && admitted === me.id ? (
        <Heading
          title={t`You are no longer an operator`}
        >{t`The role was taken from this account, so the console is closed to it.`}</Heading>
      ) : (
        <Heading title={t`For operators only`}>
          {t`This page is for those who run this server.`}{" "}
          {(!me || me.guest) && <SignInLink>{t`Sign in if you are one.`}</SignInLink>}
        </Heading>
      )}
    </div>
  );
}
