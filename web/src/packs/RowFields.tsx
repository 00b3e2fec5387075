/** One entry of the editor: its answer and hint, and under them its other answers and choices. */
import { t } from "@lingui/core/macro";
import { type KeyboardEvent, useState } from "react";
import { MOST_ALSO, MOST_WRONG } from "../lists/entries";
import { ROLE_NAMES } from "../lists/roles";
import { inOurWords } from "../lists/wording";
import type { Field, Row } from "./draft";

const LISTS = [
  { field: "also", name: ROLE_NAMES.also, most: MOST_ALSO },
  { field: "wrong", name: ROLE_NAMES.wrong, most: MOST_WRONG },
] as const;

interface Props {
  /** The id of a field is this, a hyphen and the field's name. */
  id: string;
  row: Row;
  number: number;
  language: string;
  onChange: (row: Row) => void;
  onEnter: () => void;
  onRemove: (byKey: boolean) => void;
}

export function RowFields({ id, row, number, language, onChange, onEnter, onRemove }: Props) {
  const [expanded, setExpanded] = useState(false);
  const edit = (change: Partial<Row>) => onChange({ ...row, ...change, fault: undefined });
  const common = (field: Field) => ({
    "data-field": field,
    "aria-invalid": row.fault?.field === field,
    "aria-describedby": row.fault && `${id}-fault`,
    lang: language,
    autoComplete: "off",
    onKeyDown: ({ key, nativeEvent }: KeyboardEvent) =>
      key === "Enter" && !nativeEvent.isComposing && onEnter(),
  });
  const single = (field: "text" | "hint", label: string) => (
    <input
      {...common(field)}
      id={`${id}-${field}`}
      aria-label={label}
      placeholder={ROLE_NAMES[field]}
      value={row[field] ?? ""}
      onChange={({ target }) => edit({ [field]: target.value })}
    />
  );
  // Each value has a box of its own, since a value may contain any separator.
  function list({ field, name, most }: (typeof LISTS)[number]) {
    const values = row[field] ?? [];
    if (!values.length && !expanded) return null;
    const boxes = values.length < most && values.at(-1) !== "" ? [...values, ""] : values;
    return (
      <div key={field} className="values">
        <small>{name}</small>
        {boxes.map((value, n) => (
          <input
            key={n}
            {...common(field)}
            id={n ? undefined : `${id}-${field}`}
            aria-label={
              field === "also"
                ? t`Also right ${{ place: n + 1 }} of row ${number}`
                : t`Wrong choice ${{ place: n + 1 }} of row ${number}`
            }
            placeholder={t`Add…`}
            value={value}
            onChange={({ target }) => edit({ [field]: values.toSpliced(n, 1, target.value) })}
          />
        ))}
      </div>
    );
  }

  return (
    <li>
      <span className="muted figure">{number}</span>
      {single("text", t`Answer ${number}`)}
      {single("hint", t`Hint ${number}`)}
      <button
        type="button"
        className="expand"
        title={t`Other right answers, and wrong choices`}
        aria-label={t`More for row ${number}`}
        aria-expanded={expanded}
        onClick={() => setExpanded(!expanded)}
      >
        {expanded ? "−" : "+"}
      </button>
      <button
        type="button"
        aria-label={t`Remove row ${number}`}
        onClick={(event) => onRemove(!event.detail)}
      >
        ×
      </button>
      {LISTS.map(list)}
      {row.fault && (
        <p id={`${id}-fault`} className="problem">
          {inOurWords(row.fault.cause)}
        </p>
      )}
    </li>
  );
}
