import { t } from "@lingui/core/macro";
export const StrangerTerms = ({ rated = true }: { rated?: boolean }) => (
  <p className="muted">
    {t`You meet whoever asks next, on the usual rules.`}{" "}
    {rated && t`Between two accounts, the match is rated.`}
  </p>
);
