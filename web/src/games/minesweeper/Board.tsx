import { plural, t } from "@lingui/core/macro";
import { useNow } from "parlour-client/react";
import { parlour } from "../../api/client";
import type { MatchOf, Move } from "../../api/types";
import { Choice } from "../../ui/forms";
import { useOnScreen } from "../../ui/useOnScreen";
import { formatClock, seconds } from "../../ui/words";
import type { BoardProps } from "../types";
import { useDraft } from "../useDraft";
import { useReview } from "../useReview";
import { type Action, Grid, StillGrid, type Tool } from "./Grid";

const TOOLS = {
  dig: t({ message: "Dig", comment: "A tool: open a cell. Keep it short" }),
  R: t({ message: "Flag", comment: "A tool: put a flag on a cell. Keep it short" }),
  Q: t({
    message: "Question",
    context: "A tool",
    comment: "Put a question mark on a cell. Keep it short",
  }),
};
const isCovered = (cell: string | undefined) => cell === "H" || cell === "R" || cell === "Q";

type Match = MatchOf<"minesweeper">;

const showsMines = ({ view }: Match) => view.board.some((row) => row.includes("M"));
/** A lost daily or round keeps its mines hidden while others play the same board. */
export const isWithheld = (match: Match) =>
  Boolean(match.result) && match.view.startedAt !== null && !showsMines(match);

/** The board as it will be once the moves on their way have landed, as far as we can know. */
function withPendingMoves(board: string[][], pending: Move[]) {
  const cells = board.map((row) => [...row]);
  for (const move of pending) {
    if (move.type !== "flag" && move.type !== "reveal") continue;
    const row = cells[move.y];
    if (!row || !isCovered(row[move.x])) continue;
    if (move.type === "flag") row[move.x] = row[move.x] === move.flag ? "H" : move.flag;
    if (move.type === "reveal" && row[move.x] !== "R") row[move.x] = "P";
  }
  return cells;
}

function moveFor(action: Action, cell: string | undefined, x: number, y: number): Move | null {
  // A cell that is still opening may turn out to be a number. If not, its chord does nothing.
  if (!isCovered(cell)) return /[1-8P]/.test(cell ?? "") ? { type: "chord", x, y } : null;
  if (action === "dig") return cell === "R" ? null : { type: "reveal", x, y };
  const next = cell === "H" ? "R" : "Q"; // A second question mark clears the first.
  return { type: "flag", x, y, flag: action === "mark" || action === "hold" ? next : action };
}

export function Board({ match, moves }: BoardProps<"minesweeper">) {
  const { view, result, config } = match;
  const [tool, setTool] = useDraft<Tool>(match, "dig");
  const watching = match.you === null;
  const withheld = isWithheld(match);
  const review = useReview(match.id, Boolean(view.exploded) && !watching && !withheld).data;
  const safe = review?.game === "minesweeper" ? review.review.safeCell : null;

  const cells = withPendingMoves(view.board, result ? [] : moves.pending);
  const rightFlags = new Set(view.flaggedMines?.map(({ x, y }) => y * config.cols + x));
  const flags = cells.flat().filter((cell) => cell === "R").length;
  const tools = useOnScreen<HTMLDivElement>();
  const minesShown = showsMines(match);
  const rows = cells.map((row, y) =>
    row
      .map((cell, x) => {
        if (view.exploded?.x === x && view.exploded.y === y) return "X";
        if (minesShown && cell === "R") return "W";
        if (safe?.x === x && safe.y === y) return "S";
        return cell === "M" && (result?.winners.length || rightFlags.has(y * config.cols + x))
          ? "R"
          : cell;
      })
      .join(""),
  );

  function act(action: Action, x: number, y: number) {
    const cell = cells[y]?.[x];
    const move = moveFor(action, cell, x, y);
    // A right click on a number must not open anything.
    const meant = isCovered(cell) || action === tool || action === "hold";
    if (move && !result && meant) moves.play(move);
  }

  return (
    <>
      <div className="status">
        <span role="status">
          {result
            ? plural({ mines: config.mines }, { one: "# mine", other: "# mines" })
            : plural(
                { mines: config.mines - flags },
                { one: "# mine left", other: "# mines left" },
              )}
        </span>
        {view.elapsedMs === null ? (
          !result && !match.roomId && <Stopwatch since={view.startedAt} />
        ) : (
          <span className="countdown">{seconds(view.elapsedMs)}</span>
        )}
      </div>
      {watching ? <StillGrid rows={rows} /> : <Grid rows={rows} tool={tool} act={act} />}
      {!result && !watching && (
        <>
          <div ref={tools} className="tools">
            <Choice label={t`Tool`} options={TOOLS} value={tool} onChange={setTool} />
          </div>
          <p className="hint">
            {t`Right-click or hold to flag. Press a number to open round its flags. Keys: arrows, Enter, F and Q.`}
          </p>
        </>
      )}
    </>
  );
}

function Stopwatch({ since }: { since: number | null }) {
  const now = useNow(parlour, 250);
  return (
    <span className="countdown" role="timer" aria-label={t`Time taken`}>
      {formatClock(Math.floor(Math.max(0, now - (since ?? now)) / 1000))}
    </span>
  );
}
