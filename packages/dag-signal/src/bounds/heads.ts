import type { Adjacency } from "@cloudsched/core/internal";
import type { Instance } from "../instance.js";
import { EarliestArrivals } from "./arrivals.js";
import { type Capacity, fastestTimes } from "./capacity.js";
import type { Direction } from "../model/direction.js";
import { sortByKey } from "../model/sort.js";

/** How many edges, over all tasks, are followed to ancestors beyond the parents. */
const ANCESTOR_EDGES = 400_000;

export interface Heads {
  /** No schedule starts the task earlier. */
  readonly start: Float64Array;
  /** No schedule ends it earlier. */
  readonly end: Float64Array;
}

/**
 * Each task's head, the least time before it; on the reversed graph, its tail, the least time after it. O((n + e)(m + log n)).
 * After the first `inFull` tasks, a head is only the latest end among the parents.
 */
export function headsOf(instance: Instance, direction: Direction, capacity: Capacity, inFull: number): Heads {
  const { taskCount, machineCount, times, network } = instance;
  const { parents } = direction;
  const start = new Float64Array(taskCount);
  const startOn = new Float64Array(times.length);
  const arrivals = new EarliestArrivals(instance, direction);
  const found = new Int32Array(taskCount);
  const spare = new Int32Array(taskCount);
  const foundBy = new Int32Array(taskCount).fill(-1);
  const earliness = new Float64Array(taskCount);
  const dataFrom = new Float64Array(taskCount);
  let allowance = 0;

  /** For any time t, the ancestors that cannot start before t need their total work / capacity after t. */
  function afterAncestors(task: number): number {
    allowance += ANCESTOR_EDGES / taskCount;
    let count = 0;
    for (let next = 0, from = task; ; from = found[next++]) {
      for (let edge = parents.first[from]; edge < parents.first[from + 1]; edge++) {
        if (foundBy[parents.task[edge]] !== task) foundBy[(found[count++] = parents.task[edge])] = task;
      }
      if (next === count) break;
      const edges = parents.first[found[next] + 1] - parents.first[found[next]];
      if (edges > allowance) break;
      allowance -= edges;
    }
    sortByKey(found, start, count, spare);
    let latest = 0;
    for (let at = count - 1, work = 0; at >= 0; at--) {
      work += capacity.work[found[at]];
      latest = Math.max(latest, start[found[at]] + work / capacity.total);
    }
    return latest;
  }

  /** Lists the parents in `found`, those first whose data would come last. */
  function listParents(task: number): number {
    let count = 0;
    for (let edge = parents.first[task]; edge < parents.first[task + 1]; edge++) {
      const parent = (found[count++] = parents.task[edge]);
      dataFrom[parent] = parents.data[edge];
      earliness[parent] = -arrivals.firstEnd[parent] - network.meanTransfer(parents.data[edge]);
    }
    sortByKey(found, earliness, count, spare);
    return count;
  }

  /** The earliest start on a machine: the first k listed parents run there in turn, and the next one sends its data, for the best k. */
  function afterParents(count: number, machine: number): number {
    let eachAlone = 0;
    let together = Infinity;
    let localStart = Infinity;
    let localTime = 0;
    let localEnd = 0;
    for (let at = 0; at < count; at++) {
      const parent = found[at];
      const cell = parent * machineCount + machine;
      const sent = arrivals.fromElsewhere(parent, machine, dataFrom[parent]);
      const end = startOn[cell] + times[cell];
      eachAlone = Math.max(eachAlone, Math.min(sent, end));
      together = Math.min(together, Math.max(localEnd, sent));
      localStart = Math.min(localStart, startOn[cell]);
      localTime += times[cell];
      localEnd = Math.max(localEnd, end, localStart + localTime);
    }
    return Math.max(eachAlone, Math.min(together, localEnd));
  }

  for (const task of direction.order.subarray(0, inFull)) {
    const anywhere = afterAncestors(task);
    const count = listParents(task);
    start[task] = Infinity;
    for (let machine = 0, cell = task * machineCount; machine < machineCount; machine++, cell++) {
      startOn[cell] = times[cell] === Infinity ? Infinity : Math.max(anywhere, afterParents(count, machine));
      start[task] = Math.min(start[task], startOn[cell]);
    }
    arrivals.record(task, startOn, times);
  }
  const heads = { start, end: arrivals.firstEnd };
  if (inFull < taskCount) followParents(heads, parents, direction.order.subarray(inFull), fastestTimes(instance));
  return heads;
}

function followParents({ start, end }: Heads, parents: Adjacency, tasks: Int32Array, times: Float64Array): void {
  const { first, task: parent } = parents;
  for (let at = 0; at < tasks.length; at++) {
    const task = tasks[at];
    let latest = 0;
    for (let edge = first[task], after = first[task + 1]; edge < after; edge++)
      latest = Math.max(latest, end[parent[edge]]);
    start[task] = latest;
    end[task] = latest + times[task];
  }
}
