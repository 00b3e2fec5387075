import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useEffect, useRef, useState } from "react";
import { notCounted } from "../../api/ruledOut";
import type { MatchOf } from "../../api/types";
import { Form } from "../../ui/forms";
import { figure, score } from "../../ui/words";
import type { BoardProps } from "../types";
import { useDraft } from "../useDraft";
import { Range } from "./Range";

const HINTS = {
  higher: t({ message: "higher", comment: "The secret number is higher" }),
  lower: t({ message: "lower", comment: "The secret number is lower" }),
  correct: t({ message: "correct", comment: "A guess of a number" }),
};
const ARROWS = { higher: "↑", lower: "↓", correct: "✓" };

/** What is known of the number. The figures are drawn large, on a line of their own. */
function Known({ match: { view, result, you } }: { match: MatchOf<"number"> }) {
  const [low, high] = [figure(view.range.low), figure(view.range.high)];
  if (view.number !== null) {
    const number = figure(view.number);
    return (
      <Trans>
        The number was <span className="bounds">{number}</span>
      </Trans>
    );
  }
  if (result && you === null)
    return (
      <Trans>
        It was narrowed to{" "}
        <span className="bounds">
          {low} <small>to</small> {high}
        </span>
      </Trans>
    );
  if (result)
    return (
      <Trans>
        You narrowed it to{" "}
        <span className="bounds">
          {low} <small>to</small> {high}
        </span>
      </Trans>
    );
  const last = view.guesses.at(-1);
  const guess = last ? figure(last.number) : "";
  return (
    <>
      {last && (last.hint === "higher" ? t`Higher than ${guess}.` : t`Lower than ${guess}.`)}{" "}
      <Trans comment="The secret number. Keep the first words short">
        It is from{" "}
        <span className="bounds">
          {low} <small>to</small> {high}
        </span>
      </Trans>
    </>
  );
}

export function Board({ match, moves }: BoardProps<"number">) {
  const { view, config, result } = match;
  const { low, high } = view.range;
  const { max } = config;
  const watching = match.you === null;

  const box = useRef<HTMLInputElement>(null);
  useEffect(() => box.current?.focus(), []);
  const [draft, setDraft] = useDraft(match, "");
  const [ruledOut, setRuledOut] = useState<number | null>(null);
  const sent = moves.pending.flatMap((move) => (move.type === "number" ? [move.number] : []));
  function guess(number: number) {
    const open = low <= number && number <= high;
    if (open && !sent.includes(number)) moves.play({ type: "number", number });
    setRuledOut(open ? null : number);
  }
  return (
    <>
      <div className="status one-line">
        <span>{score(view.guesses.length, "guesses")}</span>
        {!result && (
          <span>
            {plural({ numbers: high - low + 1 }, { one: "# number left", other: "# numbers left" })}
          </span>
        )}
      </div>
      <p role="status" className="one-line">
        <Known match={match} />
      </p>
      <Range low={low} high={high} max={max} />
      {!result && !watching && (
        <Form
          className="entry"
          onSubmit={() => {
            guess(Number(draft));
            setDraft("");
            box.current?.focus();
          }}
        >
          <input
            ref={box}
            value={draft}
            onChange={(event) => setDraft(event.target.value)}
            type="number"
            inputMode="numeric"
            aria-label={t`Your guess`}
            placeholder={t`Your guess`}
            min={1}
            max={max}
            required
          />
          <button type="submit" className="primary">
            {t({ message: "Guess", comment: "A button. A verb" })}
          </button>
        </Form>
      )}
      {!result && ruledOut !== null && <p role="alert">{notCounted(ruledOut)}</p>}
      <ol className="history" aria-label={watching ? t`Guesses` : t`Your guesses`}>
        {view.guesses.map(({ number, hint }, turn) => (
          <li key={turn} className={hint}>
            <b>{figure(number)}</b> <span aria-hidden="true">{ARROWS[hint]}</span> {HINTS[hint]}
          </li>
        ))}
        {sent.map((number) => (
          <li key={`sent ${number}`}>
            <b>{figure(number)}</b> {t`Sending…`}
          </li>
        ))}
      </ol>
    </>
  );
}
