/** The entries of the pack that is being edited. */
import { plural, t } from "@lingui/core/macro";
import { useEffect, useEffectEvent, useId, useState } from "react";
import { MOST_ROWS } from "../lists/entries";
import { usePages } from "../ui/usePages";
import { figure } from "../ui/words";
import { appended, type Row } from "./draft";
import { RowFields } from "./RowFields";

interface Props {
  rows: Row[];
  language: string;
  /** A new one takes the player to the first fault. */
  refusal: unknown;
  onChange: (rows: Row[]) => void;
}

export function Rows({ rows, language, refusal, onChange }: Props) {
  const id = useId();
  const { from, shown, turnTo, menu } = usePages(rows);
  const [target, setTarget] = useState<{ input: string }>();
  const faulty = rows.filter(({ fault }) => fault);
  const toMend = faulty.length;

  function goTo(row: Row | undefined, among = rows) {
    if (!row) return;
    turnTo(among.indexOf(row));
    setTarget({ input: `${id}-${row.key}-${row.fault?.field ?? "text"}` });
  }
  useEffect(() => {
    const input = target && document.getElementById(target.input);
    input?.focus();
    input?.scrollIntoView({ block: "center" });
  }, [target]);
  const showFault = useEffectEvent(() => goTo(faulty[0]));
  useEffect(() => {
    if (refusal) showFault();
  }, [refusal]);

  function add() {
    if (rows.length >= MOST_ROWS) return;
    const more = appended(rows, [{ text: "", hint: null }]);
    onChange(more);
    goTo(more.at(-1), more);
  }
  function remove(index: number, byKey: boolean) {
    const left = rows.toSpliced(index, 1);
    onChange(left);
    // Pressed by a key, the button would take the focus away with it.
    if (byKey) goTo(left[index] ?? left.at(-1), left);
  }

  return (
    <section className="panel stack">
      <h2>{t`Entries`}</h2>
      {toMend > 0 && (
        <div className="row">
          <b>{plural(toMend, { one: "# row to mend", other: "# rows to mend" })}</b>
          <button type="button" className="small" onClick={() => goTo(faulty[0])}>
            {t`Go to the first`}
          </button>
          <button
            type="button"
            className="small"
            onClick={() => onChange(rows.filter(({ fault }) => !fault))}
          >
            {t({
              message: plural(toMend, { one: "Remove it", other: "Remove them" }),
              comment: "The rows that have faults",
            })}
          </button>
        </div>
      )}
      {!rows.length && <p className="muted">{t`None yet. Add a list above, or type them here.`}</p>}
      <ol className="phrases">
        {shown.map((row, n) => (
          <RowFields
            key={row.key}
            id={`${id}-${row.key}`}
            {...{ row, language }}
            number={from + n + 1}
            onChange={(edited) => onChange(rows.with(from + n, edited))}
            onEnter={() => (row === rows.at(-1) ? add() : goTo(rows[from + n + 1]))}
            onRemove={(byKey) => remove(from + n, byKey)}
          />
        ))}
      </ol>
      <div className="row spread">
        <button type="button" disabled={rows.length >= MOST_ROWS} onClick={add}>
          {rows.length < MOST_ROWS
            ? t`Add a row`
            : t`Full, at ${{ count: figure(MOST_ROWS) }} rows`}
        </button>
        {menu(t`Rows shown`)}
      </div>
    </section>
  );
}
