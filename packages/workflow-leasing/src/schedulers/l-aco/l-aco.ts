// Wu, Ishikawa, Zhu, Xia and Wen, "Deadline-constrained cost optimization approaches for workflow scheduling in
// clouds", IEEE Transactions on Parallel and Distributed Systems 28(12), 2017. Ants times iterations runs of ProLiS.
//
// It is extended to several cores as ProLiS is. The best ant raises its trail to the upper limit; the authors' deposit
// of 0.5 + 1 / cost does about that, but depends on the currency.
import type { Random } from "@cloudsched/sim-core";
import { type Instance, instanceOf } from "../../model/instance.js";
import { bisectDeadline } from "../../planning/bisection.js";
import { effortFor, effortOption } from "../../planning/effort.js";
import { bestOf, byDeadline, type Goal, goalOf, rowsOf, type Solution } from "../../planning/solution.js";
import { planBySubDeadlines, probabilisticRanks, THETA_OPTION } from "../../planning/sub-deadlines.js";
import type { LeaseScheduler } from "../../scenario.js";
import { Pheromone } from "./pheromone.js";

const ITERATIONS = 50;
/** The share of the iterations over which the relaxed deadline closes in on the true one (the epsilon constraint). */
const RELAXED_SHARE = 0.7;
/** How often the best ant of all lays the pheromone, in place of the iteration's best. */
const GLOBAL_BEST_SHARE = 0.1;

interface Colony {
  readonly ants: number;
  readonly iterations: number;
  readonly theta: number;
}

type Ant = Solution & { readonly order: Int32Array };

function search(instance: Instance, goal: Goal, deadline: number, colony: Colony, random: Random): Solution {
  const pheromone = new Pheromone(instance);
  const drawRanks = probabilisticRanks(instance, colony.theta);
  const slack = Math.max(0, cheapMakespan(instance) - deadline);
  const relaxedIterations = Math.floor(RELAXED_SHARE * colony.iterations);
  let globalBest: Ant | undefined;
  let answer: Solution | undefined;
  for (let iteration = 0; iteration < colony.iterations; iteration++) {
    const relaxed = deadline + (iteration < relaxedIterations ? slack * (1 - iteration / relaxedIterations) ** 4 : 0);
    const ants = Array.from({ length: colony.ants }, (): Ant => {
      const ranks = drawRanks(random);
      const order = pheromone.walk(ranks, random);
      return { ...planBySubDeadlines(instance, order, ranks, relaxed), order };
    });
    const localBest = bestOf(ants, byDeadline(relaxed));
    globalBest = bestOf([globalBest ?? localBest, localBest], byDeadline(relaxed));
    pheromone.reinforce((random.chance(GLOBAL_BEST_SHARE) ? globalBest : localBest).order);
    answer = bestOf([answer ?? localBest, ...ants], goal);
  }
  return answer as Solution;
}

/** All tasks in a row, each on the cheapest type that it fits. */
function cheapMakespan({ order, times, boot }: Instance): number {
  return order.reduce((sum, task) => sum + (times.find((onType) => onType[task] < Infinity)?.[task] ?? 0), boot);
}

export const lAco: LeaseScheduler<{ ants: number; iterations: number | null; theta: number }> = {
  problem: "lease",
  name: "l-aco",
  description: "Ant colony optimization of the order in which prolis takes the tasks",
  options: {
    ants: { type: "integer", default: 20, min: 1, max: 10_000, description: "Ants in an iteration" },
    iterations: effortOption("Iterations", ITERATIONS),
    theta: THETA_OPTION,
  },
  schedule(scenario, { random, options }) {
    const [instance, goal] = [instanceOf(scenario), goalOf(scenario)];
    const { effort, warnings } = effortFor("iterations", options.iterations, ITERATIONS, instance.taskCount);
    const searchBy = (deadline: number, ants: number, iterations: number): Solution =>
      search(instance, goal, deadline, { theta: options.theta, ants, iterations }, random);
    // The bisection tries each deadline with a few ants, and the whole search runs on the deadline that it finds.
    const probes =
      goal.deadline < Infinity
        ? []
        : [bisectDeadline(instance, goal, (deadline) => searchBy(deadline, Math.ceil(options.ants / 5), 1))];
    const best = bestOf([searchBy(probes[0]?.deadline ?? goal.deadline, options.ants, effort), ...probes], goal);
    return { schedule: rowsOf(scenario, instance, best), warnings };
  },
};
