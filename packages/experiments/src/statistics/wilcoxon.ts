// Wilcoxon's signed-rank test, two-sided. Zero differences are dropped, and equal sizes share their mean rank.
// For clustered differences it is the test of Rosner, Glynn and Lee (Biometrics, 2006): all are ranked together, and
// under the null hypothesis each cluster's sum of signed ranks is as likely to have one sign as the other.
import normalCdf from "@stdlib/stats-base-dists-normal-cdf";
import { sum } from "../lists.js";
import { clusterSums, sumOfSquares } from "./estimate.js";

/** Up to this many clusters, the p-value is exact, ties or not. */
const MOST_EXACT = 50;
/** Larger rank sums are rounded to this many steps in all, which bounds the exact count's time. */
const MOST_STEPS = 20_000;
/** Without ties or clusters, the distribution depends on the number of differences alone. */
const untied = new Map<number, Float64Array>();

interface SignedRank {
  readonly p: number;
  /** The rank-biserial correlation: 1 if every difference is positive, -1 if every one is negative. */
  readonly effect: number;
}

/** `clusters` names the cluster of each difference. Without it they are all independent. */
export function signedRankTest(differences: readonly number[], clusters?: readonly number[]): SignedRank {
  const size = (at: number): number => Math.abs(differences[at]);
  const order = [...differences.keys()].filter((at) => size(at) > 0).sort((a, b) => size(a) - size(b));
  if (order.length === 0) return { p: 1, effect: 0 };
  // Ranks are doubled, which makes shared ones whole.
  const ranks: number[] = [];
  for (let from = 0, to = 0; from < order.length; from = to) {
    while (to < order.length && size(order[to]) === size(order[from])) to++;
    while (ranks.length < to) ranks.push(Math.sign(differences[order[ranks.length]]) * (from + to + 1));
  }
  const clusterOfRank = clusters && order.map((at) => clusters[at]);
  const sums = clusterOfRank ? clusterSums(ranks, clusterOfRank).filter(Boolean) : ranks;
  const tail =
    sums.length <= MOST_EXACT ? exactTail(sums) : normalCdf(-Math.abs(sum(sums)), 0, Math.sqrt(sumOfSquares(sums)));
  return { p: Math.min(1, 2 * tail), effect: sum(ranks) / (order.length * (order.length + 1)) };
}

/** The chance that, with random signs, the positive terms add up to no more than the smaller side does here. */
function exactTail(terms: readonly number[]): number {
  const step = Math.max(1, sum(terms.map(Math.abs)) / MOST_STEPS);
  const sizes = terms.map((term) => Math.ceil(Math.abs(term) / step));
  const positive = sum(sizes.filter((_, at) => terms[at] > 0));
  const smaller = Math.min(positive, sum(sizes) - positive);
  if (sizes.some((size, at) => size !== 2 * (at + 1))) return waysToAtMost(sizes, smaller)[smaller] / 2 ** sizes.length;
  const ways = untied.get(sizes.length) ?? waysToAtMost(sizes, sum(sizes) / 2);
  untied.set(sizes.length, ways);
  return ways[smaller] / 2 ** sizes.length;
}

/** For each total up to `most`, how many subsets of the sizes add up to no more. */
function waysToAtMost(sizes: readonly number[], most: number): Float64Array {
  const ways = new Float64Array(most + 1).fill(1);
  for (const size of sizes) for (let total = most; total >= size; total--) ways[total] += ways[total - size];
  return ways;
}
