import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { MatchOf } from "../../api/types";
import { figure } from "../../ui/words";

type Ends = MatchOf<"number">["view"]["range"];

export const fromTo = ({ low, high }: Ends) =>
  t({
    message: `${{ low: figure(low) }} to ${{ high: figure(high) }}`,
    comment: "A range of numbers",
  });

/** The same, in large figures. */
export function Bounds(ends: Ends) {
  const [low, high] = [figure(ends.low), figure(ends.high)];
  return (
    <span className="bounds">
      <Trans comment="A range of numbers">
        {low} <small>to</small> {high}
      </Trans>
    </span>
  );
}

/** The part of 1 to `max` that the hints still allow. */
export function Range({ low, high, max }: Ends & { max: number }) {
  const share = (n: number) => `${(100 * n) / max}%`;
  return (
    <span className="range" role="img" aria-label={fromTo({ low, high })}>
      <span style={{ left: share(low - 1), width: share(high - low + 1) }} />
    </span>
  );
}
