// Ours: accept the most tasks, then pay the least. The multipliers of a Lagrangian relaxation guide a first schedule, and
// simulated annealing exchanges tasks between machines. O(n log n + n m + steps) at worst.
import type { Random } from "@cloudsched/sim-core";
import { Relaxation } from "../../bounds/lagrangian.js";
import { byDeadline, type Instance, instanceOf, type Task } from "../../instance.js";
import { MachineIndex, runnableIn } from "../../model/machine-index.js";
import {
  append,
  bestPlacement,
  emptyPlacement,
  placeInOrder,
  type Placement,
  planOf,
  scoreOf,
} from "../../planning/placement.js";
import type { HybridScheduler } from "../../scenario.js";
import { placeByKnapsack } from "../asq/asq.js";
import { placeByClusters } from "../mqts-tc/mqts-tc.js";
import { Exchanges } from "./exchanges.js";
import { areStaggered } from "./queue.js";

/** Past this many pairs of a task and a machine, the rivals are run only if they might accept more. */
const LARGE = 10_000_000;
/** Up to this many tasks, several short and hot runs do better than one long one. */
const SMALL = 100;
const SHORT_RUNS = 8;
const STEPS_PER_TASK = 2000;

/** What `edf-cheapest`, `mqts-tc`, `asq` and `greedy` find. */
export function rivalPlacements(instance: Instance): Placement[] {
  const cheapest = placeInOrder(instance, byDeadline(instance.tasks), "cheapest");
  const earliest = placeInOrder(instance, instance.tasks, "earliest-finish");
  return [cheapest, placeByClusters(instance), placeByKnapsack(instance), earliest];
}

/**
 * Each task in turn joins the pool with the least cost plus Lagrangian multiplier that still has time for it. A private
 * pool's multiplier is what its time saves for other tasks, so a task that saves less is rented even while there is room.
 */
function placeByMultipliers(instance: Instance, order: readonly Task[], relaxation: Relaxation): Placement {
  const placement = emptyPlacement(instance);
  const indexes = relaxation.pools.map(({ members }) => new MachineIndex(members, order, "cheapest"));
  const hasTime = (task: Task, pool: number): boolean => indexes[pool].find(task) !== undefined;
  for (const task of order) {
    const pool = relaxation.cheapestPool(task, hasTime);
    if (pool !== undefined) append(placement, indexes[pool], task);
  }
  return placement;
}

function placeAtLeastCost(instance: Instance, mostSteps: number, random: Random): Placement {
  const runnable = runnableIn(instance);
  if (runnable.tasks.length === 0) return emptyPlacement(instance);
  const { tasks } = runnable;
  const leastCost = runnable.leastCosts.reduce((sum, cost) => sum + cost);
  const acceptsAll = (placement: Placement): boolean => scoreOf(instance, placement).accepted === tasks.length;
  const isOptimal = (placement: Placement): boolean =>
    acceptsAll(placement) && scoreOf(instance, placement).cost <= leastCost * (1 + 1e-12);

  function improve(start: Placement): Placement {
    const runs = tasks.length <= SMALL ? SHORT_RUNS : 1;
    const steps = Math.min(mostSteps, STEPS_PER_TASK * Math.max(SMALL, tasks.length)) / runs;
    // With few steps for each task, a hot start would not be recovered from, so the temperature is lower.
    const temperature = Math.max(2 / tasks.length, 0.012 * Math.min(1, steps / tasks.length / STEPS_PER_TASK));
    let best = start;
    for (let run = 0; run < runs && steps > 0 && !isOptimal(best); run++) {
      // Starting afresh escapes a choice of accepted tasks that no exchange can change.
      const exchanges = new Exchanges(instance, tasks, run % 4 === 0 ? best : emptyPlacement(instance), steps, random);
      best = bestPlacement(instance, [best, exchanges.anneal(temperature)]);
    }
    return best;
  }

  const relaxation = new Relaxation(instance.machines, runnable);
  const orders = areStaggered(tasks) ? [tasks, tasks.toSorted((a, b) => a.arrival - b.arrival)] : [tasks];
  const guided = orders.map((order) => placeByMultipliers(instance, order, relaxation));
  const own = improve(bestPlacement(instance, guided));
  if (isOptimal(own) || (acceptsAll(own) && tasks.length * instance.machines.length > LARGE)) return own;

  // If a rival does better, the search goes on from its schedule.
  const best = bestPlacement(instance, [own, ...rivalPlacements(instance)]);
  return best === own ? own : improve(best);
}

export const minCost: HybridScheduler<{ steps: number }> = {
  problem: "hybrid",
  name: "min-cost",
  description: "Ours: accepts the most tasks, then pays the least, by Lagrangian relaxation and simulated annealing",
  options: {
    steps: { type: "integer", default: 3_000_000, min: 0, description: "The most exchanges that a search tries" },
  },
  schedule(scenario, { options, random }) {
    const instance = instanceOf(scenario);
    return planOf(instance, placeAtLeastCost(instance, options.steps, random));
  },
};
