import { t } from "@lingui/core/macro";
import { isUnnamed, useMe } from "../api/session";
import { Field } from "../ui/forms";

/** The field `name`, for a player who is about to meet others and has no name yet. */
export function YourName({ label = t`Your name (optional)`, required = false }) {
  const me = useMe().data;
  if (me === undefined || (me && !isUnnamed(me))) return null;
  return (
    <Field
      label={label}
      name="name"
      required={required}
      maxLength={32}
      pattern="(?!\s*[Yy][Oo][Uu]\s*$).*"
      title={t({
        message: "Any name but “You”",
        comment: "Keep the English word You: it is the name that is refused",
      })}
    />
  );
}
