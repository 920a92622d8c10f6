// Abrishami, Naghibzadeh and Epema, "Deadline-constrained workflow scheduling algorithms for Infrastructure as a
// Service Clouds", Future Generation Computer Systems 29(1), 2013. O(n (n + e)).
//
// Extended to several cores: a path may use any time in which a machine has enough free cores, memory and GPUs, and it is cut
// short where no type fits all of its tasks. Where the paper gives up, the path takes the machine that is least late.
import type { Instance } from "../../model/instance.js";
import { bisectDeadline } from "../../planning/bisection.js";
import { repaired } from "../../planning/decoder.js";
import { ALL_TRIED, MachineIndex } from "../../planning/machine-index.js";
import { Machine } from "../../planning/machine.js";
import { type Goal, planWith, type Solution } from "../../planning/solution.js";
import type { LeaseScheduler } from "../../scenario.js";
import { type PathTrial, tryPath } from "./path-trial.js";
import { TimeWindows } from "./time-windows.js";

export function planByIcPcp(instance: Instance, goal: Goal): Solution {
  return bisectDeadline(instance, goal, (deadline) => planByDeadline(instance, deadline));
}

function planByDeadline(instance: Instance, deadline: number): Solution {
  const { types, times, taskCount } = instance;
  const windows = new TimeWindows(instance, deadline);
  const machines: Machine[] = [];
  const index = new MachineIndex();
  const leased = types.map(() => 0);
  const hasLimits = types.some(({ limit }) => limit < taskCount);

  function assignPath(path: number[]): void {
    const fits = times.map((onType) => path.every((task) => onType[task] < Infinity));
    const isIndexed = machines.length > ALL_TRIED && !hasLimits;
    const existing = isIndexed ? index.near(windows.earliestStart[path[0]]).map((at) => machines[at]) : machines;
    const fresh = types.flatMap(({ limit }, type) => (leased[type] < limit ? [new Machine(instance, true, type)] : []));
    const fitting = [...existing, ...fresh].filter(({ type }) => fits[type]);
    const trial = tryPath(instance, windows, path, fitting).reduce((best, one) =>
      isPreferred(one, best) ? one : best,
    );
    const { machine: chosen, starts, from, to } = trial;

    if (chosen.position < 0) {
      machines.push(new Machine(instance, true, chosen.type, machines.length));
      leased[chosen.type]++;
    }
    const machine = machines.at(chosen.position) as Machine;
    path.forEach((task, at) => machine.reserve(task, starts[at], starts[at] + times[machine.type][task]));
    machine.use(from, to);
    index.set(machine.position, machine.freeAt);
    windows.assign(path, machine.position, starts, times[machine.type]);
  }

  // AssignParents, with a stack in place of recursion. The empty stack stands for the paper's dummy exit task.
  const stack: number[] = [];
  for (;;) {
    const last = stack.length > 0 ? criticalParent(instance, windows, stack[stack.length - 1]) : windows.criticalExit();
    if (last >= 0) {
      const path = partialCriticalPath(instance, windows, last);
      assignPath(path);
      for (const task of path.reverse()) stack.push(task);
    } else if (stack.pop() === undefined) break;
  }

  // A path that was late pushes back what follows it.
  const typeOf = Int32Array.from(machines, ({ type }) => type);
  return repaired(instance, { machineOf: windows.machineOf, typeOf, starts: windows.earliestStart });
}

/** In time before cheap, and of equal costs the cheaper type, and then less idle time in the lease. */
function isPreferred(one: PathTrial, other: PathTrial): boolean {
  if (one.lateness !== other.lateness) return one.lateness < other.lateness;
  const isTie = Math.abs(one.cost - other.cost) <= 1e-9 * other.cost;
  if (!isTie) return one.cost < other.cost;
  return one.machine.type === other.machine.type ? one.idle < other.idle - 1e-9 : one.machine.type < other.machine.type;
}

/** The parent without a machine whose data arrives last, or -1. */
function criticalParent({ parents }: Instance, windows: TimeWindows, task: number): number {
  let [critical, latest] = [-1, -1];
  for (let edge = parents.first[task]; edge < parents.first[task + 1]; edge++) {
    const parent = parents.task[edge];
    if (windows.machineOf[parent] >= 0) continue;
    const arrival = windows.earliestFinish(parent) + parents.transfer[edge];
    if (arrival > latest) [critical, latest] = [parent, arrival];
  }
  return critical;
}

function partialCriticalPath(instance: Instance, windows: TimeWindows, last: number): number[] {
  const path: number[] = [];
  let fitting = instance.times;
  for (let task = last; task >= 0; task = criticalParent(instance, windows, task)) {
    fitting = fitting.filter((onType) => onType[task] < Infinity);
    if (fitting.length === 0) break;
    path.push(task);
  }
  return path.reverse();
}

export const icPcp: LeaseScheduler = {
  problem: "lease",
  name: "ic-pcp",
  description:
    "IaaS cloud partial critical paths: each path takes the cheapest machine that keeps its latest finish times",
  schedule: (scenario) => planWith(scenario, planByIcPcp),
};
