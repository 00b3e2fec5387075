import { t } from "@lingui/core/macro";
import type { Match } from "../../api/types";
import { Problem } from "../../ui/Page";
import { useReview } from "../useReview";
import { Value } from "./Value";

export function Review({ match }: { match: Match }) {
  const { data, error } = useReview(match.id, true);
  if (!data) return <Problem error={error} />;
  return (
    <section
      className="panel stack values"
      aria-label={t({ message: "Review", comment: "A look back at a finished match" })}
    >
      <h2>{t({ message: "Review", comment: "A look back at a finished match" })}</h2>
      <Value value={data.review} />
    </section>
  );
}
