import { t } from "@lingui/core/macro";
import type { MatchOf } from "../../api/types";
import { Problem } from "../../ui/Page";
import { figure } from "../../ui/words";
import { useReview } from "../useReview";
import { isWithheld } from "./Board";

const TWO_PLACES = { minimumFractionDigits: 2, maximumFractionDigits: 2 };

export function Review({ match }: { match: MatchOf<"minesweeper"> }) {
  const { data, error } = useReview(match.id, !isWithheld(match));
  if (data?.game !== "minesweeper" || data.review.threeBv === null)
    return <Problem error={error} />;
  const { threeBv, threeBvCleared, threeBvPerSecond, efficiency, moves, hadSafeCell } = data.review;
  const percent = (share: number) => figure(share, { style: "percent" });
  const figures = [
    [
      t({ message: "Cleared", comment: "The share of a minefield that was opened" }),
      percent(Math.floor((100 * threeBvCleared) / threeBv) / 100),
    ],
    [t`3BV cleared`, t`${{ part: figure(threeBvCleared) }} of ${{ whole: figure(threeBv) }}`],
    [t`3BV a second`, threeBvPerSecond === null ? null : figure(threeBvPerSecond, TWO_PLACES)],
    [t`Moves`, figure(moves)],
    [t`Efficiency`, efficiency === null ? null : percent(efficiency)],
  ];
  return (
    <section className="panel stack">
      <h2>{t({ message: "Review", comment: "A look back at a finished match" })}</h2>
      {hadSafeCell && <p>{t`You did not have to guess: the ringed cell could be proved safe.`}</p>}
      {hadSafeCell === false && (
        <p>{t`Bad luck. No cell could be proved safe, so you had to guess.`}</p>
      )}
      <dl className="figures">
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value ?? "–"}</dd>
          </div>
        ))}
      </dl>
      <p className="muted">{t`3BV is the fewest digs that clear this board.`}</p>
    </section>
  );
}
