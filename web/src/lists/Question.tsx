/** What the server will not guess about a list, with a button for each likely answer. */
import { t } from "@lingui/core/macro";
import type { Preview } from "../api/types";
import { languageName } from "../ui/words";
import { ENCODINGS, SEPARATORS } from "./names";
import type { Column } from "./roles";
import { inOurWords } from "./wording";

interface Props {
  question: NonNullable<Preview["question"]>;
  columns: Column[];
  onAnswer: (option: string, value: string) => void;
}

export function Question({ question: { option, cause, choices }, columns, onAnswer }: Props) {
  return (
    <div className="stack question">
      <p role="alert">{inOurWords(cause)}</p>
      <div className="row">
        {choices.map((value) => (
          <button key={value} type="button" onClick={() => onAnswer(option, value)}>
            {label(option, value, columns)}
          </button>
        ))}
      </div>
    </div>
  );
}

function label(option: string, value: string, columns: Column[]) {
  if (option === "language") return languageName(value);
  if (option === "separator") return SEPARATORS[value] ?? t`Split at ${{ mark: value }}`;
  if (option === "encoding") return ENCODINGS[value] ?? value;
  if (option === "header") return value === "yes" ? t`Yes, skip it` : t`No, it is an entry`;
  if (option === "sheet") return value;
  const column = columns.find(({ number }) => String(number) === value);
  if (column) return t`Column ${{ number: value }}: ${{ name: column.name ?? column.example }}`;
  return value === "none" ? t`None of them` : value;
}
