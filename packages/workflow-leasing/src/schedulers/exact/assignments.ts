import { marginsOf } from "../../bounds/makespan.js";
import { billed, type Instance } from "../../model/instance.js";
import type { TradeOff } from "../../model/pareto.js";
import { heftOrder } from "../../planning/ranks.js";

interface Visitor {
  /** Whether a plan with at least this cost and makespan is still of use. */
  isPromising(bound: TradeOff): boolean;
  visit(machineOf: Int32Array, typeOf: readonly number[]): void;
}

/** What is known of a lease from the tasks that it has so far. */
interface Load {
  /** Core-seconds, MB-seconds and GPU-seconds. */
  readonly cores: number;
  readonly memory: number;
  readonly gpus: number;
  /** No task starts on it before `head`, and the workflow needs `tail` after the last. */
  readonly head: number;
  readonly tail: number;
  readonly longestTask: number;
}

const EMPTY: Load = { cores: 0, memory: 0, gpus: 0, head: Infinity, tail: Infinity, longestTask: 0 };

/** Visits every way to divide the tasks among leases and give those a type, unless a lower bound rules it out. */
export function forEachAssignment(instance: Instance, visitor: Visitor): void {
  const { types, times, parents, boot, taskCount, cores, memory, gpus } = instance;
  const order = heftOrder(instance);
  const { heads, tails } = marginsOf(instance);
  const machineOf = new Int32Array(taskCount);
  const ends = new Float64Array(taskCount);
  const typeOf: number[] = [];
  const loads: Load[] = [];
  const chargeOf = (task: number, type: number): number =>
    times[type][task] === Infinity
      ? Infinity
      : (types[type].price * times[type][task] * cores[task]) / types[type].cores;
  /** From each position on: the least that the tasks pay for their own cores. */
  const chargesFrom = new Float64Array(taskCount + 1);
  for (let at = taskCount - 1; at >= 0; at--) {
    chargesFrom[at] = chargesFrom[at + 1] + Math.min(...types.map((_, type) => chargeOf(order[at], type)));
  }

  function busyTime(machine: number): number {
    const { longestTask, cores, memory, gpus } = loads[machine];
    const type = types[typeOf[machine]];
    return Math.max(longestTask, cores / type.cores, memory / type.memory || 0, gpus / type.gpus || 0);
  }

  function assign(at: number, makespan: number, charges: number): void {
    const billOf = (machine: number): number => billed(instance, boot + busyTime(machine));
    const bills = typeOf.reduce((sum, type, machine) => sum + types[type].price * billOf(machine), 0);
    const boots = typeOf.reduce((sum, type) => sum + types[type].price * boot, 0);
    if (!visitor.isPromising({ cost: Math.max(bills, boots + charges + chargesFrom[at]), makespan })) return;
    if (at === taskCount) return visitor.visit(machineOf, typeOf);
    for (let machine = 0; machine < typeOf.length; machine++) place(at, machine, makespan, charges);
    for (let type = 0; type < types.length; type++) {
      loads.push(EMPTY);
      place(at, typeOf.push(type) - 1, makespan, charges);
      typeOf.pop();
      loads.pop();
    }
  }

  function place(at: number, machine: number, makespan: number, charges: number): void {
    const task = order[at];
    const duration = times[typeOf[machine]][task];
    if (duration === Infinity) return;
    let start = heads[task];
    for (let edge = parents.first[task]; edge < parents.first[task + 1]; edge++) {
      const parent = parents.task[edge];
      start = Math.max(start, ends[parent] + (machineOf[parent] === machine ? 0 : parents.transfer[edge]));
    }
    machineOf[task] = machine;
    ends[task] = start + duration;
    const before = loads[machine];
    const load = (loads[machine] = {
      cores: before.cores + duration * cores[task],
      memory: before.memory + duration * memory[task],
      gpus: before.gpus + duration * gpus[task],
      head: Math.min(before.head, start),
      tail: Math.min(before.tail, tails[task]),
      longestTask: Math.max(before.longestTask, duration),
    });
    const least = Math.max(makespan, ends[task] + tails[task], load.head + busyTime(machine) + load.tail);
    assign(at + 1, least, charges + chargeOf(task, typeOf[machine]));
    loads[machine] = before;
  }

  assign(0, 0, 0);
}
