import "./lobby.css";
import { t } from "@lingui/core/macro";
import { useNavigate } from "react-router";
import { Field, Form } from "../ui/forms";

/** The code alone, without spaces, punctuation or the rest of a pasted link. */
const codeIn = (text: string) => text.toUpperCase().split("/JOIN/").pop()?.replace(/\W/g, "");

/** Takes a match's code, of six characters, a room's, of seven, or a handover's, of fourteen. */
export function CodeBox() {
  const navigate = useNavigate();
  return (
    <Form className="row code-box" onSubmit={(field) => navigate(`/join/${codeIn(field("code"))}`)}>
      <Field
        label={t`Invitation code`}
        name="code"
        pattern="(.*/join/)?\W*[A-Za-z0-9]{6,7}(\s*[A-Za-z0-9]{7})?\W*"
        title={t`The code’s letters and digits`}
        autoComplete="off"
      />
      <button type="submit">{t`Join`}</button>
    </Form>
  );
}
