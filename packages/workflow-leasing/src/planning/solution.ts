import { atMost, type Plan } from "@cloudsched/core";
import { type Instance, instanceOf, largestOverEdges } from "../model/instance.js";
import type { TradeOff } from "../model/pareto.js";
import type { LeaseRow, LeaseScenario } from "../scenario.js";

/** A schedule in positions. Machines are numbered from 0, and some may have no task. */
export interface Placement {
  readonly machineOf: Int32Array;
  /** By machine. */
  readonly typeOf: Int32Array;
  readonly starts: Float64Array;
}

export type Solution = Placement & TradeOff;

/** At most one of the two is finite. */
export interface Goal {
  readonly deadline: number;
  readonly budget: number;
}

export function goalOf({ deadline = Infinity, budget = Infinity }: LeaseScenario): Goal {
  return { deadline, budget };
}

export function byDeadline(deadline: number): Goal {
  return { deadline, budget: Infinity };
}

export function meets({ cost, makespan }: TradeOff, { deadline, budget }: Goal): boolean {
  return atMost(makespan, deadline) && atMost(cost, budget);
}

/** A plan that meets the goal beats one that does not. Of two that miss it, the nearer is better. */
export function isBetter(one: TradeOff, other: TradeOff, goal: Goal): boolean {
  const met = meets(one, goal);
  if (met !== meets(other, goal)) return met;
  const costFirst = met ? goal.deadline < Infinity : goal.budget < Infinity;
  const byCost = difference(one.cost, other.cost);
  const byTime = difference(one.makespan, other.makespan);
  return (costFirst ? byCost || byTime : byTime || byCost) < 0;
}

/** 0 where the two differ only by rounding. */
function difference(one: number, other: number): number {
  return Math.abs(one - other) <= 1e-10 * Math.min(one, other) ? 0 : one - other;
}

export function bestOf<Candidate extends TradeOff>(candidates: readonly Candidate[], goal: Goal): Candidate {
  return candidates.reduce((best, candidate) => (isBetter(candidate, best, goal) ? candidate : best));
}

/** A scheduler's answer, from a function that plans in positions. */
export function planWith(scenario: LeaseScenario, solve: (instance: Instance, goal: Goal) => Solution): Plan<LeaseRow> {
  const instance = instanceOf(scenario);
  return { schedule: rowsOf(scenario, instance, solve(instance, goalOf(scenario))) };
}

/** Machines are labelled `vm1`, `vm2` and so on, in the order in which their leases begin. */
export function rowsOf({ tasks }: LeaseScenario, { types, times, parents }: Instance, solution: Solution): LeaseRow[] {
  const { machineOf, typeOf, starts } = solution;
  const uses = starts.map((start, task) => {
    const isRemote = (edge: number): boolean => machineOf[parents.task[edge]] !== machineOf[task];
    return start - largestOverEdges(parents, task, (edge) => (isRemote(edge) ? parents.transfer[edge] : 0));
  });
  const labels = new Map<number, string>();
  for (const task of [...tasks.keys()].sort((a, b) => uses[a] - uses[b])) {
    if (!labels.has(machineOf[task])) labels.set(machineOf[task], `vm${labels.size + 1}`);
  }
  return tasks.map(({ id }, task) => {
    const type = typeOf[machineOf[task]];
    const machine = labels.get(machineOf[task]) as string;
    return { task: id, machine, type: types[type].id, start: starts[task], end: starts[task] + times[type][task] };
  });
}
