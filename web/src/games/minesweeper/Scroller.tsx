/** A window onto a board that may not fit the screen. It shows on which sides there is more. */
import { t } from "@lingui/core/macro";
import { type ReactNode, useCallback, useLayoutEffect, useRef, useState } from "react";

/** The first and the last cell that are in sight, counted from 1. */
type Span = [number, number];

function inSight(scrolled: number, shown: number, whole: number, cells: number): Span {
  const cell = whole / cells;
  // A cell counts when most of it shows.
  return [Math.ceil(scrolled / cell - 0.25) + 1, Math.floor((scrolled + shown) / cell + 0.25)];
}

interface Props {
  cols: number;
  rows: number;
  /** For a board with no buttons, so that the keyboard can still scroll it. */
  focusable?: boolean;
  children: ReactNode;
}

export function Scroller({ cols, rows, focusable, children }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const [[left, right], setAcross] = useState<Span>([1, cols]);
  const [[top, bottom], setDown] = useState<Span>([1, rows]);
  const measure = useCallback(() => {
    const field = box.current;
    if (!field?.clientWidth) return;
    setAcross(inSight(field.scrollLeft, field.clientWidth, field.scrollWidth, cols));
    setDown(inSight(field.scrollTop, field.clientHeight, field.scrollHeight, rows));
  }, [cols, rows]);
  useLayoutEffect(() => {
    measure();
    const observer = new ResizeObserver(measure);
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, [measure]);

  const more = { left: left > 1, right: right < cols, up: top > 1, down: bottom < rows };
  const parts = [
    (more.left || more.right) && t`Columns ${left}–${right} of ${cols}`,
    (more.up || more.down) && t`Rows ${top}–${bottom} of ${rows}`,
  ].filter(Boolean);
  return (
    <div className="scroller">
      <div className="window">
        <div
          className="minefield"
          ref={box}
          onScroll={measure}
          tabIndex={focusable ? 0 : undefined}
        >
          {children}
        </div>
        {Object.entries(more).map(
          ([side, shown]) => shown && <i key={side} className="more-cells" data-side={side} />,
        )}
      </div>
      {parts.length > 0 && <p>{parts.join(" · ")}</p>}
    </div>
  );
}
