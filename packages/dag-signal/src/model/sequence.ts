import type { Instance, Placement } from "../instance.js";
import type { Direction } from "./direction.js";
import { sortByKey } from "./sort.js";

/** A schedule without its times: each task starts as soon as its input is there and its machine is free. */
export interface Sequence {
  /** Every task, after its parents and after those that precede it on its machine. */
  readonly list: Int32Array;
  readonly machine: Int32Array;
}

export function makespanOf({ end }: Placement): number {
  return end.reduce((a, b) => Math.max(a, b), 0);
}

/** `order` has each task after its parents. The list is by midpoint, which also places tasks of no length. */
export function sequenceOf({ machine, start, end }: Placement, order: Int32Array): Sequence {
  const midpoints = start.map((time, task) => time + end[task]);
  return { list: sortByKey(order.slice(), midpoints), machine: machine.slice() };
}

export function mirrored({ list, machine }: Sequence): Sequence {
  return { list: list.toReversed(), machine };
}

export function placementOf(instance: Instance, direction: Direction, { list, machine }: Sequence): Placement {
  const { taskCount, machineCount, times } = instance;
  const start = new Float64Array(taskCount);
  const end = new Float64Array(taskCount);
  const free = new Float64Array(machineCount);
  for (const task of list) {
    const own = machine[task];
    start[task] = Math.max(free[own], direction.readyOn(task, own, machine, end));
    free[own] = end[task] = start[task] + times[task * machineCount + own];
  }
  return { machine, start, end };
}
