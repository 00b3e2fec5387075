import { Trans } from "@lingui/react/macro";
import { type ComponentProps, useState } from "react";
import { useMe } from "../api/session";
import { Confirm } from "../ui/Confirm";
import { Form } from "../ui/forms";
import { shownName } from "../ui/shownName";

type Props = ComponentProps<typeof Form> & { yes: string };

/** A form that signs in to an account. It asks a guest first, whose matches would be lost. */
export function SignInForm({ yes, onSubmit, ...form }: Props) {
  const me = useMe().data;
  const name = me && shownName(me);
  const [asked, setAsked] = useState<Parameters<typeof onSubmit>>();
  return (
    <>
      <Form {...form} onSubmit={(...given) => (me?.guest ? setAsked(given) : onSubmit(...given))} />
      {asked && (
        <Confirm yes={yes} onYes={() => onSubmit(...asked)} onClose={() => setAsked(undefined)}>
          <Trans>
            Signing in leaves this guest’s matches behind for good. The places that “
            <bdi>{name}</bdi>” has in other people’s rooms move to the account, unless it has its
            own there. If you are someone else, cancel and use a private window.
          </Trans>
        </Confirm>
      )}
    </>
  );
}
