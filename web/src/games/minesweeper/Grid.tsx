/** The cells, and the mouse, touch and keys that work them. It knows nothing of the rules. */
import { t } from "@lingui/core/macro";
import {
  type CSSProperties,
  type MouseEvent,
  memo,
  type SyntheticEvent,
  useEffect,
  useRef,
  useState,
} from "react";
import { face } from "./face";
import { Scroller } from "./Scroller";

export type Tool = "dig" | "R" | "Q";
/**
 * What a cell is asked to do. `mark` steps through flag, question mark and neither.
 * `hold` does the same to a covered cell, and opens round a number.
 */
export type Action = Tool | "mark" | "hold";

const FITS_THE_TABLE = 16;
const LONG_PRESS_MS = 350;
/** A press that moves further than this has been called off. */
const LONGEST_SLIDE_PX = 24;
const KEYS: Record<string, Action> = { f: "R", q: "Q", "?": "Q" };
const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};
// The API's own cells, and four of ours: P, X, W and S.
const NAMES: Record<string, string> = {
  H: t({ message: "covered", context: "A cell of a minefield" }),
  R: t({ message: "flag", context: "A cell of a minefield" }),
  Q: t({ message: "question mark", context: "A cell of a minefield" }),
  M: t({ message: "mine", context: "A cell of a minefield" }),
  P: t({ message: "opening", context: "A cell of a minefield" }),
  X: t({ message: "exploded mine", context: "A cell of a minefield" }),
  W: t({ message: "wrong flag", context: "A cell of a minefield" }),
  S: t({ message: "was safe", context: "A cell of a minefield" }),
  0: t({ message: "empty", context: "A cell of a minefield" }),
};

interface Props {
  rows: string[];
  tool: Tool;
  act: (action: Action, x: number, y: number) => void;
}

export function Grid({ rows, tool, act }: Props) {
  const cols = rows[0]?.length ?? 0;
  const [cursor, setCursor] = useState({ x: 0, y: 0 });
  const press = useRef({ timer: 0, touch: false, long: false }).current;
  const down = useRef<{ x: number; y: number; left: number; top: number }>(null);
  const field = useRef<HTMLTableElement>(null);

  const exploded = rows.some((row) => row.includes("X"));
  useEffect(() => {
    // A frame later, since the ending scrolls to itself.
    const show = () =>
      field.current
        ?.querySelector('[data-cell="X"]')
        ?.scrollIntoView({ block: "nearest", inline: "nearest" });
    const frame = exploded ? requestAnimationFrame(show) : 0;
    return () => cancelAnimationFrame(frame);
  }, [exploded]);

  /** One handler on the table serves up to 10,000 cells. */
  const onCell =
    <E extends SyntheticEvent>(handle: (x: number, y: number, event: E) => void) =>
    (event: E) => {
      const cell = (event.target as Element).closest("td");
      if (cell) handle(cell.cellIndex, (cell.parentNode as HTMLTableRowElement).rowIndex, event);
    };
  const release = () => clearTimeout(press.timer);
  const within = (n: number, size: number) => Math.max(0, Math.min(n, size - 1));

  const applyTool = (x: number, y: number, event: MouseEvent) => {
    // On a Mac, Control-click is a right click, and Safari reports it as both.
    if (!press.long && !event.ctrlKey) act(tool, x, y);
    press.long = false;
  };
  /** A click that slid over an edge belongs to no cell, so it goes to the one where it began. */
  function click(event: MouseEvent) {
    const from = down.current;
    down.current = null;
    if ((event.target as Element).closest("td")) return onCell(applyTool)(event);
    const slid =
      from && Math.hypot(event.clientX - from.left, event.clientY - from.top) <= LONGEST_SLIDE_PX;
    if (slid) applyTool(from.x, from.y, event);
  }

  return (
    <Scroller cols={cols} rows={rows.length}>
      <table
        ref={field}
        style={{ "--cols": cols } as CSSProperties}
        data-wide={cols > FITS_THE_TABLE}
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's own grid pattern
        role="grid"
        aria-label={t`Minefield`}
        onFocus={onCell((x, y) => setCursor({ x, y }))}
        data-repeat
        onClick={click}
        onContextMenu={onCell((x, y, event) => {
          event.preventDefault();
          // Android sends this for a long press and iOS does not, so touch has its own timer.
          if (!press.touch) act("mark", x, y);
        })}
        onPointerDown={onCell((x, y, event) => {
          release();
          down.current = { x, y, left: event.clientX, top: event.clientY };
          Object.assign(press, { touch: event.pointerType === "touch", long: false });
          if (!press.touch) return;
          press.timer = window.setTimeout(() => {
            press.long = true;
            act("hold", x, y);
          }, LONG_PRESS_MS);
        })}
        onPointerUp={release}
        onPointerCancel={release}
        onKeyDown={onCell((x, y, event) => {
          press.long = false;
          if (event.ctrlKey || event.metaKey || event.altKey) return;
          const [step, action] = [STEPS[event.key], KEYS[event.key.toLowerCase()]];
          if (action && !event.repeat) act(action, x, y);
          if (step) {
            const row = event.currentTarget.rows[within(y + step[1], rows.length)];
            row?.cells[within(x + step[0], cols)]?.querySelector("button")?.focus();
          }
          if (action || step) event.preventDefault();
        })}
      >
        <tbody>
          {rows.map((cells, y) => (
            <Row key={y} cells={cells} y={y} cursor={cursor.y === y ? cursor.x : -1} />
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

/** The same cells for a watcher, who cannot work them. */
export function StillGrid({ rows }: { rows: string[] }) {
  const cols = rows[0]?.length ?? 0;
  return (
    <Scroller cols={cols} rows={rows.length} focusable>
      <table
        style={{ "--cols": cols, "--rows": rows.length } as CSSProperties}
        data-wide={cols > FITS_THE_TABLE}
        aria-label={t`Minefield`}
      >
        <tbody>
          {rows.map((cells, y) => (
            <tr key={y}>
              {[...cells].map((cell, x) => (
                <td key={x}>
                  <span
                    className="cell"
                    data-cell={cell}
                    role="img"
                    aria-label={NAMES[cell] ?? cell}
                  >
                    {face(cell)}
                  </span>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

const Row = memo(({ cells, y, cursor }: { cells: string; y: number; cursor: number }) => (
  <tr>
    {[...cells].map((cell, x) => (
      <td key={x}>
        <button
          type="button"
          className="cell"
          data-cell={cell}
          tabIndex={x === cursor ? 0 : -1}
          aria-label={t`${{ cell: NAMES[cell] ?? cell }}, row ${{ row: y + 1 }}, column ${{ column: x + 1 }}`}
        >
          {face(cell)}
        </button>
      </td>
    ))}
  </tr>
));
