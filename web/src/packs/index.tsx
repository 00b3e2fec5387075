/** "My packs". It is loaded on demand, so players who only play never fetch it. */
import "./packs.css";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useParams } from "react-router";
import { useMe } from "../api/session";
import { Heading, Loading, SignInLink } from "../ui/Page";
import { Editor } from "./Editor";
import { List } from "./List";

export function Packs() {
  const { id } = useParams();
  const { data: me, error } = useMe();
  if (me === undefined) return <Loading error={error} />;
  if (me && !me.guest) {
    return id ? <Editor key={`${me.id}/${id}`} owner={me.id} id={id} /> : <List />;
  }
  return (
    <div className="medium stack">
      <Heading title={t`My packs`}>{t`Your own words and phrases, for anyone to play.`}</Heading>
      <p className="empty">
        <Trans>
          Keeping packs takes an account. <SignInLink>Sign in</SignInLink>, or{" "}
          <SignInLink signUp>create one</SignInLink>.
        </Trans>{" "}
        {id && t`If you were signed out while editing, your work is kept in this tab.`}
      </p>
    </div>
  );
}
