import type { MetricInfo } from "./problem.js";

export const WAIT_METRICS = {
  meanWait: { description: "From arrival to start, over the jobs that run", unit: "s", better: "lower" },
  p95Wait: { description: "The wait that 95% of the jobs do not exceed", unit: "s", better: "lower" },
  maxWait: { description: "The longest wait", unit: "s", better: "lower" },
} satisfies Record<string, MetricInfo>;

const BUCKETS = 1024;

/** The percentile is the ⌈0.95 n⌉-th smallest wait. A wait below 0, which only rounding gives, is raised to 0 in place. */
export function summariseWaits(waits: Float64Array): Record<keyof typeof WAIT_METRICS, number> {
  const count = waits.length;
  let total = 0;
  let maxWait = 0;
  for (let at = 0; at < count; at++) {
    const wait = (waits[at] = Math.max(0, waits[at]));
    total += wait;
    if (wait > maxWait) maxWait = wait;
  }
  if (maxWait === 0) return { meanWait: 0, p95Wait: 0, maxWait };
  return { meanWait: total / count, p95Wait: nthSmallest(waits, Math.ceil((95 * count) / 100), maxWait), maxWait };
}

/** Counts the values into buckets up to `largest`, and sorts only the bucket that holds the answer. */
function nthSmallest(values: Float64Array, nth: number, largest: number): number {
  const scale = BUCKETS / largest;
  const counts = new Int32Array(BUCKETS + 1);
  for (let at = 0; at < values.length; at++) counts[(values[at] * scale) | 0]++;
  let [bucket, rest] = [0, nth];
  while (rest > counts[bucket]) rest -= counts[bucket++];
  const candidates = new Float64Array(counts[bucket]);
  for (let at = 0, found = 0; at < values.length; at++) {
    if (((values[at] * scale) | 0) === bucket) candidates[found++] = values[at];
  }
  return candidates.sort()[rest - 1];
}
