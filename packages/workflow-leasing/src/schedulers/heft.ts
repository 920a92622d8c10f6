// Topcuoglu, Hariri and Wu, "Performance-effective and low-complexity task scheduling for heterogeneous computing",
// IEEE Transactions on Parallel and Distributed Systems 13(3), 2002. O(e + n (log n + types + machines tried)).
//
// Extended to leases: a new machine of each type is always on offer, and of equal finish times the cheapest wins.
// Extended to several cores: an idle gap is any time in which enough cores, memory and GPUs are free.
import type { Instance } from "../model/instance.js";
import { PartialSchedule } from "../planning/partial-schedule.js";
import { heftOrder } from "../planning/ranks.js";
import { planWith, type Solution } from "../planning/solution.js";
import type { LeaseScheduler } from "../scenario.js";

export function planByHeft(instance: Instance): Solution {
  const schedule = new PartialSchedule(instance, true);
  for (const task of heftOrder(instance)) {
    const candidates = schedule.candidates(task);
    let best = { machine: candidates[0], start: 0, end: Infinity, cost: Infinity };
    for (const machine of candidates) {
      const start = schedule.startOn(task, machine);
      const end = start + instance.times[machine.type][task];
      if (end > best.end) continue;
      const cost = schedule.addedCost(machine, start, end);
      if (end < best.end || cost < best.cost) best = { machine, start, end, cost };
    }
    schedule.place(task, best.machine, best.start);
  }
  return schedule.finish();
}

export const heft: LeaseScheduler = {
  problem: "lease",
  name: "heft",
  description: "Earliest finish time by upward rank, leasing whatever helps; it ignores the deadline and the budget",
  schedule: (scenario) => planWith(scenario, planByHeft),
};
