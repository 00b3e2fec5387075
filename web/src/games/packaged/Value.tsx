/** Any JSON value, made readable: objects as labelled lines, lists as lists, and grids as grids. */
import "./values.css";
import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { inWords } from "../../ui/words";
import { shown } from "./SchemaField";

type Entries = Record<string, unknown>;

// Words of one length look like a grid of letters, so text is a grid only under such a name.
const GRID_NAME = /board|grid|rows|cells|squares|map|field/i;

const isPlain = (value: unknown) => value === null || typeof value !== "object";
const isObject = (value: unknown): value is Entries => !isPlain(value) && !Array.isArray(value);

export function Value({ value, name = "" }: { value: unknown; name?: string }): ReactNode {
  if (value === null || value === undefined || value === "") return "–";
  if (isPlain(value)) return shown(value);
  if (!Object.keys(value).length) return <span className="muted">{t`None`}</span>;
  if (!Array.isArray(value)) {
    return (
      <dl>
        {Object.entries(value).map(([key, inner]) => (
          <div key={key}>
            <dt>{inWords(key)}</dt>
            <dd>
              <Value value={inner} name={key} />
            </dd>
          </div>
        ))}
      </dl>
    );
  }
  const rows = gridOf(value, GRID_NAME.test(name));
  if (rows) return <Grid rows={rows} name={name} />;
  if (value.every(isObject)) return <Table items={value} name={name} />;
  return (
    <ol>
      {value.map((item, at) => (
        <li key={at}>
          <Value value={item} />
        </li>
      ))}
    </ol>
  );
}

/** The rows, if this list is rows of one length, or is named as a board and is square. */
function gridOf(list: unknown[], named: boolean) {
  const rows = list.map((row) => (named && typeof row === "string" ? [...row] : row));
  const width = Array.isArray(rows[0]) ? rows[0].length : 0;
  const fits = (row: unknown): row is unknown[] =>
    Array.isArray(row) && row.length === width && row.every(isPlain);
  if (rows.length > 1 && width > 1 && rows.every(fits)) return rows;
  const side = Math.sqrt(list.length);
  if (!named || side < 2 || !Number.isInteger(side) || !list.every(isPlain)) return undefined;
  return Array.from({ length: side }, (_, row) => list.slice(row * side, (row + 1) * side));
}

const Scrolling = ({ name, children }: { name: string; children: ReactNode }) => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
  <section className="scrolling" tabIndex={0} aria-label={inWords(name) || t`List`}>
    {children}
  </section>
);

const Grid = ({ rows, name }: { rows: unknown[][]; name: string }) => (
  <Scrolling name={name}>
    <table className="squares">
      <tbody>
        {rows.map((row, y) => (
          <tr key={y}>
            {row.map((cell, x) => (
              <td key={x}>{cell !== null && shown(cell)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  </Scrolling>
);

function Table({ items, name }: { items: Entries[]; name: string }) {
  const columns = [...new Set(items.flatMap(Object.keys))];
  return (
    <Scrolling name={name}>
      <table className="list">
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column}>{inWords(column)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {items.map((item, at) => (
            <tr key={at}>
              {columns.map((column) => (
                <td key={column}>
                  <Value value={item[column]} name={column} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scrolling>
  );
}
