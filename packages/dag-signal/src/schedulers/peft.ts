// Predict Earliest Finish Time: Arabnejad and Barbosa, "List scheduling algorithm for heterogeneous systems by an
// optimistic cost table", IEEE Transactions on Parallel and Distributed Systems 25(3), 2014. O(m (e + n log n)).
import { priorityOrder } from "@cloudsched/core/internal";
import { PartialSchedule } from "../planning/partial-schedule.js";
import { type Instance, instanceOf, type Placement, rowsOf } from "../instance.js";
import type { DagScheduler } from "../scenario.js";

export function placeByPeft(instance: Instance): Placement {
  const { machineCount } = instance;
  const { table, ranks } = optimisticCosts(instance);
  const partial = new PartialSchedule(instance);
  const order = priorityOrder(instance, ranks);
  for (let at = 0; at < order.length; at++) {
    const task = order[at];
    const ready = partial.readyTimes(task);
    let best = 0;
    let soonest = Infinity;
    for (let machine = 0; machine < machineCount; machine++) {
      const predicted = partial.earliestFinish(task, machine, ready[machine]) + table[task * machineCount + machine];
      if (predicted < soonest) {
        best = machine;
        soonest = predicted;
      }
    }
    partial.placeOn(task, best, ready[best]);
  }
  return partial;
}

/**
 * For each task and machine, the time from the task's end to the workflow's if no machine were ever busy. A task's rank
 * is the mean over the machines that can run it.
 */
export function optimisticCosts(instance: Instance): { table: Float64Array; ranks: Float64Array } {
  const { taskCount, machineCount, order, children, times, network } = instance;
  const table = new Float64Array(times.length);
  const ranks = new Float64Array(taskCount);
  // A child either stays on its parent's machine, or pays the mean transfer to reach its own best one.
  const fromBestMachine = new Float64Array(taskCount).fill(Infinity);
  for (let at = taskCount - 1; at >= 0; at--) {
    const task = order[at];
    const row = task * machineCount;
    for (let edge = children.first[task]; edge < children.first[task + 1]; edge++) {
      const childRow = children.task[edge] * machineCount;
      const moving = fromBestMachine[children.task[edge]] + network.meanTransfer(children.data[edge]);
      for (let machine = 0; machine < machineCount; machine++) {
        const staying = table[childRow + machine] + times[childRow + machine];
        table[row + machine] = Math.max(table[row + machine], Math.min(staying, moving));
      }
    }
    let able = 0;
    for (let cell = row; cell < row + machineCount; cell++) {
      if (times[cell] === Infinity) continue;
      fromBestMachine[task] = Math.min(fromBestMachine[task], table[cell] + times[cell]);
      ranks[task] += table[cell];
      able++;
    }
    ranks[task] /= able;
  }
  return { table, ranks };
}

export const peft: DagScheduler = {
  problem: "dag",
  name: "peft",
  description: "Predict earliest finish time: HEFT with an optimistic cost table for what follows each task",
  schedule: (scenario) => ({ schedule: rowsOf(scenario, placeByPeft(instanceOf(scenario))) }),
};
