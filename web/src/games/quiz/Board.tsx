import { t } from "@lingui/core/macro";
import { useEffect, useRef, useState } from "react";
import type { MatchOf } from "../../api/types";
import { Countdown } from "../../ui/Countdown";
import { Form } from "../../ui/forms";
import type { BoardProps } from "../types";
import { useDraft } from "../useDraft";
import { Choices } from "./Choices";
import { answersIn, Verdict } from "./Review";

// A tap this soon after a new question was meant for the one before it.
const SETTLE_MS = 500;
const LONG_QUESTION = 90;

export function Board({ match, moves }: BoardProps<"quiz">) {
  const { view, result, roomId, deadline } = match;
  const { number, choices, language } = view;
  const answered = answersIn(view);
  const [last, current] = [answered.at(-1), answered[number - 1]];
  const sent = moves.pending.find((move) => move.type === "answer" && move.number === number);
  const playing = match.you !== null && !result;
  const sending = playing && sent;
  const open = useSettled(number) && playing && !sent;
  function answer(given: { choice: number } | { text: string }) {
    if (open) moves.play({ type: "answer", number, ...given });
  }
  const sentChoice = sent?.type === "answer" ? choices?.[sent.choice ?? -1] : undefined;
  return (
    <>
      {(!roomId || view.of > 1) && (
        <div className="status">
          <span>{t`Question ${number} of ${{ questions: view.of }}`}</span>
          {deadline && !roomId && <Countdown to={deadline} of={match.config.seconds} />}
        </div>
      )}
      <p
        className={view.question.length > LONG_QUESTION ? "asked long" : "asked"}
        lang={language}
        dir="auto"
        aria-live="polite"
      >
        {view.question}
      </p>
      {choices && (
        <Choices
          {...{ choices, language, open }}
          chosen={current?.given ?? sentChoice}
          right={current?.answer}
          choose={(choice) => answer({ choice })}
        />
      )}
      {!choices && playing && <Typing {...{ match, open }} send={(text) => answer({ text })} />}
      <div role="status" className="verdict">
        {sending && t`Sending…`}
        {!sending && last && !current && (
          <small>{t`Question ${{ number: answered.length }}`}</small>
        )}
        {!sending && last && <Verdict {...last} language={language} />}
      </div>
    </>
  );
}

/** False for a moment after the question changes. */
function useSettled(number: number) {
  const [settled, setSettled] = useState(number);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(number), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [number]);
  return settled === number;
}

interface TypingProps {
  match: MatchOf<"quiz">;
  open: boolean;
  send: (text: string) => void;
}

function Typing({ match, open, send }: TypingProps) {
  const { number, language } = match.view;
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => box.current?.focus(), []);
  const [draft, setDraft] = useDraft(match, { number, text: "" });
  const text = draft.number === number ? draft.text : "";
  return (
    // An empty box is not an error: it is what a second tap on Answer finds.
    <Form
      className="entry"
      onSubmit={() => {
        if (text.trim()) send(text);
        box.current?.focus();
      }}
    >
      <input
        ref={box}
        value={text}
        onChange={(event) => setDraft({ number, text: event.target.value })}
        aria-label={t`Your answer`}
        placeholder={t`Your answer`}
        maxLength={200}
        lang={language}
        dir="auto"
        autoComplete="off"
        autoCapitalize="none"
        autoCorrect="off"
        spellCheck={false}
      />
      <button type="submit" className="primary" aria-disabled={!open}>
        {t({ message: "Answer", context: "A button. A verb" })}
      </button>
    </Form>
  );
}
