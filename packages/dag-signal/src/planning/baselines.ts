// What the simplest heuristics share: tasks are taken in a fixed order, and each joins the end of a machine.
import { graphOf, priorityOrder } from "@cloudsched/core/internal";
import { type Instance, isIndependent, type Placement } from "../instance.js";
import type { DagScenario } from "../scenario.js";
import { PartialSchedule } from "./partial-schedule.js";

/** The baselines that take seconds beyond this many tasks run there only when they are named. */
const MOST_TASKS_BY_DEFAULT = 10_000;

export function hasNoEdges(scenario: DagScenario): boolean {
  return isIndependent(graphOf(scenario));
}

export function hasNoEdgesAndFewTasks(scenario: DagScenario): boolean | "too slow" {
  return hasNoEdges(scenario) && (scenario.tasks.length <= MOST_TASKS_BY_DEFAULT || "too slow");
}

/** Of the tasks whose parents are listed, the first in the scenario is next. */
export function inputOrder(instance: Instance): Int32Array {
  return priorityOrder(instance, new Float64Array(instance.taskCount));
}

/** In input order, each task goes to the machine with the least `score` among those that can run it. Ties go to the first. */
export function placeByLeast(
  instance: Instance,
  score: (idleAt: number, inputAt: number, duration: number) => number,
): Placement {
  const { machineCount, times } = instance;
  const partial = new PartialSchedule(instance, false);
  const idleAt = new Float64Array(machineCount);
  for (const task of inputOrder(instance)) {
    const ready = partial.readyTimes(task);
    let [best, least] = [0, Infinity];
    for (let machine = 0; machine < machineCount; machine++) {
      const duration = times[task * machineCount + machine];
      const value = duration < Infinity ? score(idleAt[machine], ready[machine], duration) : Infinity;
      if (value < least) [best, least] = [machine, value];
    }
    partial.placeOn(task, best, ready[best]);
    idleAt[best] = partial.end[task];
  }
  return partial;
}

/** The tasks of `order` go to the machines in turn. A machine that cannot run a task loses its turn. */
export function placeInTurn(instance: Instance, order: Int32Array): Placement {
  const { machineCount, times } = instance;
  const partial = new PartialSchedule(instance, false);
  let machine = -1;
  for (const task of order) {
    do machine = (machine + 1) % machineCount;
    while (times[task * machineCount + machine] === Infinity);
    partial.placeOn(task, machine);
  }
  return partial;
}
