import type { Plan } from "@cloudsched/core";
import { costOn, endOn, type Instance, type Task } from "../instance.js";
import { type Goal, MachineIndex } from "../model/machine-index.js";
import type { HybridRow } from "../scenario.js";
import { rejectionsOf } from "./rejections.js";

/** For each machine, its tasks in the order in which they run. Each starts as early as it can. */
export type Placement = readonly Task[][];

export function emptyPlacement({ machines }: Instance): Placement {
  return machines.map(() => []);
}

/** Adds the task to the queue of the index's best machine for it. Returns false if no machine meets every limit. */
export function append(placement: Placement, index: MachineIndex, task: Task): boolean {
  const machine = index.take(task);
  if (machine === undefined) return false;
  placement[machine.index].push(task);
  return true;
}

/** Each task in turn joins the queue of the machine that is best for the goal. */
export function placeInOrder(instance: Instance, order: readonly Task[], goal: Goal): Placement {
  const placement = emptyPlacement(instance);
  const index = new MachineIndex(instance.machines, instance.tasks, goal);
  for (const task of order) append(placement, index, task);
  return placement;
}

export function scoreOf({ machines }: Instance, placement: Placement): { accepted: number; cost: number } {
  let [accepted, cost] = [0, 0];
  placement.forEach((queue, machine) => {
    accepted += queue.length;
    for (const task of queue) cost += costOn(task, machines[machine]);
  });
  return { accepted, cost };
}

/** The one that accepts the most tasks, and of those the cheapest, and of those the first. */
export function bestPlacement(instance: Instance, placements: readonly Placement[]): Placement {
  const scored = placements.map((placement) => ({ placement, ...scoreOf(instance, placement) }));
  return scored.sort((a, b) => b.accepted - a.accepted || a.cost - b.cost)[0].placement;
}

/** Rows and rejections, both in the order of the scenario's tasks. */
export function planOf(instance: Instance, placement: Placement): Plan<HybridRow> {
  const { scenario, tasks, machines } = instance;
  const rows = new Array<HybridRow | undefined>(tasks.length).fill(undefined);
  placement.forEach((queue, at) => {
    let end = 0;
    for (const task of queue) {
      const start = Math.max(end, task.arrival);
      end = endOn(task, machines[at], end);
      rows[task.index] = { task: scenario.tasks[task.index].id, machine: scenario.machines[at].id, start, end };
    }
  });
  const left = tasks.filter(({ index }) => rows[index] === undefined);
  return { schedule: rows.filter((row) => row !== undefined), rejected: rejectionsOf(instance, left) };
}
