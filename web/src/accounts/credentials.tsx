/** The fields `current`, `new` and `email`, alike on every form. */
import { t } from "@lingui/core/macro";
import type { ComponentProps } from "react";
import { Field } from "../ui/forms";

type Props = ComponentProps<typeof Field>;

export const CurrentPassword = (props: Props) => (
  <Field name="current" type="password" autoComplete="current-password" {...props} />
);

export const NewPassword = (props: Props) => (
  <Field
    name="new"
    type="password"
    autoComplete="new-password"
    minLength={8}
    hint={t`At least 8 characters.`}
    {...props}
  />
);

/** Not `type="email"`, under which a browser refuses or rewrites an address with accents. */
export const Email = (props: Props) => (
  <Field
    name="email"
    inputMode="email"
    autoComplete="email"
    autoCapitalize="none"
    spellCheck={false}
    {...props}
  />
);
