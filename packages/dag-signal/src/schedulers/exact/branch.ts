import type { Budget } from "@cloudsched/core/internal";
import { hasWholeTimes, type LowerBounds } from "../../bounds.js";
import type { Instance, Placement } from "../../instance.js";
import { OPEN, NodeBound } from "./node-bound.js";
import { meetsBound } from "../../planning/search.js";
import { makespanOf } from "../../model/sequence.js";

/**
 * Looks for a schedule shorter than `first`. Gives the best one, and a bound that equals its makespan unless the budget
 * ran out. The recursion is two levels deep for each task.
 */
export function branchAndBound(
  instance: Instance,
  bounds: LowerBounds,
  first: Placement,
  budget: Budget,
): { best: Placement; bound: number } {
  const { taskCount, machineCount, parents } = instance;
  const node = new NodeBound(instance, bounds, budget);
  const { machine, start, free } = node;
  const end = new Float64Array(taskCount);
  const identical = earlierIdentical(instance);
  /** For each level of the tree: the run times that are still allowed, and the bound on each choice. */
  const levels = Array.from({ length: 2 * taskCount + 1 }, () => ({
    times: instance.times.slice(),
    through: new Float64Array(instance.times.length),
  }));
  const leastGain = hasWholeTimes(instance) ? 0.999 : 0;
  let best = first;
  let makespan = makespanOf(first);
  /** The least bound of the branches that the budget left no time for. */
  let unexplored = Infinity;
  const cutoff = (): number => Math.min(makespan - leastGain, makespan * (1 - 1e-10));

  function visit(level: number, inherited: number): void {
    if (inherited >= cutoff() || meetsBound(makespan, bounds.makespan)) return;
    if (level === 2 * taskCount) {
      const found = { machine: machine.slice(), start: start.slice(), end: end.slice() };
      if (makespanOf(found) < makespan) [best, makespan] = [found, makespanOf(found)];
    } else if (budget.spent >= 1) unexplored = Math.min(unexplored, inherited);
    else {
      const bound = Math.max(inherited, node.compute(levels[level].times, levels[level].through, cutoff()));
      if (bound < cutoff()) (level < taskCount ? chooseMachine : chooseNext)(level, bound);
    }
  }

  /** Branches on the task that is hardest to place, its most promising machine first. */
  function chooseMachine(level: number, bound: number): void {
    const { times, through } = levels[level];
    const task = hardestTask(times, through);
    const row = task * machineCount;
    const choices = Array.from(identical.keys())
      .filter((on) => times[row + on] < Infinity && (identical[on] === OPEN || machine.includes(identical[on])))
      .sort((a, b) => through[row + a] - through[row + b]);
    const next = levels[level + 1].times;
    for (const on of choices) {
      next.set(times);
      next.fill(Infinity, row, row + machineCount)[row + on] = times[row + on];
      machine[task] = on;
      visit(level + 1, Math.max(bound, through[row + on]));
    }
    machine[task] = OPEN;
  }

  /** The unassigned task with the least slack below the cutoff, summed over its machines. */
  function hardestTask(times: Float64Array, through: Float64Array): number {
    const limit = cutoff();
    let hardest = OPEN;
    let leastSlack = Infinity;
    for (let task = 0; task < taskCount; task++) {
      if (machine[task] !== OPEN) continue;
      let slack = 0;
      let shortest = Infinity;
      for (let cell = task * machineCount; cell < (task + 1) * machineCount; cell++) {
        if (times[cell] === Infinity) continue;
        slack += limit - through[cell];
        shortest = Math.min(shortest, times[cell]);
      }
      slack /= shortest + limit / 1000;
      if (slack < leastSlack) [hardest, leastSlack] = [task, slack];
    }
    return hardest;
  }

  /**
   * Giffler and Thompson's branching over active schedules: find the ready task with the earliest finish time, and try
   * as the next task on its machine each one that can start before that time.
   */
  function chooseNext(level: number, bound: number): void {
    const ready = Array.from(machine.keys())
      .filter(isReady)
      .map((task) => {
        const on = machine[task];
        const from = Math.max(free[on], bounds.directions[0].readyOn(task, on, machine, end));
        return { task, on, from, to: from + instance.times[task * machineCount + on] };
      });
    const soonest = ready.reduce((a, b) => (b.to < a.to ? b : a));
    const choices = ready.filter((one) => one === soonest || (one.on === soonest.on && one.from < soonest.to));
    const tails = bounds.heads[1].end;
    const wasFree = free[soonest.on];
    for (const { task, on, from, to } of choices.sort((a, b) => tails[b.task] - tails[a.task])) {
      start[task] = from;
      free[on] = end[task] = to;
      levels[level + 1].times.set(levels[level].times);
      visit(level + 1, bound);
      start[task] = OPEN;
    }
    free[soonest.on] = wasFree;
  }

  function isReady(task: number): boolean {
    if (start[task] !== OPEN) return false;
    for (let edge = parents.first[task]; edge < parents.first[task + 1]; edge++) {
      if (start[parents.task[edge]] === OPEN) return false;
    }
    return true;
  }

  visit(0, bounds.makespan);
  return { best, bound: Math.min(makespan, leastGain > 0 ? Math.ceil(unexplored * (1 - 1e-12)) : unexplored) };
}

/** For each machine, the nearest earlier identical one, or OPEN. By symmetry, only the first unused one need be tried. */
function earlierIdentical({ machineCount, times, network }: Instance): Int32Array {
  const alike = (a: number, b: number): boolean =>
    network.uniform && times.every((time, cell) => cell % machineCount !== a || time === times[cell - a + b]);
  return Int32Array.from({ length: machineCount }, (_, machine) => {
    let other = machine - 1;
    while (other > OPEN && !alike(other, machine)) other--;
    return other;
  });
}
