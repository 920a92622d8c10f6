// An algorithm against the baseline, paired by instance. Each instance weighs the same, however large its values.
import { clusterSums, criticalT, mean, sumOfSquares } from "./estimate.js";
import { withHolm } from "./holm.js";
import {
  clustersOf,
  comparable,
  compareBy,
  hasRatios,
  type Instance,
  relativeChange,
  type Sample,
} from "./instances.js";
import { tally } from "./over-seeds.js";
import { pWithSeedEffect, seedEffect, type SeedEffect } from "./seed-effect.js";
import { signedRankTest } from "./wilcoxon.js";

export interface Contrast {
  /** The geometric mean of the ratios to the baseline, less 1. Without ratios, the mean of `relativeChange`. NaN if no instance is comparable. */
  readonly change: number;
  /** Its 95% interval. It and `p` are absent without two independent instances. */
  readonly low?: number;
  readonly high?: number;
  readonly wins: number;
  readonly ties: number;
  readonly losses: number;
  /** Positive if it favours the algorithm. */
  readonly effect: number;
  readonly p?: number;
  readonly pHolm?: number;
  /** Whether luck that the instances share through their seeds is much of the uncertainty. */
  readonly seedsMatter: boolean;
}

/** One for each algorithm but the baseline. Together they are the family of Holm's correction. */
export function contrasts(
  sample: Sample,
  baseline: number,
  ratios: boolean = hasRatios(sample),
): (Contrast | undefined)[] {
  const algorithms = sample.instances[0]?.values ?? [];
  return withHolm(algorithms.map((_, at) => (at === baseline ? undefined : contrast(sample, at, baseline, ratios))));
}

function contrast(sample: Sample, algorithm: number, baseline: number, ratios: boolean): Contrast {
  const changeOn = ({ values }: Instance): number => relativeChange(values[algorithm], values[baseline], ratios);
  // To reject more work or to miss a limit is a loss that no value makes up for.
  const gains = sample.instances.map(
    (one) =>
      -compareBy(one.priors, algorithm, baseline) * Number.MAX_VALUE ||
      (sample.better === "lower" ? -changeOn(one) : changeOn(one)) ||
      0,
  );
  const clusters = clustersOf(sample);
  const { p, effect } = signedRankTest(gains, clusters);
  const measured = comparable(sample);
  const { instances } = measured;
  const changes = instances.map(changeOn);
  const centre = mean(changes);
  const asChange = (value: number): number => (ratios ? Math.expm1(value) : value);
  const found = { change: asChange(centre), ...tally(gains), effect, seedsMatter: false };
  const centred = changes.map((change) => change - centre);
  const deviations = clusterSums(centred, clustersOf(measured));
  const freedom = deviations.length - 1;
  if (freedom < 1) return new Set(clusters).size > 1 ? { ...found, p } : found;

  // The cluster-robust standard error, which is the usual one where each cluster is one instance.
  const error = Math.sqrt((sumOfSquares(deviations) * deviations.length) / freedom) / instances.length;
  const shared = sharedBySeeds(measured, algorithm, baseline, ratios);
  // The clusters of drawn instances have their own part of the seeds' effect in that error already. Ranks do not
  // split up like that, so the test allows for the whole effect, and errs on the safe side.
  const drawn = instances.filter(({ seed }) => seed !== undefined).length / instances.length;
  const hidden = shared ? criticalT(shared.freedom) * shared.error * Math.sqrt(1 - drawn ** 2) : 0;
  const margin = Math.hypot(criticalT(freedom) * error, hidden);
  return {
    ...found,
    low: asChange(centre - margin),
    high: asChange(centre + margin),
    p: shared ? Math.max(p, pWithSeedEffect(gains, clusters, shared)) : p,
    seedsMatter: shared !== undefined && shared.error > error / 2,
  };
}

function sharedBySeeds(
  { instances }: Sample,
  algorithm: number,
  baseline: number,
  ratios: boolean,
): SeedEffect | undefined {
  const fixed = instances.flatMap(({ repeats, values: { [algorithm]: value, [baseline]: base } }) => {
    const larger = Math.max(Math.abs(value), Math.abs(base));
    const [own, other] = ratios ? [value, base] : [larger, larger];
    return repeats && relativeChange(value, base, ratios) !== 0 ? [{ repeats, own, other }] : [];
  });
  const seeds = [...(fixed[0]?.repeats.keys() ?? [])].filter((seed) => fixed.every(({ repeats }) => repeats.has(seed)));
  // What each repeat adds to its instance's relative change, to first order.
  const table = fixed.map(({ repeats, own, other }) =>
    seeds.map((seed) => {
      const values = repeats.get(seed) as readonly number[];
      return values[algorithm] / own - values[baseline] / other;
    }),
  );
  return seedEffect(table);
}
