/** The file as a table: what each column is for, and what became of each row. */
import { plural, t } from "@lingui/core/macro";
import { useState } from "react";
import type { Preview } from "../api/types";
import { Choice } from "../ui/forms";
import { usePages } from "../ui/usePages";
import { figure } from "../ui/words";
import { entries } from "./entries";
import { type Column, ROLE_NAMES, type Role, roleOf, rolesFor, swapped, withRole } from "./roles";
import type { Choices } from "./source";
import { inOurWords } from "./wording";

type FileRow = Preview["rows"][number];

const OUTCOMES = {
  entry: { tag: t`Entry`, counted: entries },
  repeat: {
    tag: t({ message: "Repeat", comment: "A noun: a row that repeats an earlier one" }),
    counted: (count: number) => plural(count, { one: "# repeat", other: "# repeats" }),
  },
  skip: {
    tag: t({ message: "Skipped", comment: "Said of a row of a list" }),
    counted: (count: number) => plural(count, { one: "# skip", other: "# skips" }),
  },
  fault: {
    tag: t({ message: "Fault", comment: "A row of a list that has a mistake" }),
    counted: (count: number) => plural(count, { one: "# fault", other: "# faults" }),
  },
};

interface Props {
  found: Preview;
  choose: (change: Choices) => void;
}

export function FileTable({ found, choose }: Props) {
  const { rows, rowCount, question, language } = found;
  const columns = found.columns.found;
  const [wanted, setFilter] = useState("all");
  const filters = question ? {} : countsByOutcome(rows);
  const filter = wanted in filters ? wanted : "all";
  const pages = usePages(rows.filter(({ outcome }) => filter === "all" || filter === outcome));
  const swap = swapped(columns);
  const namedByFormat = !found.header && columns.some(({ name }) => name);

  return (
    <>
      <div className="row">
        {swap && (
          <button type="button" onClick={() => choose(swap)}>
            {t`Swap answers and hints`}
          </button>
        )}
        {!namedByFormat && (
          <label className="check">
            <input
              type="checkbox"
              checked={found.header}
              onChange={({ target }) => choose({ header: target.checked ? "yes" : "no" })}
            />
            {t`The first row names the columns`}
          </label>
        )}
      </div>
      <div className="row spread">
        {Object.keys(filters).length > 1 && (
          <Choice
            label={t`Show`}
            options={{ all: t`All rows`, ...filters }}
            value={filter}
            onChange={(outcome) => {
              setFilter(outcome);
              pages.turnTo(0);
            }}
          />
        )}
        {pages.menu(t`Rows of the list shown`)}
      </div>
      {columns.length > 2 && (
        <small className="muted sideways">
          {t`Slide the table sideways to see all ${{ count: columns.length }} columns.`}
        </small>
      )}
      <section
        className="file-table"
        aria-label={t`The list as a table`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
        tabIndex={0}
      >
        <table>
          <thead>
            <tr>
              <th scope="col">{t`Row`}</th>
              {columns.map((column) => (
                <th key={column.number} scope="col">
                  <RoleSelect
                    column={column}
                    offered={rolesFor(columns, column)}
                    onChange={(role) => choose(withRole(columns, column, role))}
                  />
                </th>
              ))}
            </tr>
          </thead>
          {pages.shown.map((row, n) => (
            <TableRow key={n} {...{ row, columns, language }} settled={!question} />
          ))}
        </table>
      </section>
      {rowCount > rows.length && (
        <p className="muted">{t`The table shows only the first ${{ count: figure(rows.length) }} rows.`}</p>
      )}
    </>
  );
}

/** Such as `{ entry: "3 entries", skip: "1 skip" }`. */
function countsByOutcome(rows: FileRow[]) {
  const counts: Record<string, string> = {};
  for (const [outcome, { counted }] of Object.entries(OUTCOMES)) {
    const { length } = rows.filter((row) => row.outcome === outcome);
    if (length) counts[outcome] = counted(length);
  }
  return counts;
}

interface RoleProps {
  column: Column;
  offered: Role[];
  onChange: (role: Role) => void;
}

function RoleSelect({ column, offered, onChange }: RoleProps) {
  const role = roleOf(column);
  const label = t`Column ${{ number: column.number }}`;
  return (
    <>
      {column.name ? <small translate="no">{column.name}</small> : <small>{label}</small>}
      <select
        aria-label={label}
        data-role={role}
        disabled={offered.length === 1}
        value={role}
        onChange={(event) => onChange(event.target.value as Role)}
      >
        {offered.map((each) => (
          <option key={each} value={each}>
            {ROLE_NAMES[each]}
          </option>
        ))}
      </select>
    </>
  );
}

interface RowProps {
  row: FileRow;
  columns: Column[];
  language: string;
  /** While a question is open, nothing is claimed about a row. */
  settled: boolean;
}

function TableRow({ row, columns, language, settled }: RowProps) {
  const notes = settled ? notesOn(row, columns) : [];
  const filled = row.cells.filter(Boolean);
  const isTitle = settled && row.outcome === "skip" && filled.length === 1;
  // The last column also shows the cells of a row that is too wide.
  const cell = (column: Column) =>
    row.cells
      .slice(column.number - 1, column === columns.at(-1) ? undefined : column.number)
      .filter(Boolean)
      .join(" · ");
  return (
    <tbody data-outcome={settled ? row.outcome : undefined}>
      <tr>
        <th scope="rowgroup" rowSpan={notes.length ? 2 : 1}>
          <span className="figure">{row.lines.join("-")}</span>{" "}
          {settled && <b>{OUTCOMES[row.outcome].tag}</b>}
        </th>
        {isTitle ? (
          <td colSpan={columns.length} translate="no">
            {filled[0]}
          </td>
        ) : (
          columns.map((column) => (
            <td
              key={column.number}
              data-role={roleOf(column)}
              lang={column.role ? language : undefined}
              translate="no"
            >
              {cell(column)}
            </td>
          ))
        )}
      </tr>
      {notes.length > 0 && (
        <tr className="notes">
          <td colSpan={columns.length}>
            {notes.map((note) => (
              <p key={note}>{note}</p>
            ))}
          </td>
        </tr>
      )}
    </tbody>
  );
}

/** What the cells do not show: why a row is left out, or what was made of it. */
function notesOn({ outcome, cause, entry, cells }: FileRow, columns: Column[]) {
  if (outcome !== "entry" || !entry) return [inOurWords(cause)];
  const note = (role: Role, values: string[]) => {
    const written = columns.filter((each) => each.role === role).map((c) => cells[c.number - 1]);
    const isPlain = values.every((value) => written.some((cell) => cell?.trim() === value));
    return isPlain ? [] : [t`${{ field: ROLE_NAMES[role] }}: ${{ text: values.join(" · ") }}`];
  };
  return [
    ...note("text", [entry.text]),
    ...note("hint", entry.hint ? [entry.hint] : []),
    ...note("also", entry.also),
    ...note("wrong", entry.wrong),
  ];
}
