import { boundsThatApply, type Comparison, ranked } from "@cloudsched/experiments";
import { barChart } from "../bar-chart.js";
import { type Chart, type Figure, panels } from "../blocks.js";
import { metricDisplay, sentences } from "../text/words.js";
import { viewOf } from "../views/index.js";
import { convergenceFigures } from "./convergence.js";
import { criteriaOf } from "./finding.js";
import { shownMetrics } from "./table.js";

/** A bar chart for each metric on which the runs differ, the searches' convergence, then the problem's own figures. */
export async function comparisonFigures(comparison: Comparison): Promise<Figure[]> {
  const { problem, runs } = comparison;
  const [bounds, { conditions, handicap }] = [boundsThatApply(comparison), criteriaOf(comparison)];
  const telling = shownMetrics(comparison).filter((metric) => {
    const values = runs.map(({ metrics }) => metrics[metric]);
    return !conditions.includes(metric) && new Set(values).size > 1 && values.filter(Boolean).length > 1;
  });
  const handicaps = [...new Set(runs.flatMap((run) => handicap(run) ?? []))];
  const caption = sentences(
    telling.some((metric) => metric in bounds) &&
      "A dashed line marks a proven lower bound for schedules that run and serve all that can run.",
    handicaps.length > 0 && `Those in brackets ${handicaps.join(" or ")}.`,
  );
  const bars = telling.map((metric) => metricBars(comparison, metric, bounds[metric]));
  return [
    ...(bars.length > 0 ? [{ title: "Metrics", caption, body: panels(bars) }] : []),
    ...convergenceFigures(comparison),
    ...(await (await viewOf(problem)).figures(comparison)),
  ];
}

function metricBars(comparison: Comparison, metric: string, bound: number | undefined): Chart {
  const { problem } = comparison;
  const runs = ranked(comparison);
  const { handicap } = criteriaOf(comparison);
  const own = runs.map(({ metrics }) => metrics[metric]);
  const { title, size, format } = metricDisplay(problem, metric, own, 4);
  const rows = runs.map((run, at) => ({
    label: run.label,
    value: own[at] / size,
    text: handicap(run) ? `(${format(own[at])})` : format(own[at]),
  }));
  const axis = `${title}, ${problem.metrics[metric].better} is better`;
  return barChart(rows, { name: metric, axis, bound: bound && bound / size });
}
