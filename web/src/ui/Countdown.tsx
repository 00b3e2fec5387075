import { t } from "@lingui/core/macro";
import { useNow } from "parlour-client/react";
import { parlour } from "../api/client";
import { formatClock } from "./words";

const HURRY_SECONDS = 10;

/** With `of`, the seconds that the clock began with, it also draws the share that is left. */
export function Countdown({ to, of }: { to: string; of?: number | null }) {
  const left = Math.max(0, Date.parse(to) - useNow(parlour, 200)) / 1000;
  return (
    <span className={left <= HURRY_SECONDS ? "countdown hurry" : "countdown"}>
      {of && (
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <circle cx="10" cy="10" r="9" />
          <circle cx="10" cy="10" r="3.5" pathLength={of} strokeDasharray={`${left} ${of}`} />
        </svg>
      )}
      <span role="timer" aria-label={t`Time left`}>
        {formatClock(Math.ceil(left))}
      </span>
    </span>
  );
}
