// Friedman's test of whether any algorithms differ, and Nemenyi's critical difference between their mean ranks, as in
// Demšar, "Statistical comparisons of classifiers over multiple data sets" (JMLR, 2006).
import chiSquareCdf from "@stdlib/stats-base-dists-chisquare-cdf";
import normalCdf from "@stdlib/stats-base-dists-normal-cdf";
import { sum } from "../lists.js";
import { clusterSums, SIGNIFICANT, sumOfSquares } from "./estimate.js";
import { clustersOf, ranksOn, type Sample } from "./instances.js";

export interface Friedman {
  /** Chi-square, corrected for ties. */
  readonly statistic: number;
  readonly p: number;
  /** Mean ranks that are further apart than this differ significantly. */
  readonly criticalDifference: number;
}

/** By the number of algorithms, since each takes thousands of evaluations. */
const criticalRanges: number[] = [];

/** It needs three algorithms and two independent instances. */
export function friedmanTest(sample: Sample): Friedman | undefined {
  const { instances, better } = sample;
  const clusters = clustersOf(sample);
  const algorithms = instances[0]?.values.length ?? 0;
  if (algorithms < 3 || new Set(clusters).size < 2) return undefined;
  const ranks = instances.map((instance) => ranksOn(instance, better));
  const centred = ranks[0].map((_, at) => ranks.map((row) => row[at] - (algorithms + 1) / 2));
  const spread = sum(centred.map(sumOfSquares));
  // The instances of a cluster tell less than as many independent ones, by this factor: Kish's design effect.
  const designEffect = Math.max(1, sum(centred.map((own) => sumOfSquares(clusterSums(own, clusters)))) / spread || 1);
  const statistic = ((algorithms - 1) * sumOfSquares(centred.map(sum))) / (spread * designEffect) || 0;
  const variance = (designEffect * algorithms * (algorithms + 1)) / (12 * instances.length);
  const criticalDifference = (criticalRanges[algorithms] ??= criticalRange(algorithms)) * Math.sqrt(variance);
  return { statistic, p: 1 - chiSquareCdf(statistic, algorithms - 1), criticalDifference };
}

/** The 95% quantile of the range of `count` standard normal values, by bisection. */
export function criticalRange(count: number): number {
  const step = 0.05;
  const lowest = Array.from({ length: 16 / step }, (_, at) => at * step - 8);
  const density = (z: number): number => Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);
  const chanceWithin = (range: number): number =>
    count *
    step *
    sum(lowest.map((z) => density(z) * (normalCdf(z + range, 0, 1) - normalCdf(z, 0, 1)) ** (count - 1)));
  let [low, high] = [0, 12];
  while (high - low > 1e-9) {
    const middle = (low + high) / 2;
    [low, high] = chanceWithin(middle) < 1 - SIGNIFICANT ? [middle, high] : [low, middle];
  }
  return low;
}

/** The longest runs of these ascending mean ranks that lie within the critical difference, as first and last position. */
export function indistinguishable(ranks: readonly number[], { p, criticalDifference }: Friedman): [number, number][] {
  const reach = p < SIGNIFICANT ? criticalDifference : Infinity;
  const ends = ranks.map((rank) => ranks.findLastIndex((other) => other - rank <= reach));
  return ends.flatMap((end, at): [number, number][] => (end > at && end !== ends[at - 1] ? [[at, end]] : []));
}
