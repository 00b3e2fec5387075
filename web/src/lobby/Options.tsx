/** A game's options form. Opening the page never starts a match. */
import { t } from "@lingui/core/macro";
import { Link } from "react-router";
import { useGames } from "../api/queries";
import { useEntry } from "../games/catalogue";
import { Heading, Loading, Problem } from "../ui/Page";
import { useStart } from "./useStart";

export function Options({ game }: { game: string }) {
  const [entry, games] = [useEntry(game), useGames()];
  const { start, error, starting } = useStart();
  if (!entry) return <Loading error={games.error} />;
  const { title, blurb, art, info, Setup } = entry;
  return (
    <div className="narrow">
      <Heading title={title}>
        {blurb} <Link to={`/rules#${game}`}>{t`Read the rules.`}</Link>
      </Heading>
      <div className="panel stack" aria-busy={starting}>
        <div className="felt art" aria-hidden="true">
          {art}
        </div>
        <Setup start={start} info={info} />
        <Problem error={error} />
      </div>
    </div>
  );
}
