import { atMost } from "@cloudsched/core";
import type { Budget } from "@cloudsched/core/internal";
import type { Instance } from "../../model/instance.js";
import type { TradeOff } from "../../model/pareto.js";
import { loosestDeadline } from "../../planning/bisection.js";
import { type Goal, isBetter, meets, type Solution } from "../../planning/solution.js";
import { forEachAssignment } from "./assignments.js";
import { type Network, networkOf, type Relaxation } from "./network.js";

/** A plan must be better by this share to count, so that ties are not searched. */
const GAIN = 1e-9;
/** A timing problem is about as much work as this many partial assignments. */
const TIMING_EFFORT = 50;

/** Improves `best` until it is proven optimal or the budget is spent. */
export function branchAndBound(instance: Instance, goal: Goal, budget: Budget, best: Solution): Solution {
  // Leases of a limited type may have to boot one after another.
  const horizon = 2 * loosestDeadline(instance) + instance.taskCount * instance.boot;
  const tolerance = 1e-13 * best.makespan;

  // First the goal's objective, or the nearest miss; then, with that held, the other.
  if (goal.deadline < Infinity) {
    if (!meets(best, goal)) minimize("makespan", Infinity);
    minimize("cost", Math.min(horizon, Math.max(goal.deadline, best.makespan)));
  } else {
    if (!meets(best, goal)) minimize("cost", horizon);
    minimize("makespan", Math.max(goal.budget, best.cost));
    minimize("cost", best.makespan);
  }
  return best;

  /** `limit` is on the other of cost and makespan. */
  function minimize(objective: keyof TradeOff, limit: number): void {
    const other = objective === "cost" ? "makespan" : "cost";
    const isPromising = (bound: TradeOff): boolean => {
      budget.effort++;
      return bound[objective] < best[objective] * (1 - GAIN) && atMost(bound[other], limit) && budget.spent < 1;
    };
    const branch = (network: Network): void => {
      const makespan = network.leastMakespan();
      if (makespan === Infinity || !isPromising({ cost: 0, makespan })) return;
      const relaxed =
        objective === "cost" ? relax(network, Math.max(limit, makespan)) : soonestWithin(network, makespan, limit);
      if (!relaxed || !isPromising({ cost: relaxed.cost, makespan })) return;
      const arcs = network.branches(relaxed.times);
      if (!arcs) {
        const solution = network.solution(relaxed.times);
        if (isBetter(solution, best, goal)) best = solution;
      }
      const depth = network.arcs.length;
      for (const arc of arcs ?? []) {
        network.arcs.push(arc);
        branch(network);
        // The schedules that keep this arc have been seen, so later branches keep its opposite.
        network.arcs[network.arcs.length - 1] = { from: arc.to, to: arc.from, length: -arc.length };
      }
      network.arcs.length = depth;
    };
    forEachAssignment(instance, {
      isPromising,
      visit: (machineOf, typeOf) => {
        budget.effort += TIMING_EFFORT / 5;
        branch(networkOf(instance, machineOf, typeOf, tolerance));
      },
    });
  }

  function relax(network: Network, deadline: number): Relaxation | undefined {
    budget.effort += TIMING_EFFORT;
    return network.relaxation(deadline);
  }

  /** The relaxation at the earliest deadline at which its cost is within the budget. That cost falls with the deadline. */
  function soonestWithin(network: Network, least: number, budget: number): Relaxation | undefined {
    const within = (deadline: number): Relaxation | undefined => {
      const relaxed = relax(network, deadline);
      return relaxed && relaxed.cost <= budget * (1 + 1e-13) ? relaxed : undefined;
    };
    const soonest = within(least);
    if (soonest) return soonest;
    let [tight, loose] = [least, best.makespan * (1 - GAIN)];
    let found = within(loose);
    while (found && loose - tight > (GAIN / 10) * loose) {
      const middle = (tight + loose) / 2;
      const relaxed = within(middle);
      if (relaxed) [found, loose] = [relaxed, middle];
      else tight = middle;
    }
    return found;
  }
}
