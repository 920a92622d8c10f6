import type { Metrics } from "@cloudsched/core";
import { summariseWaits } from "@cloudsched/core/internal";
import type { JobColumns } from "../model/job-columns.js";
import { SHORTEST_RUN } from "../model/job.js";

/** The metrics that follow from how long the jobs from `first` to before `end` waited. NaN or undefined is no wait. */
export function waitMetrics(
  jobs: JobColumns,
  waits: ArrayLike<number | undefined>,
  first: number = 0,
  end: number = jobs.length,
): Metrics {
  const known = new Float64Array(end - first);
  let count = 0;
  let slowdowns = 0;
  for (let at = first; at < end; at++) {
    const wait = waits[at] ?? NaN;
    if (Number.isNaN(wait)) continue;
    const runTime = jobs.runTime[at];
    known[count++] = wait;
    slowdowns += Math.max(1, (wait + runTime) / Math.max(runTime, SHORTEST_RUN));
  }
  return { boundedSlowdown: count === 0 ? 1 : slowdowns / count, ...summariseWaits(known.subarray(0, count)) };
}

export function hasRecordedWaits({ recordedWait }: JobColumns): boolean {
  for (let at = 0; at < recordedWait.length; at++) if (recordedWait[at] !== undefined) return true;
  return false;
}
