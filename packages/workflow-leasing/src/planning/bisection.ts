import { atMost } from "@cloudsched/core";
import { makespanBound } from "../bounds/makespan.js";
import type { Instance } from "../model/instance.js";
import { type Goal, isBetter, type Solution } from "./solution.js";

const HALVINGS = 11;

/** A time by which the tasks can run one after another, on whichever types. */
export function loosestDeadline({ times, taskCount, boot, parents }: Instance): number {
  let total = parents.transfer.reduce((sum, transfer) => sum + transfer, boot);
  for (let task = 0; task < taskCount; task++) {
    total += times.reduce((most, onType) => (onType[task] < Infinity ? Math.max(most, onType[task]) : most), 0);
  }
  return total;
}

/**
 * Serves any goal with an algorithm that needs a deadline. With a budget or no limit, it bisects for the tightest
 * deadline that is met within the budget, and gives the best plan that it saw, with the deadline that led to it.
 */
export function bisectDeadline(
  instance: Instance,
  goal: Goal,
  planBy: (deadline: number) => Solution,
): Solution & { deadline: number } {
  if (goal.deadline < Infinity) return { ...planBy(goal.deadline), deadline: goal.deadline };
  let tight = makespanBound(instance);
  let best = { ...planBy(tight), deadline: tight };
  const isEnough = (deadline: number): boolean => {
    const plan = planBy(deadline);
    if (isBetter(plan, best, goal)) best = { ...plan, deadline };
    return atMost(plan.makespan, deadline) && atMost(plan.cost, goal.budget);
  };
  let loose = atMost(best.cost, goal.budget) ? best.makespan : loosestDeadline(instance);
  if (atMost(loose, tight)) return best;
  isEnough(loose);
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = tight > 0 ? Math.sqrt(tight * loose) : loose / 2;
    if (isEnough(middle)) loose = middle;
    else tight = middle;
  }
  return best;
}
