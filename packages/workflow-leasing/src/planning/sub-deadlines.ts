// The two steps that ProLiS and L-ACO share: distributing the deadline, and choosing a machine for each task.
import type { Option } from "@cloudsched/core";
import type { Random } from "@cloudsched/sim-core";
import { type Instance, largestOverEdges } from "../model/instance.js";
import type { Machine } from "./machine.js";
import { PartialSchedule } from "./partial-schedule.js";
import type { Solution } from "./solution.js";

export const THETA_OPTION: Option<number> = {
  type: "number",
  default: 1.5,
  min: 1,
  description: "The larger, the likelier a transfer counts in the ranks",
};

/**
 * Gives a function that draws probabilistic upward ranks. A transfer is left out of the rank with the probability
 * theta^(-child's time / transfer time), since the longer it is, the likelier both tasks share a machine.
 */
export function probabilisticRanks(instance: Instance, theta: number): (random: Random) => Float64Array {
  const { order, children, fastest } = instance;
  const omitted = children.transfer.map((time, edge) =>
    time > 0 ? theta ** (-fastest[children.task[edge]] / time) : 0,
  );
  return (random) => {
    const ranks = fastest.slice();
    for (let at = order.length - 1; at >= 0; at--) {
      const task = order[at];
      let longest = 0;
      for (let edge = children.first[task]; edge < children.first[task + 1]; edge++) {
        const counts = omitted[edge] === 0 || random.next() >= omitted[edge];
        longest = Math.max(longest, ranks[children.task[edge]] + (counts ? children.transfer[edge] : 0));
      }
      ranks[task] += longest;
    }
    return ranks;
  };
}

/**
 * Each task in turn takes the machine that meets its sub-deadline for the least added cost. As in the authors' code, that
 * is the machine's own cost, and a leased one is expected to stay for the task's longest transfer.
 */
export function planBySubDeadlines(
  instance: Instance,
  order: Int32Array,
  ranks: Float64Array,
  deadline: number,
): Solution {
  const { boot, fastest, times, types, children } = instance;
  const longestPath = ranks.reduce((longest, rank) => Math.max(longest, rank), 0);
  const stretch = longestPath > 0 ? (deadline - boot) / longestPath : 0;
  const schedule = new PartialSchedule(instance, false);
  for (const task of order) {
    const subDeadline = (boot + stretch * (longestPath - ranks[task] + fastest[task])) * (1 + 1e-13);
    const sending = largestOverEdges(children, task, (edge) => children.transfer[edge]);
    const candidates = schedule.candidates(task);
    let cheapest: Machine | undefined;
    let leastCost = Infinity;
    for (const machine of candidates) {
      if (leastCost <= 0) break;
      if (machine.position < 0 && types[machine.type].price * times[machine.type][task] > 1.001 * leastCost) continue;
      const start = schedule.startOn(task, machine);
      const end = start + times[machine.type][task];
      if (end > subDeadline) continue;
      const cost = machine.addedCost(start, machine.position < 0 ? end : end + sending);
      if (cost >= leastCost) continue;
      cheapest = machine;
      leastCost = cost * (1 - 1e-9);
    }
    const machine = cheapest ?? hurry(instance, schedule, task, candidates, subDeadline);
    schedule.place(task, machine, schedule.startOn(task, machine));
  }
  return schedule.finish();
}

/**
 * For a task that is late everywhere: the leased machine on which it ends first, upgraded one type at a time until the
 * task is in time. If a new machine still ends it sooner, it takes that.
 */
function hurry(
  instance: Instance,
  schedule: PartialSchedule,
  task: number,
  candidates: Machine[],
  subDeadline: number,
): Machine {
  const { times, types } = instance;
  const endOn = (machine: Machine): number => schedule.startOn(task, machine) + times[machine.type][task];
  const earliest = (machines: Machine[]): Machine =>
    machines.reduce((best, one) => (endOn(one) < endOn(best) ? one : best));
  const leased = candidates.filter(({ position }) => position >= 0);
  if (leased.length === 0) return earliest(candidates);
  let machine = earliest(leased);
  const hasUpgrade = (type: number): boolean =>
    times[type][task] < times[machine.type][task] && schedule.canUpgrade(machine, type);
  let offered = candidates;
  for (let type = 0; type < types.length && endOn(machine) > subDeadline; type++) {
    if (!hasUpgrade(type)) continue;
    machine = schedule.upgrade(machine, type);
    offered = schedule.candidates(task);
  }
  return earliest([machine, ...offered.filter(({ position }) => position < 0)]);
}
