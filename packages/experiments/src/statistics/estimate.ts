import type { Estimate } from "@cloudsched/core";
import { sumOver } from "@cloudsched/core/internal";
import tQuantile from "@stdlib/stats-base-dists-t-quantile";

export const SIGNIFICANT = 0.05;

const criticalValues = new Map<number, number>();

export function sumOfSquares(values: readonly number[]): number {
  return sumOver(values, (value) => value * value);
}

export function mean(values: readonly number[]): number {
  // Summing what differs from the first keeps the mean of equal values exact.
  return values[0] + sumOver(values, (value) => value - values[0]) / values.length;
}

/** Of positive values. */
export function geometricMean(values: readonly number[]): number {
  return values[0] * Math.exp(mean(values.map((value) => Math.log(value / values[0]))));
}

/** The sum of each cluster's values. `clusters` names the cluster of each value. */
export function clusterSums(values: readonly number[], clusters: readonly number[]): number[] {
  const sums = new Map<number, number>();
  values.forEach((value, at) => sums.set(clusters[at], (sums.get(clusters[at]) ?? 0) + value));
  return [...sums.values()];
}

/** How many standard errors a 95% interval reaches to each side, by Student's t. */
export function criticalT(freedom: number): number {
  if (!criticalValues.has(freedom)) criticalValues.set(freedom, tQuantile(1 - SIGNIFICANT / 2, freedom));
  return criticalValues.get(freedom) as number;
}

/** The mean with Student's 95% interval. One value shows no spread, and its interval is itself. */
export function estimate(values: readonly number[]): Estimate {
  const centre = mean(values);
  const freedom = values.length - 1;
  if (freedom < 1) return { mean: centre, low: centre, high: centre };
  const variance = sumOfSquares(values.map((value) => value - centre)) / freedom;
  const margin = criticalT(freedom) * Math.sqrt(variance / values.length);
  return { mean: centre, low: centre - margin, high: centre + margin };
}
