import type { MetricInfo, Metrics, Plan } from "@cloudsched/core";
import { largestOver, summariseWaits, sumOver, WAIT_METRICS } from "@cloudsched/core/internal";
import { checkSchedule } from "./check.js";
import type { TopologyRow, TopologyScenario } from "./scenario.js";

export const METRICS = {
  tightSlowdown: { description: "The mean slowdown of the tight jobs that run; 1 with none", better: "lower" },
  ...WAIT_METRICS,
  makespan: { description: "When the last job ends", unit: "s", better: "lower" },
} satisfies Record<string, MetricInfo>;

/** Checks a plan, and scores it. */
export function measure(scenario: TopologyScenario, plan: Plan<TopologyRow>): Metrics {
  const runs = checkSchedule(scenario, plan);
  const tight = runs.filter(({ job }) => job.coupling === "tight");
  const tightSlowdown = tight.length > 0 ? sumOver(tight, ({ slowdown }) => slowdown) / tight.length : 1;
  const waits = summariseWaits(Float64Array.from(runs, ({ job, start }) => start - job.arrival));
  return { tightSlowdown, ...waits, makespan: largestOver(runs, ({ end }) => end) };
}

/** Checks a plan, and gives the slowdown of each job that runs, by its id. */
export function slowdownsOf(scenario: TopologyScenario, plan: Plan<TopologyRow>): Map<string, number> {
  return new Map(checkSchedule(scenario, plan).map(({ job, slowdown }) => [job.id, slowdown]));
}
