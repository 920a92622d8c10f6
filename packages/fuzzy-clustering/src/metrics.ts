import type { MetricInfo, Metrics, Plan } from "@cloudsched/core";
import { largestOver, sumOver } from "@cloudsched/core/internal";
import { checkSchedule } from "./check.js";
import type { HybridRow, HybridScenario } from "./scenario.js";

export const METRICS = {
  satisfaction: { description: "The share of all tasks that are accepted", better: "higher" },
  cost: { description: "What the accepted tasks cost together", better: "lower" },
  privateShare: { description: "The share of all tasks that run on private machines", better: "higher" },
  meanWait: { description: "From an accepted task's arrival to its start", unit: "s", better: "lower" },
  meanRunTime: { description: "From an accepted task's start to its end", unit: "s", better: "lower" },
  makespan: { description: "When the last task ends", unit: "s", better: "lower" },
} satisfies Record<string, MetricInfo>;

/** Checks a plan, and scores it. */
export function measure(scenario: HybridScenario, plan: Plan<HybridRow>): Metrics {
  const runs = checkSchedule(scenario, plan);
  const accepted = runs.length || 1;
  const all = scenario.tasks.length || 1;
  return {
    satisfaction: runs.length / all,
    cost: sumOver(runs, ({ cost }) => cost),
    privateShare: runs.filter(({ machine }) => machine.cloud === "private").length / all,
    meanWait: sumOver(runs, ({ row, task }) => row.start - task.arrival) / accepted,
    meanRunTime: sumOver(runs, ({ row }) => row.end - row.start) / accepted,
    makespan: largestOver(runs, ({ row }) => row.end),
  };
}
