// Ours: simulated annealing of the order of the tasks, the machine of each task and the type of each machine, from the
// best plan of several list schedulers. O(steps (n + e)). docs/models/lease.md describes it.
import { atMost } from "@cloudsched/core";
import { Budget, SECONDS_OPTION } from "@cloudsched/core/internal";
import type { Random } from "@cloudsched/sim-core";
import { boundsOf } from "../../bounds.js";
import { type Instance, instanceOf } from "../../model/instance.js";
import { bisectDeadline, loosestDeadline } from "../../planning/bisection.js";
import { plansOnOneMachine } from "../../planning/one-machine.js";
import { bestOf, byDeadline, type Goal, goalOf, meets, rowsOf, type Solution } from "../../planning/solution.js";
import type { LeaseScheduler } from "../../scenario.js";
import { planByHeft } from "../heft.js";
import { planByIcPcp } from "../ic-pcp/ic-pcp.js";
import { plansByMoheft } from "../moheft.js";
import { planByProlis } from "../prolis.js";
import { cool } from "./annealer.js";
import { improveByParts } from "./decomposition.js";
import { planByPacking } from "./packing.js";

// Set by trial, on Pegasus workflows and on made-up pipelines on EC2's types.
/** Past this many tasks, most steps go to a few machines at a time. */
const LARGE = 200;
const WHOLE_SHARE = 0.3;
const WHOLE_HEAT = 0.1;
/** A cooling takes about this many steps for each task. Steps beyond that go to more coolings. */
const STEPS_PER_TASK = 600;
/** Steps times tasks and edges, for about two seconds on 100 tasks. Larger workflows get more, up to five times as much. */
const WORK = 3e7;

export function defaultSteps({ taskCount, parents, types }: Instance): number {
  const size = (types.some(({ cores }) => cores > 1) ? 2.5 : 1.5) * taskCount + parents.task.length / 4 + 20;
  const work = WORK * Math.min(5, Math.max(1, Math.sqrt(taskCount / 100)));
  return Math.min(5000 * taskCount, Math.ceil(work / size));
}

export function planByAnnealing(instance: Instance, goal: Goal, random: Random, budget: Budget): Solution {
  let best = bestOf(firstPlans(instance, goal, random), goal);
  if (instance.taskCount === 0) return best;
  const bound = boundsOf(instance, goal.deadline);
  /** Spends the budget up to `until` on coolings of about equal length. */
  const coolings = (deadline: number | undefined, until: number): void => {
    const [begun, share] = [budget.spent, until - budget.spent];
    const count = Math.max(1, Math.min(10, Math.round((share * budget.steps) / (STEPS_PER_TASK * instance.taskCount))));
    const heat = instance.taskCount > LARGE ? WHOLE_HEAT : 1;
    for (let cooling = 1; cooling <= count; cooling++)
      best = cool(
        instance,
        best,
        { goal, deadline, heat, bound, until: begun + (share * cooling) / count },
        budget,
        random,
      );
  };
  const cheapen = (deadline: number, until: number): void => {
    if (deadline !== goal.deadline) best = bestOf([best, ...packedPlans(instance, byDeadline(deadline))], goal);
    if (instance.taskCount <= LARGE) return coolings(deadline, until);
    coolings(deadline, budget.spent + WHOLE_SHARE * (until - budget.spent));
    best = improveByParts(instance, best, Math.max(deadline, best.makespan), random, budget, until);
  };

  const loosest = loosestDeadline(instance);
  if (goal.deadline < Infinity) {
    if (!meets(best, goal)) coolings(undefined, 0.5);
    cheapen(Math.max(Math.min(goal.deadline, loosest), best.makespan), 1);
  } else {
    if (!meets(best, goal)) cheapen(loosest, atMost(bound.cost, goal.budget) ? 0.4 : 1);
    if (meets(best, goal)) coolings(undefined, 0.75);
    if (budget.spent < 1) cheapen(meets(best, goal) ? best.makespan : loosest, 1);
  }
  return best;
}

function firstPlans(instance: Instance, goal: Goal, random: Random): Solution[] {
  // Bisection is no use where no plan can be within the budget.
  const aim = goal.budget === 0 && instance.types[0].price > 0 ? byDeadline(loosestDeadline(instance)) : goal;
  return [
    planByProlis(instance, aim, random),
    planByIcPcp(instance, aim),
    planByHeft(instance),
    ...plansByMoheft(instance, null).plans,
    ...plansOnOneMachine(instance),
    ...packedPlans(instance, aim),
  ];
}

function packedPlans(instance: Instance, goal: Goal): Solution[] {
  const wastes = goal.deadline < Infinity && instance.types.some(({ cores }) => cores > 1) ? [0.02, 0.2, 1] : [1];
  return wastes.map((waste) => bisectDeadline(instance, goal, (deadline) => planByPacking(instance, deadline, waste)));
}

export const anneal: LeaseScheduler<{ steps: number | null; seconds: number | null }> = {
  problem: "lease",
  name: "anneal",
  description: "Ours: simulated annealing of the order, each task's machine and each machine's type",
  options: {
    steps: { type: "integer", default: null, min: 0, description: "Moves to try; by default by the workflow's size" },
    seconds: SECONDS_OPTION,
  },
  schedule(scenario, { random, options }) {
    const instance = instanceOf(scenario);
    const budget = new Budget(options.steps ?? defaultSteps(instance), options.seconds);
    const plan = planByAnnealing(instance, goalOf(scenario), random, budget);
    return { schedule: rowsOf(scenario, instance, plan), details: { steps: budget.steps } };
  },
};
