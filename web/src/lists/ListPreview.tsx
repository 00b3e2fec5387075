/** How the server reads a list, with the controls that make it read the list in another way. */
import { plural, t } from "@lingui/core/macro";
import { useRef } from "react";
import type { Language, Preview } from "../api/types";
import { Problem } from "../ui/Page";
import { useOnScreen } from "../ui/useOnScreen";
import { type NewRow, usedByGames } from "./entries";
import { FileTable } from "./FileTable";
import { Question } from "./Question";
import { ReadingOptions } from "./ReadingOptions";
import { type Choices, type Incoming, type Source, usePreview, withChoice } from "./source";
import { inOurWords, listProblem } from "./wording";

export interface Adding {
  /** How many more rows the pack can take. */
  room: number;
  onAdd: (rows: NewRow[], found: Preview) => void;
}

interface Props {
  /** Without this, the preview has no button that adds the list. */
  adding?: Adding;
  source: Source;
  language: Language | undefined;
  onChange: (change: Partial<Incoming>) => void;
  onCancel: () => void;
}

export function ListPreview({ source, language, onChange, onCancel, adding }: Props) {
  const { data: found, error, isFetching } = usePreview(source, language);
  const top = useOnScreen<HTMLDivElement>(Boolean(found ?? error));
  const title = useRef<HTMLHeadingElement>(null);
  const chosen = Object.keys(source.choices).length > 0;
  const asked = found?.question?.option ?? error?.errors[0]?.path;
  const notes = found && !found.question ? found.noteCauses.map(inOurWords) : [];
  const setChoices = (choices: Choices) => onChange({ source: { ...source, choices } });
  const choose = (change: Choices) => setChoices(withChoice(source.choices, change));
  const onLanguage = (language: Language) => onChange({ language });
  // For a button that goes away when it is pressed, and would take the focus with it.
  const keepFocus = () => title.current?.focus();

  return (
    <section className="stack preview" aria-label={t`Preview`} aria-busy={isFetching}>
      <div ref={top} className="stack">
        <div role="status">
          <h2 ref={title} tabIndex={-1} translate={source.fileName ? "no" : undefined}>
            {source.fileName ?? t`Your list`}
          </h2>
          <p className="muted">{isFetching ? t`Reading…` : found && summary(found)}</p>
        </div>
        <Problem error={listProblem(error)} />
        {found?.question && (
          <Question
            question={found.question}
            columns={found.columns.found}
            onAnswer={(option, value) => {
              if (option === "language") onLanguage(value as Language);
              else choose({ [option]: value });
              keepFocus();
            }}
          />
        )}
        {(found || chosen || asked === "encoding") && (
          <ReadingOptions {...{ source, found, asked, language, choose, onLanguage }} />
        )}
      </div>
      {notes.map((note) => (
        <p key={note} className="muted">
          {note}
        </p>
      ))}
      {found && found.rows.length > 0 && <FileTable found={found} choose={choose} />}
      <div className="row">
        {adding && found && !found.question && (
          <AddButtons found={found} stale={isFetching} {...adding} />
        )}
        {chosen && (
          <button
            type="button"
            onClick={() => {
              setChoices({});
              keepFocus();
            }}
          >
            {t`Undo my choices`}
          </button>
        )}
        <button type="button" onClick={onCancel}>
          {t`Cancel`}
        </button>
      </div>
    </section>
  );
}

function summary({ question, phrases, rowCount, playable }: Preview) {
  if (question) return t`There is a question to answer first.`;
  const size = phrases.length;
  const read = t`${plural(size, { one: "# entry", other: "# entries" })} from ${plural(rowCount, { one: "# row", other: "# rows" })}.`;
  return `${read} ${usedByGames(playable)}`;
}

const addLabel = (size: number, faults: number) =>
  faults
    ? t`Add ${plural(size, { one: "# entry", other: "# entries" })}, and leave out ${plural(faults, { one: "# fault", other: "# faults" })}`
    : plural(size, { one: "Add # entry", other: "Add # entries" });

type ButtonsProps = Adding & { found: Preview; stale: boolean };

function AddButtons({ found, stale, room, onAdd }: ButtonsProps) {
  const { phrases, faults, rows, rowCount } = found;
  if (phrases.length > room) {
    const message = plural(room, {
      one: "This pack has room for only # more row.",
      other: "This pack has room for only # more rows.",
    });
    return <Problem error={{ message }} />;
  }
  const withFaulty = rows.flatMap(({ outcome, entry, cause }): NewRow[] => {
    if (entry && outcome === "fault") return [{ ...entry, fault: { cause } }];
    return entry && outcome === "entry" ? [entry] : [];
  });
  const toMend = rows.length === rowCount ? withFaulty.length - phrases.length : 0;
  const add = (added: NewRow[]) => ({ disabled: stale, onClick: () => onAdd(added, found) });
  return (
    <>
      {phrases.length > 0 && (
        <button type="button" className="primary" {...add(phrases)}>
          {addLabel(phrases.length, faults.length)}
        </button>
      )}
      {toMend > 0 && withFaulty.length <= room && (
        <button type="button" {...add(withFaulty)}>
          {t`Add all, and mend ${toMend} here`}
        </button>
      )}
    </>
  );
}
