// A proven optimum, by logic-based Benders decomposition: HiGHS assigns tasks to machines, a search puts each
// machine's tasks in order, and a set that has no order is forbidden before HiGHS tries again. Exponential at worst.
import { InputError, requireWithin } from "@cloudsched/core";
import { sumOver } from "@cloudsched/core/internal";
import { type Instance, instanceOf, type Machine, type Task } from "../../instance.js";
import { bestPlacement, emptyPlacement, type Placement, planOf } from "../../planning/placement.js";
import type { HybridScheduler } from "../../scenario.js";
import { rivalPlacements } from "../min-cost/min-cost.js";
import { type Choice, choicesIn, constraintsOn, costOf, programOf, sumOf, totalCost } from "./program.js";
import { sequenceOn } from "./sequence.js";
import { loadSolver } from "./solver.js";

const MOST_TASKS = 30;
const MOST_MACHINES = 10;
const MOST_SOLVES = 200;
/** A cost below this share of the total is too near the solver's tolerance, and is minimised in a round of its own. */
const NEGLIGIBLE = 1e-6;

async function placeOptimally(instance: Instance, steps: number): Promise<Placement> {
  const choices = choicesIn(instance);
  if (choices.length === 0) return emptyPlacement(instance);
  const highs = await loadSolver();
  const constraints = constraintsOn(choices, instance);
  const unproven = new InputError(`exact: no optimum was proven within ${steps} steps; raise steps, or use min-cost`);

  function orderOf(machine: Machine, own: readonly Choice[]): Task[] | undefined {
    let sets = 0;
    const spend = (): void => {
      if (++sets > 10 * steps) throw unproven;
    };
    const tasks = own.map(({ task }) => task);
    return sequenceOn(machine, tasks, spend);
  }

  /** Forbids as few of the choices together as still have no order. */
  function forbid(machine: Machine, own: readonly Choice[]): void {
    const core = own.reduce((kept, choice) => {
      const fewer = kept.filter((other) => other !== choice);
      return orderOf(machine, fewer) ? kept : fewer;
    }, own);
    constraints.push(`${sumOf(core)} <= ${core.length - 1}`);
  }

  function optimum(objective: string, fixed: readonly string[] = []): Placement {
    for (let solves = 0; solves < MOST_SOLVES; solves++) {
      const settings = { output_flag: false, mip_rel_gap: 0, mip_max_nodes: steps };
      const solution = highs.solve(programOf(objective, [...constraints, ...fixed], choices), settings);
      if (solution.Status !== "Optimal") throw unproven;
      const chosen = choices.filter(({ name }) => solution.Columns[name].Primal > 0.5);
      const orders = instance.machines.map((machine) => {
        const own = chosen.filter((choice) => choice.machine === machine);
        const order = orderOf(machine, own);
        if (order === undefined) forbid(machine, own);
        return order;
      });
      if (orders.every((order) => order !== undefined)) return orders;
    }
    throw new InputError(`exact: no optimum was proven in ${MOST_SOLVES} rounds; use min-cost`);
  }

  let best = bestPlacement(instance, [optimum(`Maximize\n accepted: ${sumOf(choices)}`), ...rivalPlacements(instance)]);
  constraints.push(`${sumOf(choices)} >= ${best.flat().length}`);

  // The solver's tolerance is relative to the dearest choice, so each round shows it only choices of a similar scale.
  const isTaken = ({ task, machine }: Choice): boolean => best[machine.index].some(({ index }) => index === task.index);
  const spentOn = (some: readonly Choice[]): number => sumOver(some.filter(isTaken), costOf);
  const fixed: string[] = [];
  const keep = (some: readonly Choice[]): number =>
    fixed.push(...some.map((choice) => `${choice.name} = ${Number(isTaken(choice))}`));
  for (let open = choices, ceiling = spentOn(open); ceiling > 0; ceiling = spentOn(open)) {
    // A choice that costs more than the best plan does is in no better one.
    keep(open.filter((choice) => costOf(choice) > ceiling));
    open = open.filter((choice) => costOf(choice) <= ceiling);
    best = bestPlacement(instance, [optimum(`Minimize\n cost: ${totalCost(open)}`, fixed), best]);
    const spent = spentOn(open);
    if (spent < ceiling / 10) continue;
    const isSmall = (choice: Choice): boolean => costOf(choice) < NEGLIGIBLE * spent;
    keep(open.filter((choice) => !isSmall(choice)));
    open = open.filter(isSmall);
  }
  return best;
}

export const exact: HybridScheduler<{ steps: number }> = {
  problem: "hybrid",
  name: "exact",
  description: `A proven optimum by HiGHS, for up to ${MOST_TASKS} tasks on ${MOST_MACHINES} machines`,
  optIn: true,
  options: {
    steps: {
      type: "integer",
      default: 100_000,
      min: 1,
      max: 1_000_000,
      description: "It gives up when one search needs more branch-and-bound nodes",
    },
  },
  async schedule(scenario, { options }) {
    requireWithin(scenario.tasks.length, MOST_TASKS, "tasks for exact", { path: ["tasks"] });
    requireWithin(scenario.machines.length, MOST_MACHINES, "machines for exact", { path: ["machines"] });
    const instance = instanceOf(scenario);
    return planOf(instance, await placeOptimally(instance, options.steps));
  },
};
