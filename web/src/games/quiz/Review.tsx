import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { MatchOf } from "../../api/types";

type View = MatchOf<"quiz">["view"];
type Answered = Extract<View, { answered: unknown }>["answered"][number];

/** A watcher's view has no answers. */
export const answersIn = (view: View) => ("answered" in view ? view.answered : []);

/** How one question went, as far as the player may know yet. */
export function Verdict({ given, right, answer, language }: Answered & { language: string }) {
  const quoted = (text: string | null) => (
    <bdi lang={language}>
      <b>{text}</b>
    </bdi>
  );
  const [yours, correct] = [quoted(given), quoted(answer)];
  if (right === null) return given && <Trans>You answered {yours}.</Trans>;
  return (
    <>
      <span aria-hidden="true">{right ? "✓" : "✗"} </span>
      {given === null && t`The time ran out.`}
      {given !== null &&
        (right ? <Trans>{yours} is right.</Trans> : <Trans>{yours} is wrong.</Trans>)}{" "}
      {answer !== null && answer !== given && <Trans>The answer is {correct}.</Trans>}
    </>
  );
}

export function Review({ match }: { match: MatchOf<"quiz"> }) {
  const { of, language } = match.view;
  const answered = answersIn(match.view);
  // The board shows all there is to say about a single question.
  if (of === 1 || !answered.length) return null;
  const right = answered.filter((each) => each.right).length;
  return (
    <section className="panel stack">
      <h2>{t({ message: "Review", comment: "A look back at a finished match" })}</h2>
      {answered[0]?.right !== null && <p>{t`Right answers: ${right} of ${{ questions: of }}.`}</p>}
      <ol className="quiz-review">
        {answered.map((each, index) => (
          <li key={index}>
            <p lang={language} dir="auto">
              {each.question}
            </p>
            <p>
              <Verdict {...each} language={language} />
            </p>
          </li>
        ))}
      </ol>
    </section>
  );
}
