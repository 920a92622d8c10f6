import { billed, FORGIVEN_SECONDS, type Instance } from "../../model/instance.js";
import type { Solution } from "../../planning/solution.js";
import { type Arc, cheapestTimes, earliestTimes, ORIGIN } from "./timing.js";

const MAKESPAN = 1;

/**
 * The times of one assignment as a network: each task's start, and each lease's begin, end and paid-for end. It leaves
 * out what makes the problem hard (cores, memory, GPUs, limits and whole periods), and `branches` puts that back where needed.
 */
export interface Network {
  readonly arcs: Arc[];
  /** The least makespan that the arcs allow, or Infinity. */
  leastMakespan(): number;
  relaxation(deadline: number): Relaxation | undefined;
  /** Arcs of which every schedule keeps one and these times none. There are none if the times are a schedule at their cost. */
  branches(times: Float64Array): Arc[] | undefined;
  solution(times: Float64Array): Solution;
}

/** The cheapest times by a deadline, with a cost that no schedule under the same arcs gets below. */
export interface Relaxation {
  readonly times: Float64Array;
  readonly cost: number;
}

export function networkOf(
  instance: Instance,
  machineOf: Int32Array,
  typeOf: readonly number[],
  tolerance: number,
): Network {
  const { order, parents, types, boot, taskCount } = instance;
  const start = (task: number): number => 2 + task;
  const begin = (machine: number): number => 2 + taskCount + 3 * machine;
  const end = (machine: number): number => begin(machine) + 1;
  const paid = (machine: number): number => begin(machine) + 2;
  const billOf = (times: Float64Array, machine: number): number =>
    billed(instance, times[end(machine)] - times[begin(machine)]);

  const arcs: Arc[] = [];
  const add = (from: number, to: number, length: number): number => arcs.push({ from, to, length });
  const durations = Array.from(machineOf, (machine, task) => instance.times[typeOf[machine]][task]);
  const weights = new Float64Array(begin(typeOf.length));
  typeOf.forEach((type, machine) => {
    add(ORIGIN, begin(machine), 0);
    weights[begin(machine)] = -types[type].price;
    weights[paid(machine)] = types[type].price;
  });
  const busy = typeOf.map(() => 0);
  for (const task of order) {
    const [machine, duration] = [machineOf[task], durations[task]];
    add(begin(machine), start(task), boot);
    for (let edge = parents.first[task]; edge < parents.first[task + 1]; edge++) {
      const parent = parents.task[edge];
      const transfer = machineOf[parent] === machine ? 0 : parents.transfer[edge];
      add(start(parent), start(task), durations[parent] + transfer);
      if (transfer === 0) continue;
      add(begin(machine), start(task), boot + transfer);
      add(start(parent), end(machineOf[parent]), durations[parent] + transfer);
    }
    add(start(task), end(machine), duration);
    busy[machine] += (duration * instance.cores[task]) / types[typeOf[machine]].cores;
  }
  typeOf.forEach((_, machine) => {
    add(begin(machine), end(machine), boot + busy[machine]);
    add(end(machine), MAKESPAN, 0);
    add(end(machine), paid(machine), 0);
    add(begin(machine), paid(machine), billed(instance, boot + busy[machine]));
  });

  return {
    arcs,
    leastMakespan: () => earliestTimes(arcs, weights.length, tolerance)?.[MAKESPAN] ?? Infinity,
    relaxation(deadline) {
      const times = cheapestTimes([...arcs, { from: MAKESPAN, to: ORIGIN, length: -deadline }], weights, tolerance);
      return times && { times, cost: times.reduce((sum, time, node) => sum + time * weights[node], 0) };
    },
    branches: (times) => overload(times) ?? excessLeases(times) ?? partPeriod(times),
    solution,
  };

  function solution(times: Float64Array): Solution {
    const starts = times.slice(start(0), begin(0));
    return {
      machineOf: machineOf.slice(),
      typeOf: Int32Array.from(typeOf),
      starts,
      cost: typeOf.reduce((sum, type, machine) => sum + types[type].price * billOf(times, machine), 0),
      makespan: Math.max(...durations.map((duration, task) => starts[task] + duration)),
    };
  }

  /** Of tasks that cannot all run together, some two must follow each other. */
  function overload(times: Float64Array): Arc[] | undefined {
    const tasks = [...durations.keys()].filter((task) => durations[task] > tolerance);
    for (const task of tasks) {
      const now = times[start(task)] + tolerance;
      const type = types[typeOf[machineOf[task]]];
      const running: number[] = [];
      let [cores, memory, gpus] = [0, 0, 0];
      for (const other of tasks) {
        const began = times[start(other)];
        if (machineOf[other] !== machineOf[task] || began > now || began + durations[other] <= now) continue;
        running.push(other);
        cores += instance.cores[other];
        memory += instance.memory[other];
        gpus += instance.gpus[other];
        if (cores <= type.cores && memory <= type.memory && gpus <= type.gpus) continue;
        return pairsOf(running).map(([one, next]) => ({ from: start(one), to: start(next), length: durations[one] }));
      }
    }
    return undefined;
  }

  function excessLeases(times: Float64Array): Arc[] | undefined {
    for (const [machine, type] of typeOf.entries()) {
      const { limit } = types[type];
      const now = times[begin(machine)] + tolerance;
      const leased = [...typeOf.keys()].filter(
        (other) => typeOf[other] === type && times[begin(other)] <= now && now < times[end(other)],
      );
      if (leased.length <= limit) continue;
      return pairsOf(leased.slice(0, limit + 1)).map(([one, next]) => ({ from: end(one), to: begin(next), length: 0 }));
    }
    return undefined;
  }

  /** A lease is either billed for all of the periods that it has begun, or ends within one fewer. */
  function partPeriod(times: Float64Array): Arc[] | undefined {
    for (const [machine, type] of typeOf.entries()) {
      const bill = billOf(times, machine);
      if (instance.period === 0 || types[type].price === 0) continue;
      if (bill <= times[paid(machine)] - times[begin(machine)] + tolerance + FORGIVEN_SECONDS) continue;
      return [
        { from: end(machine), to: begin(machine), length: instance.period - bill },
        { from: begin(machine), to: paid(machine), length: bill },
      ];
    }
    return undefined;
  }
}

function pairsOf(items: readonly number[]): [number, number][] {
  return items.flatMap((one) => items.flatMap((other): [number, number][] => (one === other ? [] : [[one, other]])));
}
