import { atMost, type MetricInfo, type Metrics, type Plan } from "@cloudsched/core";
import { largestOver, sumOver } from "@cloudsched/core/internal";
import { leasesOf } from "./check.js";
import type { LeaseRow, LeaseScenario } from "./scenario.js";

export const METRICS = {
  met: { description: "1 if the deadline or budget holds, else 0", better: "higher" },
  cost: { description: "The sum of the leases' bills", better: "lower" },
  makespan: { description: "When the last task ends", unit: "s", better: "lower" },
  machines: { description: "The number of leases", better: "lower" },
  utilization: { description: "The tasks' share of the billed core-seconds", better: "higher" },
} satisfies Record<string, MetricInfo>;

type Metric = keyof typeof METRICS;

/** Checks a plan, and scores it. */
export function measure(scenario: LeaseScenario, plan: Plan<LeaseRow>): Metrics<Metric> {
  const { deadline = Infinity, budget = Infinity, tasks } = scenario;
  const leases = leasesOf(scenario, plan);
  const cost = sumOver(leases, (lease) => lease.cost);
  const makespan = largestOver(plan.schedule, ({ end }) => end);
  const coresOf = new Map(tasks.map(({ id, cores }) => [id, cores]));
  const used = sumOver(plan.schedule, ({ task, start, end }) => (end - start) * (coresOf.get(task) ?? 0));
  const billed = sumOver(leases, ({ type, billedSeconds }) => type.cores * billedSeconds);
  return {
    met: Number(atMost(makespan, deadline) && atMost(cost, budget)),
    cost,
    makespan,
    machines: leases.length,
    utilization: billed > 0 ? used / billed : 0,
  };
}

export function ranking({ deadline }: LeaseScenario): Metric[] {
  return deadline === undefined ? ["met", "makespan", "cost"] : ["met", "cost", "makespan"];
}
