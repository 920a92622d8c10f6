// Branch and bound in two levels: first the leases and their types, then the times, as a linear program whose
// conflicts of cores, memory, GPUs, limits and billing periods are branched on. Exponential time.
import { InputError } from "@cloudsched/core";
import { Budget, SECONDS_OPTION } from "@cloudsched/core/internal";
import { instanceOf } from "../../model/instance.js";
import { goalOf, rowsOf } from "../../planning/solution.js";
import type { LeaseScheduler } from "../../scenario.js";
import { defaultSteps, planByAnnealing } from "../anneal/anneal.js";
import { branchAndBound } from "./branch-and-bound.js";

const MOST_TASKS = 16;
const EFFORT_PER_STEP = 100;

export const exact: LeaseScheduler<{ steps: number; opening: number | null; seconds: number | null }> = {
  problem: "lease",
  name: "exact",
  description: `A proven optimum for about ten tasks; it takes up to ${MOST_TASKS}`,
  optIn: true,
  options: {
    steps: { type: "integer", default: 500_000, min: 0, description: "How long to search, in equal amounts of work" },
    opening: { type: "integer", default: null, min: 0, description: "The steps of anneal, which finds the first plan" },
    seconds: SECONDS_OPTION,
  },
  schedule(scenario, { options, random }) {
    const { length } = scenario.tasks;
    if (length > MOST_TASKS) {
      const reason = `exact takes at most ${MOST_TASKS} tasks, but there are ${length}; use anneal`;
      throw new InputError(reason, { path: ["tasks"] });
    }
    const [instance, goal] = [instanceOf(scenario), goalOf(scenario)];
    const budget = new Budget(options.steps, options.seconds, EFFORT_PER_STEP);
    const opening = new Budget(options.opening ?? defaultSteps(instance), options.seconds);
    const first = planByAnnealing(instance, goal, random, opening);
    const best = length > 0 ? branchAndBound(instance, goal, budget, first) : first;
    const optimal = length === 0 || budget.spent < 1;
    return {
      schedule: rowsOf(scenario, instance, best),
      details: { optimal, steps: budget.stepsTaken },
      warnings: optimal ? [] : ["exact ran out of its budget without a proof, so a better plan may exist"],
    };
  },
};
