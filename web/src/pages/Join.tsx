import { useParams } from "react-router";
import { useJoin } from "../api/match";
import { useMe } from "../api/session";
import { Field, Form } from "../ui/forms";
import { Heading, Problem } from "../ui/Page";

/** It takes a press to join, so that a chat app's link preview cannot take the seat. */
export function Join() {
  const { code = "" } = useParams();
  const me = useMe().data;
  const { mutate, error, isPending } = useJoin(code);
  return (
    <div className="narrow">
      <Heading title="You are invited">A friend has kept you a seat.</Heading>
      <Form className="panel stack" onSubmit={(field) => mutate(field("name").trim() || undefined)}>
        <p className="felt art code">{code.toUpperCase().slice(0, 8)}</p>
        {me === null && (
          <Field label="Your name (optional)" name="name" required={false} maxLength={32} />
        )}
        <button type="submit" className="primary" disabled={isPending}>
          Join the match
        </button>
        <Problem error={error} />
      </Form>
    </div>
  );
}
