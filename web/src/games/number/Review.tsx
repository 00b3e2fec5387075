import { t } from "@lingui/core/macro";
import type { MatchOf } from "../../api/types";
import { Problem } from "../../ui/Page";
import { figure } from "../../ui/words";
import { useReview } from "../useReview";
import { fromTo, Range } from "./Range";

export function Review({ match }: { match: MatchOf<"number"> }) {
  const { data, error } = useReview(match.id, match.view.number !== null);
  if (data?.game !== "number" || !data.review.moves.length) return <Problem error={error} />;
  return (
    <section className="panel stack">
      <h2>{t({ message: "Review", comment: "A look back at a finished match" })}</h2>
      <p className="muted">{t`Guessing the middle halves what is left, whatever the answer.`}</p>
      <table className="list">
        <thead>
          <tr>
            <th>{t({ message: "Guess", context: "A noun, over a column" })}</th>
            <th>{t({ message: "Middle", comment: "The number in the middle of the range" })}</th>
            <th className="wide">
              {t({ message: "What it left", comment: "The range that a guess left" })}
            </th>
            <th className="figure">{t({ message: "Numbers", comment: "How many were left" })}</th>
          </tr>
        </thead>
        <tbody>
          {data.review.moves.map(({ number, best, range }, turn) => (
            <tr key={turn}>
              <th scope="row">{figure(number)}</th>
              <td>{figure(best)}</td>
              <td>
                <small aria-hidden="true">{fromTo(range)}</small>
                <Range {...range} max={match.config.max} />
              </td>
              <td className="figure">{figure(range.high - range.low + 1)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
