import { t } from "@lingui/core/macro";
import type { Found } from "./types";

const TAGS = {
  guest: t`Guest`,
  operator: t`Operator`,
  sample: t({ message: "Sample", comment: "A tag on an account that is only an example" }),
  banned: t`Banned`,
  deleting: t`Being deleted`,
};

export const Tags = ({ player }: { player: Found }) =>
  Object.entries(TAGS)
    .filter(([flag]) => player[flag as keyof typeof TAGS])
    .map(([flag, label]) => (
      <span key={flag} className="tag open">
        {label}
      </span>
    ));
