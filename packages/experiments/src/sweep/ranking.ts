// How the algorithms stand over a sweep's instances.
import { nearlyEqual } from "@cloudsched/core";
import { type Contrast, contrasts } from "../statistics/contrast.js";
import { geometricMean, mean, SIGNIFICANT } from "../statistics/estimate.js";
import { type Friedman, friedmanTest } from "../statistics/friedman.js";
import { comparable, hasRatios, meanRanks } from "../statistics/instances.js";
import type { Focus } from "./focus.js";
import { algorithmNames } from "./names.js";
import { sampleOf, signOf, type Study, type SweepSample } from "./samples.js";

export interface Standing {
  readonly label: string;
  /** For figures and tables. */
  readonly name: string;
  /** Where its values are in an instance's. */
  readonly column: number;
  /** Over the instances on which every algorithm met the limit, if there is one. NaN if there are none. */
  readonly mean: number;
  /** Absent unless every value in the sample is positive. */
  readonly geometricMean?: number;
  /** Its mean of each of the sample's prior criteria. */
  readonly priors: readonly number[];
  readonly meanRank: number;
  readonly contrast?: Contrast;
}

export interface Ranking {
  readonly sample: SweepSample;
  /** Whether changes are ratios. */
  readonly ratios: boolean;
  /** Best first: by the prior criteria, then by the change from the baseline. */
  readonly standings: readonly Standing[];
  /** Absent if it has no results. */
  readonly baseline?: Standing;
  readonly friedman?: Friedman;
}

export function ranking(study: Study, focus: Focus): Ranking {
  const { problem, results, names } = study;
  const { algorithms, ranking: order = [] } = results.design;
  const sample = sampleOf(study, focus.metric, results.points);
  const { instances, criteria } = sample;
  const ratios = hasRatios(sample);
  if (instances.length === 0) return { sample, ratios, standings: [] };

  const base = sample.algorithms.findIndex((at) => algorithms[at].label === focus.baseline);
  // Without the baseline, the first algorithm serves to put the others in order.
  const against = contrasts(sample, Math.max(0, base), ratios);
  const [ranks, shown] = [meanRanks(sample), algorithmNames(results.design, names)];
  const measured = comparable(sample).instances;
  const positive = measured.every(({ values }) => values.every((value) => value > 0));
  const standings = sample.algorithms.map((at, column): Standing => {
    const own = measured.map(({ values }) => values[column]);
    return {
      label: algorithms[at].label,
      name: shown[at],
      column,
      mean: mean(own),
      geometricMean: positive ? geometricMean(own) : undefined,
      priors: criteria.map((name, k) => signOf(problem, name) * mean(instances.map(({ priors }) => priors[k][column]))),
      meanRank: ranks[column],
      contrast: base < 0 ? undefined : against[column],
    };
  });

  const later = order.includes(focus.metric) ? order.slice(order.indexOf(focus.metric) + 1) : [];
  const tieBreaks = later.map((name) => meanRanks(sampleOf(study, name, results.points)));
  const keys = standings.map(({ priors, column, meanRank }) => [
    ...priors.map((value, k) => signOf(problem, criteria[k]) * value),
    signOf(problem, focus.metric) * (1 + (against[column]?.change || 0)),
    meanRank,
    ...tieBreaks.map((own) => own[column]),
  ]);
  const sorted = standings.toSorted(({ column: a }, { column: b }) => {
    const deciding = keys[a].findIndex((key, k) => !nearlyEqual(key, keys[b][k]));
    return deciding < 0 ? 0 : keys[a][deciding] - keys[b][deciding];
  });
  const friedman = against.some((contrast) => contrast?.seedsMatter) ? undefined : friedmanTest(sample);
  return { sample, ratios, standings: sorted, baseline: standings[base], friedman };
}

/** Whether the test finds it better (1) or worse (-1) than the baseline, or neither (0). */
export function significance({ contrast }: Standing): number {
  return (contrast?.pHolm ?? 1) < SIGNIFICANT ? Math.sign(contrast?.effect ?? 0) : 0;
}
