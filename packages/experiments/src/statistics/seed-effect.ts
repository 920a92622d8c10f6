// A seed feeds the same random streams on every instance, so a lucky seed can favour an algorithm on all the fixed
// instances at once. Averaging over the seeds leaves some of that luck, and the spread between instances hides it.
import chiSquareCdf from "@stdlib/stats-base-dists-chisquare-cdf";
import tQuantile from "@stdlib/stats-base-dists-t-quantile";
import { sum } from "../lists.js";
import { mean, SIGNIFICANT, sumOfSquares } from "./estimate.js";
import { signedRankTest } from "./wilcoxon.js";

/** The standard error that the seeds add to a mean over instances. */
export interface SeedEffect {
  readonly error: number;
  readonly freedom: number;
}

/** Upper-tail probabilities that cut Student's distribution into slices, which are ever thinner towards its end. */
const CUTS = Array.from({ length: 25 }, (_, at) => 1 / (1 + Math.exp(at / 2)));
const slicesByFreedom = new Map<number, { t: number; weight: number }[]>();

/** By a two-way analysis of variance of a table with a row for each instance and a column for each seed. */
export function seedEffect(table: readonly (readonly number[])[]): SeedEffect | undefined {
  const [instances, seeds] = [table.length, table[0]?.length ?? 0];
  if (instances < 2 || seeds < 2) return undefined;
  const centred = table.map((row) => {
    const centre = mean(row);
    return row.map((value) => value - centre);
  });
  const effects = centred[0].map((_, seed) => mean(centred.map((row) => row[seed])));
  const freedom = seeds - 1;
  const between = (instances * sumOfSquares(effects)) / freedom;
  const residuals = centred.map((row) => sumOfSquares(row.map((value, seed) => value - effects[seed])));
  const within = sum(residuals) / ((instances - 1) * freedom);
  if (between <= within || chiSquareCdf((freedom * between) / within, freedom) < 1 - SIGNIFICANT) return undefined;
  return { error: Math.sqrt((between - within) / (instances * seeds)), freedom };
}

/** The signed-rank test's p-value, averaged over the shifts of all the gains that the seeds' luck may have caused. */
export function pWithSeedEffect(
  gains: readonly number[],
  clusters: readonly number[],
  { error, freedom }: SeedEffect,
): number {
  const side = Math.sign(signedRankTest(gains, clusters).effect);
  const tailAfter = (shift: number): number => {
    const shifted = gains.map((gain) => gain && gain + shift);
    const { p, effect } = signedRankTest(shifted, clusters);
    return Math.sign(effect) === side ? p / 2 : 1 - p / 2;
  };
  const tails = slices(freedom).map(({ t, weight }) => weight * (tailAfter(t * error) + tailAfter(-t * error)));
  return Math.min(1, 2 * sum(tails));
}

function slices(freedom: number): { t: number; weight: number }[] {
  const found =
    slicesByFreedom.get(freedom) ??
    CUTS.map((cut, at) => {
      const next = CUTS[at + 1] ?? 0;
      return { t: -tQuantile((cut + next) / 2, freedom), weight: cut - next };
    });
  slicesByFreedom.set(freedom, found);
  return found;
}
