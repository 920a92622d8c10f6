// An algorithm's trade-off between cost and makespan.
import {
  DEFAULT_SEED,
  InputError,
  type OptionValues,
  type Plan,
  resolveOptions,
  type Scheduler,
} from "@cloudsched/core";
import { findScheduler, quote } from "@cloudsched/core/internal";
import { makespanBound } from "./bounds/makespan.js";
import { type Instance, instanceOf } from "./model/instance.js";
import { nonDominated, type TradeOff } from "./model/pareto.js";
import { loosestDeadline } from "./planning/bisection.js";
import { cheapestOnOneMachine } from "./planning/one-machine.js";
import { rowsOf } from "./planning/solution.js";
import { lease } from "./problem.js";
import type { LeaseRow, LeaseScenario, LeaseScheduler } from "./scenario.js";
import { moheft, plansByMoheft } from "./schedulers/moheft.js";

/** A checked schedule, with its metrics. */
export interface FrontPoint extends TradeOff {
  readonly machines: number;
  readonly schedule: readonly LeaseRow[];
}

export interface FrontSettings {
  readonly seed?: number;
  readonly options?: OptionValues;
  /** How many deadlines the algorithm is given. */
  readonly deadlines?: number;
  readonly warn?: (warning: string) => void;
}

/**
 * The algorithm's plans that none of its others dominates, by rising makespan. The scenario's own limit is ignored. It
 * is run with no limit and then with each of a range of deadlines, except for `moheft`, which gives a front by itself.
 */
export async function paretoFront(
  scenario: LeaseScenario,
  algorithm: Scheduler<LeaseScenario, LeaseRow> | string,
  { seed = DEFAULT_SEED, options = {}, deadlines = 10, warn = (): void => {} }: FrontSettings = {},
): Promise<FrontPoint[]> {
  if (!(Number.isInteger(deadlines) && deadlines >= 1)) {
    throw new InputError(`expected a whole number from 1, found ${quote(deadlines)}`, { path: ["deadlines"] });
  }
  const { deadline, budget, ...unlimited } = scenario;
  const instance = instanceOf(scenario);
  const scheduler =
    typeof algorithm === "string" ? findScheduler(lease.schedulers, algorithm) : (algorithm as LeaseScheduler);
  const plans: Plan<LeaseRow>[] = [];
  if (scheduler === moheft) {
    const { plans: kept, warnings } = plansByMoheft(instance, resolveOptions(moheft.name, moheft.options, options).k);
    plans.push(...kept.map((plan) => ({ schedule: rowsOf(scenario, instance, plan), warnings })));
  } else {
    for (const limit of [{}, ...deadlinesFor(instance, deadlines).map((deadline) => ({ deadline }))]) {
      plans.push(await lease.run(Object.freeze({ ...unlimited, ...limit }), scheduler, { seed, options }));
    }
  }
  new Set(plans.flatMap(({ warnings = [] }) => warnings)).forEach((warning) => warn(warning));
  return nonDominated(
    plans.map(({ schedule }) => {
      const { cost, makespan, machines } = lease.check(scenario, { schedule });
      return { cost, makespan, machines, schedule };
    }),
  );
}

/** From the bound to the cheapest plan on one machine, closer together near the bound, where the cost changes most. */
function deadlinesFor(instance: Instance, count: number): number[] {
  const loosest = loosestDeadline(instance);
  const slow = cheapestOnOneMachine(instance)?.makespan ?? loosest;
  const fast = makespanBound(instance) || slow / 100;
  const ratio = fast > 0 ? Math.max(2, slow / fast) : 1;
  const between = Array.from({ length: count - 1 }, (_, at) => fast * ratio ** (((at + 1) / (count - 1)) ** 1.5));
  return [...between, loosest];
}
