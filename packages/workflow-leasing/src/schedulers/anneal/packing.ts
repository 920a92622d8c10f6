// A first plan for machines with several cores. A list scheduler that charges a task the whole bill of a new machine
// never leases a large one, though large ones often cost the least for each core and leave the least unused.
import { priorityOrder, upwardRanks } from "@cloudsched/core/internal";
import type { Instance } from "../../model/instance.js";
import { PartialSchedule } from "../../planning/partial-schedule.js";
import type { Solution } from "../../planning/solution.js";

/**
 * Insertion-based list scheduling by sub-deadlines. Of the cost that it adds, a task is charged its own share of the
 * machine, and `waste` (from 0 to 1) of the rest, in the hope that later tasks use that.
 */
export function planByPacking(instance: Instance, deadline: number, waste: number): Solution {
  const { boot, fastest, times, types, transfer, cores, memory, gpus } = instance;
  const ranks = upwardRanks(instance, { times: fastest, transfer });
  const longestPath = ranks.reduce((longest, rank) => Math.max(longest, rank), 0);
  const stretch = longestPath > 0 ? Math.max(1, (deadline - boot) / longestPath) : 1;
  const schedule = new PartialSchedule(instance, true);
  for (const task of priorityOrder(instance, ranks)) {
    const subDeadline = (deadline - (ranks[task] - fastest[task]) * stretch) * (1 + 1e-13);
    const candidates = schedule.candidates(task);
    let best = { machine: candidates[0], start: 0, lateness: Infinity, charge: Infinity };
    for (const machine of candidates) {
      const start = schedule.startOn(task, machine);
      const end = start + times[machine.type][task];
      const lateness = Math.max(0, end - subDeadline);
      if (lateness > best.lateness) continue;
      const type = types[machine.type];
      // A task's share is that of the resource of which it holds the most.
      const share = Math.max(cores[task] / type.cores, memory[task] / type.memory || 0, gpus[task] / type.gpus || 0);
      const charge = schedule.addedCost(machine, start, end) * (share + waste * (1 - share));
      const isEarlierTie = charge === best.charge && start < best.start;
      if (lateness < best.lateness || charge < best.charge || isEarlierTie) best = { machine, start, lateness, charge };
    }
    schedule.place(task, best.machine, best.start);
  }
  return schedule.finish();
}
