// Wu, Ishikawa, Zhu, Xia and Wen, "Deadline-constrained cost optimization approaches for workflow scheduling in
// clouds", IEEE Transactions on Parallel and Distributed Systems 28(12), 2017. O(e + n (log n + types + machines tried)).
//
// Extended to several cores: a task starts on a machine once enough cores, memory and GPUs are free, and, as in the paper,
// never before a task that was put there earlier.
import { priorityOrder } from "@cloudsched/core/internal";
import type { Random } from "@cloudsched/sim-core";
import type { Instance } from "../model/instance.js";
import { bisectDeadline } from "../planning/bisection.js";
import { type Goal, planWith, type Solution } from "../planning/solution.js";
import { planBySubDeadlines, probabilisticRanks, THETA_OPTION } from "../planning/sub-deadlines.js";
import type { LeaseScheduler } from "../scenario.js";

export function planByProlis(instance: Instance, goal: Goal, random: Random, theta = THETA_OPTION.default): Solution {
  const ranks = probabilisticRanks(instance, theta)(random);
  const order = priorityOrder(instance, ranks);
  return bisectDeadline(instance, goal, (deadline) => planBySubDeadlines(instance, order, ranks, deadline));
}

export const prolis: LeaseScheduler<{ theta: number }> = {
  problem: "lease",
  name: "prolis",
  description: "Probabilistic list scheduling: each task takes the cheapest machine that meets its sub-deadline",
  options: { theta: THETA_OPTION },
  schedule: (scenario, { random, options }) =>
    planWith(scenario, (instance, goal) => planByProlis(instance, goal, random, options.theta)),
};
