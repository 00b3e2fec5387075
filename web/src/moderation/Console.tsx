/** The operators' console: the search and the log, or one player's record. */
import "./moderation.css";
import { t } from "@lingui/core/macro";
import { useParams } from "react-router";
import { Heading } from "../ui/Page";
import { Log } from "./Log";
import { PlayerPage } from "./PlayerPage";
import { Search } from "./Search";
import { Webhooks } from "./Webhooks";

export function Console() {
  const { id } = useParams();
  return (
    <div className="medium stack console">
      {id ? (
        <PlayerPage key={id} id={id} />
      ) : (
        <>
          <Heading
            title={t`Console`}
          >{t`Whatever you do to a player is logged under your name.`}</Heading>
          <Search />
          <Webhooks />
          <Log />
        </>
      )}
    </div>
  );
}
