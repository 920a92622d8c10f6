// Ours: simulated annealing from the best list schedule, over whole lists and in sliding windows.
// Independent tasks have a search of their own.
// O(m (e + n log n)) for the start and the bound, plus a fixed time for each step.
import { type Budget, SECONDS_OPTION } from "@cloudsched/core/internal";
import type { Random } from "@cloudsched/sim-core";
import { type LowerBounds, lowerBoundsOf } from "../../bounds.js";
import { type Instance, instanceOf, isIndependent, type Placement, rowsOf } from "../../instance.js";
import type { DagScheduler } from "../../scenario.js";
import { searchAssignments } from "./independent/assignment-search.js";
import { positionsByKey } from "../../model/sort.js";
import { Convergence } from "../../planning/convergence.js";
import { PriorityListSearch } from "./priority-list-search.js";
import { budgetOf, meetsBound, Search, STEP } from "../../planning/search.js";
import { makespanOf, placementOf, sequenceOf } from "../../model/sequence.js";
import { searchDetails } from "../../planning/search-details.js";
import { windowSearch } from "./window-search.js";
import { placeByCpop } from "../cpop.js";
import { placeByHeftLookahead } from "../heft-lookahead/heft-lookahead.js";
import { placeByHeft } from "../heft/heft.js";
import { placeByHh } from "../hh/hh.js";
import { placeByMinMin } from "../min-min/min-min.js";
import { placeByPch } from "../pch.js";
import { placeByPeft } from "../peft.js";

export function placeByLocalSearch(
  instance: Instance,
  bounds: LowerBounds,
  random: Random,
  budget: Budget,
  convergence?: Convergence<"steps">,
): Placement {
  const first = bestListSchedule(instance, bounds, budget);
  convergence?.record(0, makespanOf(first));
  const search = new Search(
    instance,
    bounds,
    random,
    budget,
    sequenceOf(first, instance.order),
    makespanOf(first),
    convergence,
  );
  if (isIndependent(instance)) {
    if (search.progress < 1) searchAssignments(search);
    return shortestFirst(search, makespanOf(first));
  }
  if (search.progress >= 1) return first;
  anneal(search);
  const found = placementOf(instance, bounds.directions[0], search.best);
  return makespanOf(found) < makespanOf(first) ? found : first;
}

function anneal(search: Search): void {
  const { instance, budget } = search;
  const lists = new PriorityListSearch(search);
  const passes = (budget.steps * STEP) / sizeOf(instance);

  // The shares and temperatures were found by trial on the workloads of bench/search.bench.js.
  if (passes < 300) {
    // On large workflows the budget allows few iterations, so skip annealing whole lists and start at a lower temperature.
    lists.sample(0.25);
    windowSearch(search, { until: 1, hot: 0.04, cold: 0.004 });
  } else {
    lists.sample(0.06);
    lists.annealFree({ until: 0.28, hot: 0.5, cold: 0.01 });
    if (passes > 8000) windowSearch(search, { until: 0.55, hot: 0.6, cold: 0.06 });
    windowSearch(search, { until: 0.8, hot: 0.12, cold: 0.01 });
    lists.annealPinned({ until: 1, hot: 0.02, cold: 0.0001 });
  }
}

/** Each machine runs its tasks shortest first, for the least mean completion time. */
function shortestFirst({ instance, bounds, best: { machine } }: Search, limit: number): Placement {
  const durations = Float64Array.from(machine, (own, task) => instance.times[task * instance.machineCount + own]);
  const { start, end } = placementOf(instance, bounds.directions[0], { list: positionsByKey(durations), machine });
  // Adding the same times in another order may round up, past the makespan that the search started from.
  return { machine, start, end: end.map((time) => Math.min(time, limit)) };
}

/** About the effort of one pass of a list scheduler. */
function sizeOf({ taskCount, machineCount, parents }: Instance): number {
  return machineCount * (taskCount + parents.task.length);
}

/** HEFT, and as many of the other list schedulers as are quick at this size. */
function bestListSchedule(instance: Instance, bounds: LowerBounds, budget: Budget): Placement {
  const size = sizeOf(instance);
  const heuristics = [
    ...(size <= 1e7 ? [placeByPeft] : []),
    ...(size <= 5e5 ? [placeByCpop, placeByMinMin, placeByPch, placeByHh] : []),
    ...(size * instance.machineCount <= 5e5 ? [placeByHeftLookahead] : []),
  ];
  let best = placeByHeft(instance);
  for (const place of heuristics) {
    if (meetsBound(makespanOf(best), bounds.makespan) || budget.timeSpent >= 1) break;
    const other = place(instance);
    if (makespanOf(other) < makespanOf(best)) best = other;
  }
  return best;
}

/** A tiny workflow has few schedules and needs few steps. A very large one gets enough for several window passes. */
export function defaultSteps({ taskCount }: Instance): number {
  const usual = Math.min(11_000, 20 + taskCount ** 3 / 8);
  return Math.ceil(Math.max(usual, Math.min(25_000, taskCount / 4)));
}

export const localSearch: DagScheduler<{ steps: number | null; seconds: number | null }> = {
  problem: "dag",
  name: "local-search",
  description: "Improves the best list schedule until its steps are used up or it meets the bound",
  options: {
    steps: {
      type: "integer",
      default: null,
      min: 0,
      description: "How long to search, in equal amounts of work; by default 20 to 25,000, by the number of tasks",
    },
    seconds: SECONDS_OPTION,
  },
  schedule(scenario, { options, random }) {
    const instance = instanceOf(scenario);
    const budget = budgetOf(options.steps ?? defaultSteps(instance), options.seconds);
    const bounds = lowerBoundsOf(instance);
    const convergence = new Convergence("steps", budget.steps);
    const placement = placeByLocalSearch(instance, bounds, random, budget, convergence);
    const makespan = makespanOf(placement);
    return {
      schedule: rowsOf(scenario, placement),
      details: {
        ...searchDetails(makespan, bounds.makespan, budget),
        convergence: convergence.endingAt(budget.stepsTaken, makespan),
      },
    };
  },
};
