// From a sweep's runs to its instances.
import type { Problem } from "@cloudsched/core";
import { groupBy } from "@cloudsched/core/internal";
import { conditionsOf } from "../order.js";
import { mean } from "../statistics/estimate.js";
import type { Instance, Sample } from "../statistics/instances.js";
import { factsAt } from "./design.js";
import { type Focus, measuresOf, priorCriteria } from "./focus.js";
import type { Names } from "./names.js";
import type { Results } from "./results.js";

export interface Study extends Partial<Focus> {
  readonly problem: Problem;
  readonly results: Results;
  readonly names?: Names;
}

export interface SweepSample extends Sample<Instance & { readonly point: number }> {
  /** Which of the sweep's algorithms the instances' values belong to: those that have a result. */
  readonly algorithms: readonly number[];
  /** The criteria of the instances' `priors`. */
  readonly criteria: readonly string[];
  /** How many draws the instances rest on. */
  readonly draws: number;
}

/** The measures that the runs have, in the problem's order. `rejected` is among them only if something was. */
export function measuresIn({ problem, results }: Study): string[] {
  return Object.keys(measuresOf(problem)).filter(
    (name) => results.measures().includes(name) && (name !== "rejected" || results.anyRejected),
  );
}

export function unitOf(problem: Problem, measure: string): string | undefined {
  return measure === "seconds" ? "s" : measuresOf(problem)[measure]?.unit;
}

/** The sign that makes lower better. */
export function signOf(problem: Problem, measure: string): number {
  return measuresOf(problem)[measure].better === "lower" ? 1 : -1;
}

/** The criteria that rank ahead of `measure`, as far as the runs have them. */
export function criteriaBefore(study: Study, measure: string): string[] {
  return priorCriteria(study.results.design, measure).filter((name) => measuresIn(study).includes(name));
}

/** As `Results.series`, but NaN for a run that missed its deadline or budget, if that ranks ahead of the measure. */
export function seriesWithinLimit(
  study: Study,
  measure: string,
  algorithm: number,
  points: readonly number[],
): number[] {
  const { problem, results } = study;
  const met = conditionsOf(problem, results.design.ranking)
    .filter((name) => priorCriteria(results.design, measure).includes(name))
    .map((name) => results.series(name, algorithm, points));
  return results
    .series(measure, algorithm, points)
    .map((value, at) => (met.some((own) => own[at] === 0) ? NaN : value));
}

/** Each algorithm's values at one point, by seed. A seed on which one missed the limit counts for none, unless that one always does. */
export function seriesAt(study: Study, measure: string, point: number): number[][] {
  const { results } = study;
  const series = results.design.algorithms.map((_, at) => seriesWithinLimit(study, measure, at, [point]));
  const missed = series.flatMap((values, at) =>
    values.every(Number.isNaN)
      ? []
      : [results.series(measure, at, [point]).map((value, seed) => !Object.is(value, values[seed]))],
  );
  return series.map((values) => values.map((value, seed) => (missed.some((own) => own[seed]) ? NaN : value)));
}

/**
 * The instances at these points. Only the draws that every algorithm finished are kept, or one that fails on the hard
 * ones would look good. An algorithm that finished none is left out.
 */
export function sampleOf(study: Study, measure: string, points: readonly number[]): SweepSample {
  const { problem, results } = study;
  const { design } = results;
  const all = design.algorithms.map((_, algorithm) => results.series(measure, algorithm, points));
  const algorithms = [...all.keys()].filter((at) => all[at].some((value) => !Number.isNaN(value)));
  const series = algorithms.map((at) => all[at]);
  const within = algorithms.map((at) => seriesWithinLimit(study, measure, at, points));
  const criteria = criteriaBefore(study, measure);
  const priors = criteria.map((name) =>
    algorithms.map((at) => results.series(name, at, points).map((value) => signOf(problem, name) * value)),
  );

  const seedOf = (draw: number): number => (draw % design.seeds) + 1;
  const factsOf = (draw: number): ReturnType<typeof factsAt> =>
    factsAt(design, points[Math.floor(draw / design.seeds)]);
  const finished = [...(series[0] ?? []).keys()].filter((draw) =>
    series.every((values) => !Number.isNaN(values[draw])),
  );
  const groups = groupBy(
    finished,
    (draw) => factsOf(draw).sameAs * design.seeds + (factsOf(draw).drawn ? seedOf(draw) - 1 : 0),
  );
  const instances = [...groups.values()].map((draws) => {
    const means = (table: readonly number[][], among = draws): number[] =>
      table.map((values) => mean(among.map((draw) => values[draw]).filter((value) => !Number.isNaN(value))));
    const metByAll = draws.filter((draw) => within.every((values) => !Number.isNaN(values[draw])));
    const own = {
      point: points[Math.floor(draws[0] / design.seeds)],
      values: means(within, metByAll.length > 0 ? metByAll : draws),
      missed: metByAll.length === 0,
      priors: priors.map((table) => means(table)),
    };
    if (factsOf(draws[0]).drawn) return { ...own, seed: seedOf(draws[0]) };
    const repeats = [...groupBy(metByAll, seedOf)].map(([seed, among]) => [seed, means(series, among)] as const);
    return { ...own, repeats: new Map(repeats) };
  });
  return { instances, better: measuresOf(problem)[measure].better, algorithms, criteria, draws: finished.length };
}
