// Durillo and Prodan, "Multi-objective workflow scheduling in Amazon EC2", Cluster Computing 17(2), 2014.
// O(n k (types + machines tried)) extensions, and up to n k copies of a partial schedule.
//
// Extended to several cores as HEFT is. It plans without the limit, and the plan of its last k that serves the limit
// best is its answer.
import { type Instance, instanceOf } from "../model/instance.js";
import { nonDominated, type TradeOff } from "../model/pareto.js";
import { effortFor, effortOption } from "../planning/effort.js";
import type { Machine } from "../planning/machine.js";
import { PartialSchedule } from "../planning/partial-schedule.js";
import { heftOrder } from "../planning/ranks.js";
import { bestOf, goalOf, rowsOf, type Solution } from "../planning/solution.js";
import type { LeaseScheduler } from "../scenario.js";

const KEPT = 10;

interface Extension extends TradeOff {
  readonly schedule: PartialSchedule;
  readonly machine: Machine;
  readonly start: number;
}

export function plansByMoheft(instance: Instance, given: number | null): { plans: Solution[]; warnings: string[] } {
  const { effort: k, warnings } = effortFor("k", given, KEPT, instance.taskCount);
  let kept = [new PartialSchedule(instance, true)];
  for (const task of heftOrder(instance)) {
    const extensions = kept.flatMap((schedule) =>
      schedule.candidates(task).map((machine): Extension => {
        const start = schedule.startOn(task, machine);
        const end = start + instance.times[machine.type][task];
        const cost = schedule.cost + schedule.addedCost(machine, start, end);
        return { schedule, machine, start, cost, makespan: Math.max(schedule.makespan, end) };
      }),
    );
    kept = select(extensions, k).map(({ schedule, machine, start }, at, chosen) => {
      const isLastUse = chosen.findLastIndex((other) => other.schedule === schedule) === at;
      const extended = isLastUse ? schedule : schedule.copy();
      extended.place(task, machine, start);
      return extended;
    });
  }
  return { plans: kept.map((schedule) => schedule.finish()), warnings };
}

/** Whole fronts while they fit in `k`, and then the least crowded of the next front. */
function select(extensions: Extension[], k: number): Extension[] {
  const chosen: Extension[] = [];
  let rest = extensions;
  while (chosen.length < k && rest.length > 0) {
    const front = nonDominated(rest);
    if (chosen.length + front.length >= k) return [...chosen, ...leastCrowded(front, k - chosen.length)];
    chosen.push(...front);
    rest = rest.filter((extension) => !front.includes(extension));
  }
  return chosen;
}

/** By crowding distance: the sides of the box between a point's neighbours, and infinite at the front's two ends. */
function leastCrowded(front: Extension[], count: number): Extension[] {
  const [first, last] = [front[0], front[front.length - 1]];
  const distances = front.map((_, at) =>
    at === 0 || at === front.length - 1
      ? Number.MAX_VALUE
      : (front[at + 1].makespan - front[at - 1].makespan) / (last.makespan - first.makespan) +
        (front[at - 1].cost - front[at + 1].cost) / (first.cost - last.cost),
  );
  return [...front.keys()]
    .sort((a, b) => distances[b] - distances[a])
    .slice(0, count)
    .map((at) => front[at]);
}

export const moheft: LeaseScheduler<{ k: number | null }> = {
  problem: "lease",
  name: "moheft",
  description: "Multi-objective HEFT: keeps the k best partial plans by dominance and crowding distance",
  options: { k: { ...effortOption("Partial plans to keep", KEPT), max: 1000 } },
  schedule(scenario, { options }) {
    const instance = instanceOf(scenario);
    const { plans, warnings } = plansByMoheft(instance, options.k);
    return { schedule: rowsOf(scenario, instance, bestOf(plans, goalOf(scenario))), warnings };
  },
};
