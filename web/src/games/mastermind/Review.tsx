import { t } from "@lingui/core/macro";
import type { MatchOf } from "../../api/types";
import { Chart } from "../../ui/Chart";
import { Problem } from "../../ui/Page";
import { figure } from "../../ui/words";
import { useReview } from "../useReview";
import { Marks, Pegs } from "./Pegs";

export function Review({ match }: { match: MatchOf<"mastermind"> }) {
  const { data, error } = useReview(match.id, match.view.code !== null);
  if (data?.game !== "mastermind" || !data.review.moves.length) return <Problem error={error} />;
  const { codes, moves } = data.review;
  const left = moves.flatMap(({ possible }) => possible ?? []);
  return (
    <section className="panel stack review">
      <h2>{t({ message: "Review", comment: "A look back at a finished match" })}</h2>
      {left.length === moves.length && (
        <Chart caption={t`Codes still possible, guess by guess`} values={[codes, ...left]} log />
      )}
      <table className="list">
        <thead>
          <tr>
            <th>{t`You played`}</th>
            <th className="wide-only">{t`Score`}</th>
            <th>
              {t({
                message: "A solver’s pick",
                comment: "The guess that a computer would have made",
              })}
            </th>
            <th className="figure">
              {t({ message: "Left", comment: "How many codes were still possible" })}
            </th>
          </tr>
        </thead>
        <tbody>
          {moves.map((move, round) => (
            <tr key={round}>
              <td>
                <Pegs code={move.code} />
              </td>
              <td className="wide-only">
                <Marks {...move} />
              </td>
              <td>{move.best ? <Pegs code={move.best} /> : t`Not worked out`}</td>
              <td className="figure">
                {move.possible !== null
                  ? figure(move.possible)
                  : t({ message: "Many", comment: "Too many codes to count" })}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
