// What box plots and performance profiles draw.
import { nearlyEqual } from "@cloudsched/core";
import { compareBy, ranksOn, type Sample } from "./instances.js";

interface Box {
  /** The whiskers: the furthest values within 1.5 interquartile ranges of the box. */
  readonly low: number;
  readonly high: number;
  readonly first: number;
  readonly median: number;
  readonly third: number;
  readonly outliers: readonly number[];
}

/** Tukey's box, with quartiles interpolated as NumPy and R do by default. */
export function boxOf(values: readonly number[]): Box {
  const sorted = values.toSorted((a, b) => a - b);
  const [first, median, third] = [0.25, 0.5, 0.75].map((share) => {
    const at = share * (sorted.length - 1);
    return sorted[Math.floor(at)] + (at % 1) * (sorted[Math.ceil(at)] - sorted[Math.floor(at)]);
  });
  const isNear = (value: number): boolean => Math.max(first - value, value - third) <= 1.5 * (third - first);
  const low = Math.min(first, sorted.find(isNear) ?? first);
  const high = Math.max(third, sorted.findLast(isNear) ?? third);
  return { low, first, median, third, high, outliers: sorted.filter((value) => !isNear(value)) };
}

/**
 * For each algorithm, ascending, the factors by which it is worse than each instance's best (Dolan and Moré, 2002).
 * The factor is infinite where it is behind on a prior criterion, or where there is no ratio.
 */
export function performanceRatios({ instances, better }: Sample): number[][] {
  const rows = instances.map((instance) => {
    const { values, priors } = instance;
    const ranks = ranksOn(instance, better);
    const best = ranks.indexOf(Math.min(...ranks));
    return values.map((value, at) => {
      if (compareBy(priors, at, best) > 0 || Number.isNaN(value)) return Infinity;
      if (nearlyEqual(value, values[best])) return 1;
      return value > 0 && values[best] > 0 ? Math.max(value / values[best], values[best] / value) : Infinity;
    });
  });
  return rows[0].map((_, at) => [...Float64Array.from(rows, (row) => row[at]).sort()]);
}
