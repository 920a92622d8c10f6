// Compares two replays of the same jobs, as a whole and window by window.
import type { Estimate, Metrics } from "@cloudsched/core";
import { groupBy } from "@cloudsched/core/internal";
import { jobColumns } from "../model/job-columns.js";
import type { BatchJob } from "../scenario.js";
import { waitMetrics } from "../scoring/waits.js";

/** Each has as many jobs as the others. */
export const WINDOWS = 8;
/** Student's t for a 95% interval, with 7 degrees of freedom. */
const CRITICAL_T = 2.3646;

export interface Contrast {
  readonly before: Metrics;
  readonly after: Metrics;
  /** By window, the logarithm of the metric after over the metric before. */
  readonly windows: readonly number[];
}

/** A wait counts as at least a second, as a slowdown is at least 1. */
export const logRatio = (after: number, before: number): number => Math.log(Math.max(1, after) / Math.max(1, before));

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

export function contrast(
  jobs: readonly BatchJob[],
  before: Float64Array,
  after: Float64Array,
  metric: string,
): Contrast {
  const columns = jobColumns({ jobs });
  const measure = (waits: Float64Array, first?: number, end?: number): Metrics =>
    waitMetrics(columns, waits, first, end);
  const windows = Array.from({ length: WINDOWS }, (_, window) => {
    const [first, end] = [window, window + 1].map((edge) => Math.round((edge * jobs.length) / WINDOWS));
    return logRatio(measure(after, first, end)[metric], measure(before, first, end)[metric]);
  });
  return { before: measure(before), after: measure(after), windows };
}

/** The share by which the metric falls in a typical window: one minus the geometric mean ratio, with its 95% interval. */
export function gainOf({ windows }: Contrast): Estimate {
  const centre = mean(windows);
  const margin = CRITICAL_T * Math.sqrt(mean(windows.map((value) => (value - centre) ** 2)) / (WINDOWS - 1));
  return { mean: 1 - Math.exp(centre), low: 1 - Math.exp(centre + margin), high: 1 - Math.exp(centre - margin) };
}

/** The mean wait of a group of jobs under today's settings and the advised ones. */
export interface GroupWait {
  readonly group: string;
  readonly jobs: number;
  readonly before: number;
  readonly after: number;
}

/** A job that is in no group, or was rejected, is left out. */
export function groupWaits(
  jobs: readonly BatchJob[],
  before: Float64Array,
  after: Float64Array,
  groupOf: (job: BatchJob) => string | undefined,
): GroupWait[] {
  const counted = [...jobs.keys()].filter((at) => groupOf(jobs[at]) !== undefined && !Number.isNaN(before[at]));
  const members = groupBy(counted, (at) => groupOf(jobs[at]) as string);
  return Array.from(members, ([group, positions]) => ({
    group,
    jobs: positions.length,
    before: mean(positions.map((at) => before[at])),
    after: mean(positions.map((at) => after[at])),
  }));
}
