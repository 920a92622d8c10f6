// The Path Clustering Heuristic of Bittencourt and Madeira. A path ends before a task that still waits for a parent
// outside it, so each cluster is placed once and for all. O(m (e + n log n)).
import { type Costs, degrees, downwardRanks, priorityOrder, rounded, upwardRanks } from "@cloudsched/core/internal";
import { PartialSchedule, UNPLACED } from "../planning/partial-schedule.js";
import { fastestTimes } from "../bounds/capacity.js";
import { type Instance, instanceOf, type Placement, rowsOf } from "../instance.js";
import type { DagScheduler } from "../scenario.js";

const NONE = -1;

export function placeByPch(instance: Instance): Placement {
  const { machineCount, parents, children } = instance;
  const costs = bestCosts(instance);
  const priorities = upwardRanks(instance, costs);
  const pathLengths = downwardRanks(instance, costs).map((start, task) => rounded(start + priorities[task]));
  const waiting = degrees(parents);
  const partial = new PartialSchedule(instance);

  /** When the cluster would end on each machine, with and without the task that is being tried. */
  let [ends, longerEnds] = [new Float64Array(machineCount), new Float64Array(machineCount)];
  function someMachineTakes(task: number): boolean {
    const ready = partial.readyTimes(task);
    for (let machine = 0; machine < machineCount; machine++) {
      longerEnds[machine] = partial.earliestFinish(task, machine, Math.max(ready[machine], ends[machine]));
    }
    if (!longerEnds.some(Number.isFinite)) return false;
    [ends, longerEnds] = [longerEnds, ends];
    return true;
  }

  for (const head of priorityOrder(instance, priorities)) {
    if (partial.machine[head] !== UNPLACED) continue;
    const cluster: number[] = [];
    ends.fill(0);
    for (let task = head; task !== NONE && waiting[task] === 0 && someMachineTakes(task);) {
      cluster.push(task);
      let next = NONE;
      for (let edge = children.first[task]; edge < children.first[task + 1]; edge++) {
        const child = children.task[edge];
        waiting[child]--;
        const lead = next === NONE ? 1 : pathLengths[child] - pathLengths[next] || next - child;
        if (lead > 0) next = child;
      }
      task = next;
    }
    const machine = ends.reduce((best, end, other) => (end < ends[best] ? other : best), 0);
    for (const task of cluster) partial.placeOn(task, machine);
  }
  return partial;
}

/** The priorities suppose that every task gets its fastest machine, and every edge the best link. */
function bestCosts(instance: Instance): Costs {
  const { latency, bandwidth } = instance.network.bestLink();
  return { times: fastestTimes(instance), transfer: (data) => latency + data / bandwidth };
}

export const pch: DagScheduler = {
  problem: "dag",
  name: "pch",
  description: "Path clustering: a depth-first path of tasks goes to the machine with its earliest finish time",
  schedule: (scenario) => ({ schedule: rowsOf(scenario, placeByPch(instanceOf(scenario))) }),
};
