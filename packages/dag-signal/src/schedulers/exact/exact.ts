// Branch and bound in two phases: first a machine for each task, then the order on the machines. Exponential time.
import { InputError } from "@cloudsched/core";
import { SECONDS_OPTION } from "@cloudsched/core/internal";
import { lowerBoundsOf } from "../../bounds.js";
import { instanceOf, rowsOf } from "../../instance.js";
import type { DagScheduler } from "../../scenario.js";
import { branchAndBound } from "./branch.js";
import { budgetOf } from "../../planning/search.js";
import { makespanOf } from "../../model/sequence.js";
import { searchDetails } from "../../planning/search-details.js";
import { defaultSteps, placeByLocalSearch } from "../local-search/local-search.js";

const MOST_TASKS = 30;
const MOST_MACHINES = 32;

export const exact: DagScheduler<{ steps: number; seconds: number | null }> = {
  problem: "dag",
  name: "exact",
  description: `A proven optimum, for up to ${MOST_TASKS} tasks on ${MOST_MACHINES} machines`,
  optIn: true,
  options: {
    steps: { type: "integer", default: 100_000, min: 0, description: "How long to search, in equal amounts of work" },
    seconds: SECONDS_OPTION,
  },
  schedule(scenario, { options, random }) {
    for (const [field, most] of [
      ["tasks", MOST_TASKS],
      ["machines", MOST_MACHINES],
    ] as const) {
      const { length } = scenario[field];
      if (length <= most) continue;
      throw new InputError(`exact takes at most ${most} ${field}, but there are ${length}; use local-search`, {
        path: [field],
      });
    }
    const instance = instanceOf(scenario);
    const budget = budgetOf(options.steps, options.seconds);
    const bounds = lowerBoundsOf(instance);
    const opening = budgetOf(Math.min(Math.floor(options.steps / 2), defaultSteps(instance)), options.seconds);
    const first = placeByLocalSearch(instance, bounds, random, opening);
    budget.effort = opening.effort;
    const { best, bound } = branchAndBound(instance, bounds, first, budget);

    const details = searchDetails(makespanOf(best), bound, budget);
    const percent = Number((100 * details.gap).toPrecision(2));
    const warning = `exact ran out of its budget without a proof: the optimum may be up to ${percent}% shorter`;
    return { schedule: rowsOf(scenario, best), details, warnings: details.optimal ? [] : [warning] };
  },
};
