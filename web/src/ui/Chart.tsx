import { figure } from "./words";

const [WIDTH, HEIGHT, EDGE, TOP] = [360, 130, 22, 22];
const MOST_LABELS = 11;

interface Props {
  caption: string;
  values: number[];
  /** For values that fall by factors, where a straight scale would hide all but the first. */
  log?: boolean;
}

/** A line through a series. Each page that draws one also lists its values in a table. */
export function Chart({ caption, values, log }: Props) {
  if (values.length < 2) return null;
  const scaled = log ? values.map(Math.log) : values;
  const [top, floor] = [Math.max(...scaled) || 1, HEIGHT - 8];
  const points = scaled.map((value, i) => ({
    x: EDGE + (i * (WIDTH - 2 * EDGE)) / (values.length - 1),
    y: floor - (value / top) * (floor - TOP),
    label: figure(values[i] ?? 0, (values[i] ?? 0) > 9999 ? { notation: "compact" } : {}),
  }));
  const line = points.map(({ x, y }) => `${x},${y}`).join(" ");
  const every = Math.ceil(values.length / MOST_LABELS);
  return (
    <figure className="chart">
      <figcaption>{caption}</figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={values.join(", ")}>
        <polygon points={`${EDGE},${floor} ${line} ${WIDTH - EDGE},${floor}`} />
        <polyline points={line} />
        {points
          .filter((_, i) => (values.length - 1 - i) % every === 0)
          .map(({ x, y, label }) => (
            <g key={x}>
              <circle cx={x} cy={y} r="3" />
              <text x={x} y={y - 8}>
                {label}
              </text>
            </g>
          ))}
      </svg>
    </figure>
  );
}
