// summary.csv: a row for each point, metric and algorithm, with statistics over the seeds.
import type { Study } from "@cloudsched/experiments";
import {
  factsAt,
  measuresIn,
  measuresOf,
  pointAt,
  runNumber,
  seedContrasts,
  seriesAt,
  summarise,
  type Summary,
} from "@cloudsched/experiments/internal";
import { csvPieces } from "../text/csv.js";

const COLUMNS = [
  ...["algorithm", "metric", "n", "failed", "mean", "low", "high"],
  ...["baseline", "difference", "differenceLow", "differenceHigh", "wins", "ties", "losses", "effect", "p", "pHolm"],
];

export function summaryPieces(study: Study, baseline: string): Generator<string> {
  const { axes } = study.results.design;
  const columns = [...axes.map(({ path }) => path), ...COLUMNS];
  const measures = [...measuresIn(study), ...[...study.results.unchecked].sort()];
  function* rows(): Generator<object> {
    for (const point of study.results.points) yield* rowsAt(study, point, measures, baseline);
  }
  return csvPieces(columns, rows());
}

function interval(summary: Summary | undefined): (number | undefined)[] {
  return summary && summary.n > 1 ? [summary.mean, summary.low, summary.high] : [summary?.mean];
}

function rowsAt(study: Study, point: number, measures: readonly string[], baseline: string): object[] {
  const { design, failures } = study.results;
  const labels = design.algorithms.map(({ label }) => label);
  const seeds = Array.from({ length: design.seeds }, (_, at) => at + 1);
  const failed = labels.map((_, at) => seeds.filter((seed) => failures.has(runNumber(design, point, seed, at))).length);
  const { drawn } = factsAt(design, point);
  const values = pointAt(design.axes, point);
  return measures.flatMap((metric) => {
    const series = seriesAt(study, metric, point);
    // Whether more or less of a plug-in's own metric is better is not known.
    const better = measuresOf(study.problem)[metric]?.better;
    const compared = better ? seedContrasts(series, labels.indexOf(baseline), better, drawn) : [];
    return labels.map((algorithm, at) => {
      const contrast = compared[at];
      const summary = summarise(series[at]);
      const [mean, low, high] = interval(summary);
      const own = { algorithm, metric, n: summary?.n ?? 0, failed: failed[at], mean, low, high };
      if (!contrast) return Object.assign(own, values);
      const [difference, differenceLow, differenceHigh] = interval(contrast.difference);
      return Object.assign(own, values, contrast, { baseline, difference, differenceLow, differenceHigh });
    });
  });
}
