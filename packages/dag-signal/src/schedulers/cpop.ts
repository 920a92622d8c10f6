// Critical Path on a Processor, from the same paper as HEFT: Topcuoglu, Hariri and Wu 2002. O(m (e + n log n)).
import { downwardRanks, priorityOrder, rounded, upwardRanks } from "@cloudsched/core/internal";
import { PartialSchedule } from "../planning/partial-schedule.js";
import { type Instance, instanceOf, type Placement, rowsOf } from "../instance.js";
import { meanCosts } from "../model/costs.js";
import type { DagScheduler } from "../scenario.js";

const NONE = -1;

export function placeByCpop(instance: Instance): Placement {
  const costs = meanCosts(instance);
  const upward = upwardRanks(instance, costs);
  const priorities = downwardRanks(instance, costs);
  for (let task = 0; task < priorities.length; task++) priorities[task] += upward[task];
  const order = priorityOrder(instance, priorities);
  const path = longestPathFrom(order[0] ?? NONE, instance, upward);
  const pathMachine = fastestFor(path, instance);

  const partial = new PartialSchedule(instance);
  let nextOnPath = 0;
  for (let at = 0; at < order.length; at++) {
    const task = order[at];
    if (pathMachine !== NONE && task === path[nextOnPath]) {
      partial.placeOn(task, pathMachine);
      nextOnPath++;
    } else {
      partial.placeAtEarliestFinish(task);
    }
  }
  return partial;
}

/** Where several paths are longest, it takes the child that is listed first among the tasks. */
function longestPathFrom(entry: number, { children, network }: Instance, upward: Float64Array): Int32Array {
  const path = new Int32Array(upward.length);
  let count = 0;
  for (let task = entry; task !== NONE;) {
    path[count++] = task;
    let next = NONE;
    let longest = -1;
    for (let edge = children.first[task]; edge < children.first[task + 1]; edge++) {
      const child = children.task[edge];
      const length = rounded(network.meanTransfer(children.data[edge]) + upward[child]);
      if (length > longest || (length === longest && child < next)) [next, longest] = [child, length];
    }
    task = next;
  }
  return path.subarray(0, count);
}

/** The machine that runs all of the tasks in the least time, or NONE if none can run them all. */
function fastestFor(tasks: Int32Array, { times, machineCount }: Instance): number {
  let [best, least] = [NONE, Infinity];
  for (let machine = 0; machine < machineCount; machine++) {
    let total = 0;
    for (let at = 0; at < tasks.length; at++) total += times[tasks[at] * machineCount + machine];
    if (total < least) [best, least] = [machine, total];
  }
  return best;
}

export const cpop: DagScheduler = {
  problem: "dag",
  name: "cpop",
  description: "Critical path on a processor; the other tasks go by earliest finish time",
  schedule: (scenario) => ({ schedule: rowsOf(scenario, placeByCpop(instanceOf(scenario))) }),
};
