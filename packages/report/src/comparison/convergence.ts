// The figure of results' `details.convergence`, for any problem.
import { type Comparison, curveOf } from "@cloudsched/experiments";
import type { Curve } from "@cloudsched/experiments/internal";
import { chart, type ChartSpec, type Figure, panels } from "../blocks.js";
import { category, quantity } from "../channels.js";
import { type ColourScale, only, runColours } from "../colours.js";
import { type Display, inWords, metricDisplay } from "../text/words.js";
import { criteriaOf } from "./finding.js";

const MOST_POINTS = 400;

export const UNCHECKED_CURVE = "as each search reports it. The checker has seen only the final schedule.";

export function convergenceFigures(comparison: Comparison): Figure[] {
  const { problem, runs } = comparison;
  const { metric } = criteriaOf(comparison);
  const curves = runs.flatMap(({ label, details }) => {
    const curve = curveOf(details?.convergence, metric, MOST_POINTS);
    return curve ? [{ label, ...curve }] : [];
  });
  const specs = convergenceCharts(curves, runColours(problem, runs), (all) => metricDisplay(problem, metric, all));
  const body = panels(specs.map((spec) => chart({ ...spec, width: 620 } as ChartSpec)));
  return specs.length > 0 ? [{ title: "Convergence", caption: `The best value so far, ${UNCHECKED_CURVE}`, body }] : [];
}

/** One for each kind of step, since generations and evaluations cannot share an axis. One level line is left out. */
export function convergenceCharts(
  curves: readonly (Curve & { readonly label: string })[],
  colours: ColourScale,
  displayOf: (values: number[]) => Display,
): ChartSpec[] {
  return [...new Set(curves.map(({ steps }) => steps))].flatMap((steps): ChartSpec | [] => {
    const shown = curves.filter((curve) => curve.steps === steps);
    const { title, size } = displayOf(shown.flatMap(({ points }) => points.map(([, value]) => value)));
    const values = shown.flatMap(({ label, points }) =>
      points.map(([step, value]) => ({ label, step, value: value / size })),
    );
    if (values.every(({ value }) => value === values[0].value)) return [];
    // A search that takes a thousand times the steps would squeeze the others into the axis.
    const ends = shown.map(({ points }) => points[points.length - 1][0]);
    const isLog = Math.max(...ends) > 30 * Math.min(...ends) && values.every(({ step }) => step > 0);
    const x = isLog
      ? quantity("step", `${inWords(steps)}, log scale`, {
          scale: { type: "log", nice: false },
          axis: { tickCount: 4 },
        })
      : quantity("step", inWords(steps), { scale: { nice: false }, axis: { tickCount: 8, tickMinStep: 1 } });
    const y = quantity("value", title, { scale: { zero: false, padding: 6 }, axis: { tickCount: 6 } });
    return {
      height: 220,
      data: { values },
      mark: { type: "line", interpolate: "step-after", point: shown.some(({ points }) => points.length === 1) },
      encoding: { x, y, color: category("label", only(colours, shown)) },
    };
  });
}
