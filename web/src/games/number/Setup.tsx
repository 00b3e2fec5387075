import { t } from "@lingui/core/macro";
import { Field, Form } from "../../ui/forms";
import type { SetupProps } from "../types";
import { useOptions } from "../useOptions";

export function Setup({ start }: SetupProps) {
  const { options, figure } = useOptions("number", { max: "100" });
  const submit = () => start({ game: "number", config: { max: Number(options.max) } });
  return (
    <Form className="stack" onSubmit={submit}>
      <Field
        label={t`Highest number`}
        hint={t`Only 100 is played for the leaderboard.`}
        min={2}
        max={1_000_000}
        {...figure("max")}
      />
      <button type="submit" className="primary">
        {t`Start`}
      </button>
    </Form>
  );
}
