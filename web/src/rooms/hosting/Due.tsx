/** Asking when homework is due. */
import { t } from "@lingui/core/macro";
import { useMutation } from "@tanstack/react-query";
import type { ComponentProps } from "react";
import { Field, Form } from "../../ui/forms";
import { Problem } from "../../ui/Page";
import { useModal } from "../../ui/useModal";

const MINUTE = 60_000;
export const DAY = 1440 * MINUTE;
const MOST_DAYS = 30;

/** A time as the browser's own field wants it: local, and with no zone. */
const local = (time: number) =>
  new Date(time - new Date(time).getTimezoneOffset() * MINUTE).toISOString().slice(0, 16);

export const DueField = (input: Partial<ComponentProps<typeof Field>>) => (
  <Field
    label={t({ message: "Due", comment: "A field: when homework must be done" })}
    name="due"
    type="datetime-local"
    min={local(Date.now() + MINUTE)}
    max={local(Date.now() + MOST_DAYS * DAY)}
    {...input}
  />
);

interface Props {
  title: string;
  yes: string;
  suggested: number;
  save: (closesAt: string) => Promise<unknown>;
  onClose: () => void;
}

export function DueDialog({ title, yes, suggested, save, onClose }: Props) {
  const { dialog, labelId, close } = useModal();
  const saving = useMutation({ mutationFn: save, onSuccess: close });
  return (
    <dialog {...dialog} className="panel confirm" onClose={onClose}>
      <Form
        className="stack"
        busy={saving.isPending}
        onSubmit={(field) => saving.mutate(new Date(field("due")).toISOString())}
      >
        <h2 id={labelId}>{title}</h2>
        <DueField defaultValue={local(suggested)} />
        <Problem error={saving.error} />
        <div className="row">
          <button type="button" onClick={close}>
            {t`Cancel`}
          </button>
          <button type="submit" className="primary">
            {yes}
          </button>
        </div>
      </Form>
    </dialog>
  );
}
