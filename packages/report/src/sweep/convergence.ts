// The searches' convergence at each point, as a mean over the seeds.
import { comparedMetric, type Study } from "@cloudsched/experiments";
import { type Curve, CURVED_POINTS, mean, runNumber, thinned } from "@cloudsched/experiments/internal";
import { type ChartSpec, columnChart, type Figure, panels } from "../blocks.js";
import { convergenceCharts, UNCHECKED_CURVE } from "../comparison/convergence.js";
import { colourByName, filedAs } from "./drawing.js";
import { measureDisplay, pointTitle } from "./names.js";

const MOST_STEPS = 200;

export function convergenceFigures(study: Study): Figure[] {
  const { design, curves, points } = study.results;
  const metric = comparedMetric(study.problem, design.ranking);
  const { scale } = colourByName(study);
  const drawings = points.slice(0, CURVED_POINTS).flatMap((point) => {
    const means = scale.domain.flatMap((label, at) => {
      const runs = Array.from({ length: design.seeds }, (_, seed) => runNumber(design, point, seed + 1, at));
      const own = runs.flatMap((run) => curves.get(run) ?? []);
      return own.length > 0 ? [{ label, ...meanCurve(own) }] : [];
    });
    const title = pointTitle(study, point);
    return convergenceCharts(means, scale, (values) => measureDisplay(study, metric, values)).map((spec) =>
      filedAs(`convergence ${title}`, columnChart({ ...spec, ...(title && { title }) } as ChartSpec)),
    );
  });
  const cut = points.length > CURVED_POINTS ? ` These are the first ${CURVED_POINTS} points; runs.jsonl has all.` : "";
  const caption = `The mean over the seeds of the best value so far, ${UNCHECKED_CURVE}${cut}`;
  return drawings.length > 0 ? [{ title: "Convergence", caption, body: panels(drawings) }] : [];
}

/** From the step by which all have begun. A search that has ended keeps its last value. */
export function meanCurve(curves: readonly Curve[]): Curve {
  const first = Math.max(...curves.map(({ points }) => points[0][0]));
  const all = curves.flatMap(({ points }) => points.map(([step]) => step).filter((step) => step >= first));
  const steps = [...new Set(all)].sort((a, b) => a - b);
  const valueAt = (step: number): number =>
    mean(curves.map(({ points }) => points.findLast(([own]) => own <= step)?.[1] ?? NaN));
  return { steps: curves[0].steps, points: thinned(steps, MOST_STEPS).map((step) => [step, valueAt(step)]) };
}
