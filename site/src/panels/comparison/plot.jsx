import { count, hue, number } from "../../ui/format.js";
import { useSize } from "../trees/size.js";

/** @import { Trial } from "../../types.js" */

/** Lines often coincide, so each has its own dashes as well as its colour. */
const pens = [
  { stroke: hue(0), "stroke-width": 5 },
  { stroke: hue(6), "stroke-width": 2.5, "stroke-dasharray": "8 4" },
  { stroke: hue(3), "stroke-width": 2.5, "stroke-dasharray": "2 3" },
  { stroke: hue(5), "stroke-width": 2.5 },
  { stroke: hue(1), "stroke-width": 2.5, "stroke-dasharray": "8 3 2 3" },
];

const margin = { top: 30, right: 26, bottom: 38, left: 46 };
const labelWidth = 54;

/**
 * Moves labels sideways until none overlap, and keeps their order.
 * @param {number[]} wanted in increasing order
 * @param {number} last the greatest place allowed
 */
function spread(wanted, last) {
  const places = wanted.map((x, i) => Math.max(x, labelWidth * (i + 0.5)));
  for (let i = places.length - 1, limit = last; i >= 0; limit = places[i--] - labelWidth) {
    places[i] = Math.min(places[i], limit);
  }
  return places;
}

/**
 * Correctness against questions asked.
 * @param {{trials: Trial[]}} props
 */
export function Plot({ trials }) {
  const { ref, width, height } = useSize();
  const lines = trials
    .map(({ method, curve }, i) => ({ method, curve, pen: pens[i % pens.length], end: curve[curve.length - 1] }))
    .filter(({ end }) => end);
  const most = Math.max(10, ...lines.map(({ end }) => end.questions));
  const [left, right, top, bottom] = [margin.left, width - margin.right, margin.top, height - margin.bottom];
  // No questions at all has no logarithm, so it stands a little before 1.
  const [least, span] = [0.5, Math.log(most / 0.5)];
  /** @param {number} questions */
  const x = (questions) => left + ((right - left) * Math.log(Math.max(questions, least) / least)) / span;
  /** @param {number} f1 */
  const y = (f1) => bottom - (bottom - top) * f1;
  const ticks = Array.from(String(most), (_, power) => 10 ** power);
  const byEnd = [...lines].sort((a, b) => a.end.questions - b.end.questions);
  const labels = spread(
    byEnd.map(({ end }) => x(end.questions)),
    width - labelWidth / 2,
  );
  const summary = lines.map(
    ({ method, end }) => `${method} ${end.f1.toFixed(2)} after ${count(end.questions, "question")}`,
  );
  return (
    <div ref={ref} class="comparison-plot">
      <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label={`Correctness (F1): ${summary.join("; ")}`}>
        {[0, 0.5, 1].map((f1) => (
          <g key={f1}>
            <path class="grid" d={`M${left} ${y(f1)}H${right}`} />
            <text x={left - 7} y={y(f1) + 4} text-anchor="end">
              {f1}
            </text>
          </g>
        ))}
        {ticks.map((tick) => (
          <g key={tick}>
            <path class="grid" d={`M${x(tick)} ${top}V${bottom + 4}`} />
            <text x={x(tick)} y={bottom + 17}>
              {width < 480 && tick >= 1000 ? `${number(tick / 1000)}k` : number(tick)}
            </text>
          </g>
        ))}
        <text x={(left + right) / 2} y={height - 4}>
          questions asked (log scale)
        </text>
        <text transform={`translate(12 ${(top + bottom) / 2}) rotate(-90)`}>correctness (F1)</text>
        {lines.map(({ method, curve, pen }) => (
          <polyline
            key={method}
            points={curve.map(({ questions, f1 }) => `${x(questions)},${y(f1)}`).join(" ")}
            {...pen}
          />
        ))}
        {byEnd.map(({ method, end, pen }, i) => (
          <g key={method}>
            <path class="leader" d={`M${x(end.questions)} ${y(end.f1)}V${top}L${labels[i]} 19`} />
            <circle cx={x(end.questions)} cy={y(end.f1)} r="4" fill={pen.stroke} />
            <path d={`M${labels[i] - 20} 17h40`} {...pen} />
            <text class="label" x={labels[i]} y="11">
              {method}
            </text>
          </g>
        ))}
      </svg>
    </div>
  );
}
