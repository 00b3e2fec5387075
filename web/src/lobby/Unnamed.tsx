import { t } from "@lingui/core/macro";
import { useMutation } from "@tanstack/react-query";
import type { LiveMatch } from "parlour-client";
import { ensurePlayer, isUnnamed, useMe } from "../api/session";
import { YourName } from "../games/YourName";
import { Form } from "../ui/forms";
import { Problem } from "../ui/Page";
import { shownName } from "../ui/shownName";

/** One press on "Play" asks nothing, so a guest may come to a lobby with no name. */
export function Unnamed({ live }: { live: LiveMatch }) {
  const me = useMe().data;
  const { mutate, error, isPending } = useMutation({
    mutationFn: ensurePlayer,
    onSuccess: () => live.refresh().catch(() => {}),
  });
  if (!me || !isUnnamed(me)) return null;
  return (
    <Form className="unnamed" busy={isPending} onSubmit={(field) => mutate(field("name").trim())}>
      <YourName
        label={t`The others see you as ${{ name: shownName(me) }}. What should they call you?`}
        required
      />
      <button type="submit">{t`Use this name`}</button>
      <Problem error={error} />
    </Form>
  );
}
