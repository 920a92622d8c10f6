import type { MetricInfo, Metrics, Plan, Warn } from "@cloudsched/core";
import { grouped, sumOver, WAIT_METRICS } from "@cloudsched/core/internal";
import { checkSchedule } from "./check.js";
import { type JobColumns, jobColumns } from "./model/job-columns.js";
import { runnableOn } from "./model/rejections.js";
import { type BatchRow, type BatchScenario, totalCores } from "./scenario.js";
import { energyMetrics } from "./scoring/energy.js";
import { hasRecordedWaits, waitMetrics } from "./scoring/waits.js";

export const METRICS = {
  boundedSlowdown: {
    description: "The mean of a job's time in the system over its run time, which counts as at least 10 s",
    better: "lower",
  },
  meanWait: { description: "The mean time from arrival to start", unit: "s", better: "lower" },
  p95Wait: WAIT_METRICS.p95Wait,
  maxWait: WAIT_METRICS.maxWait,
  makespan: { description: "From the first accepted job's arrival to the last end", unit: "s", better: "lower" },
  utilization: { description: "The share of all cores' time that finished jobs held", better: "higher" },
  rejectedShare: { description: "Rejected jobs' share of all core-seconds", better: "lower" },
  lostCoreHours: { description: "Core-hours in attempts that an outage killed", better: "lower" },
  energyKwh: { description: "The nodes' energy over the makespan", unit: "kWh", better: "lower" },
  carbonKg: { description: "The carbon emitted for that energy", unit: "kg", better: "lower" },
} satisfies Record<string, MetricInfo>;

/** Checks a plan, and scores it. */
export function measure(scenario: BatchScenario, plan: Plan<BatchRow>): Metrics {
  const attempts = checkSchedule(scenario, plan);
  const { jobs, rows, last, killed } = attempts;
  const { arrival, runTime, shareAt } = jobs;
  const waits = new Float64Array(jobs.length).fill(NaN);
  let [first, end, used, rejected] = [Infinity, -Infinity, 0, 0];
  for (let job = 0; job < jobs.length; job++) {
    const row = last[job];
    const coreSeconds = shareAt(job).totalCores * runTime[job];
    if (row < 0) {
      rejected += coreSeconds;
      continue;
    }
    used += coreSeconds;
    first = Math.min(first, arrival[job]);
    end = Math.max(end, rows.end[row]);
    waits[job] = Math.max(0, rows.start[row] - arrival[job]);
  }
  const lost = (row: number): number => shareAt(rows.job[row]).totalCores * (rows.end[row] - rows.start[row]);
  const makespan = Math.max(0, end - first);
  return {
    ...waitMetrics(jobs, waits),
    makespan,
    utilization: makespan && used / (totalCores(scenario.nodes) * makespan),
    rejectedShare: rejected && rejected / (used + rejected),
    lostCoreHours: sumOver(killed, lost) / 3600,
    ...energyMetrics(scenario, attempts, first),
  };
}

/** Each table of a run's progress asks for these again. */
const recordedOf = new WeakMap<JobColumns, Metrics>();

/** The waits and the slowdown on the real system, over the jobs that have a `recordedWait`; undefined if none has. */
export function recordedMetrics(scenario: BatchScenario): Metrics | undefined {
  const jobs = jobColumns(scenario);
  if (!hasRecordedWaits(jobs)) return undefined;
  if (!recordedOf.has(jobs)) recordedOf.set(jobs, waitMetrics(jobs, jobs.recordedWait));
  return { ...recordedOf.get(jobs) };
}

/** Which jobs are rejected does not depend on the policy, so it is told once, with the scenario. */
export function warnOfRejections(scenario: BatchScenario, warn: Warn): void {
  const jobs = jobColumns(scenario);
  const { length, runTime, size, shareAt } = jobs;
  const runnable = runnableOn(scenario.nodes, jobs);
  if (!runnable.includes(0)) return;
  let [count, rejected, all] = [0, 0, 0];
  for (let job = 0; job < length; job++) {
    const coreSeconds = shareAt(job).totalCores * runTime[job];
    all += coreSeconds;
    if (runnable[size[job]]) continue;
    count++;
    rejected += coreSeconds;
  }
  const percent = Number((rejected && (100 * rejected) / all).toPrecision(3));
  const which = count === 1 ? "1 job" : `${grouped(count)} jobs`;
  warn(`the nodes cannot hold ${which}, with ${percent}% of the core-hours; the others' waits are shorter for that`);
}
