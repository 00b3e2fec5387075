/** Rows a page at a time, so that a thousand are as quick to show as ten. */
import { t } from "@lingui/core/macro";
import { useState } from "react";

const PAGE = 25;

export function usePages<T>(rows: T[]) {
  const [wanted, setPage] = useState(0);
  const pages = Math.max(1, Math.ceil(rows.length / PAGE));
  const page = Math.min(wanted, pages - 1);
  const from = page * PAGE;
  return {
    from,
    shown: rows.slice(from, from + PAGE),
    /** Shows the page that has the row with this index. */
    turnTo: (index: number) => setPage(Math.floor(index / PAGE)),
    menu: (label: string) =>
      pages > 1 && (
        <select
          aria-label={label}
          value={page}
          onChange={(event) => setPage(Number(event.target.value))}
        >
          {Array.from({ length: pages }, (_, n) => (
            <option key={n} value={n}>
              {t`Rows ${{ first: n * PAGE + 1 }} to ${{ last: Math.min((n + 1) * PAGE, rows.length) }}`}
            </option>
          ))}
        </select>
      ),
  };
}
