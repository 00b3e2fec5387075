/** The player's record in each game, for the account page. */
import { t } from "@lingui/core/macro";
import { useQuery } from "@tanstack/react-query";
import { parlour } from "../api/client";
import { useTitleOf } from "../games/catalogue";
import { Loading } from "../ui/Page";
import { figure } from "../ui/words";

export function Stats() {
  const titleOf = useTitleOf();
  const { data, error } = useQuery({
    queryKey: ["mine", "stats"],
    queryFn: () => parlour.request("GET /v2/me/stats"),
  });
  return (
    <section className="panel stack">
      <h2>{t({ message: "My record", comment: "A heading: my matches played and won" })}</h2>
      {!data && <Loading error={error} />}
      {data?.games.length === 0 && (
        <p className="muted">{t`Finish a match, and it is counted here.`}</p>
      )}
      {Boolean(data?.games.length) && (
        <table className="list">
          <thead>
            <tr>
              <th>{t`Game`}</th>
              <th className="figure">
                {t({ message: "Played", comment: "A column: how many matches" })}
              </th>
              <th className="figure">
                {t({ message: "Won", comment: "A column: how many matches" })}
              </th>
              <th className="figure">
                {t({ message: "Rating", comment: "A player’s strength as a number, as in chess" })}
              </th>
            </tr>
          </thead>
          <tbody>
            {data?.games.map(({ game, played, won, rating }) => (
              <tr key={game}>
                <th scope="row">{titleOf(game)}</th>
                <td className="figure">{figure(played)}</td>
                <td className="figure">{figure(won)}</td>
                <td className="figure">{rating === null ? "–" : figure(rating)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
