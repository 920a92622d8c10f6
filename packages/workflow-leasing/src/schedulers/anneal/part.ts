import { type Instance, largestOverEdges, type Links } from "../../model/instance.js";
import type { Solution } from "../../planning/solution.js";

/** The tasks of some machines as a workflow of their own, while all other tasks keep their machines and times. */
interface Part {
  readonly instance: Instance;
  readonly start: Solution;
  /** The whole plan, with this plan for the part. */
  merge(plan: Solution): Solution;
}

/** `tasks` are all those of some machines, each after its parents. `cost` is that of those machines. */
export function partOf(whole: Instance, plan: Solution, tasks: number[], cost: number, deadline: number): Part {
  const { parents, children, times } = whole;
  const { machineOf, typeOf, starts } = plan;
  const positions = new Map(tasks.map((task, at) => [task, at]));
  const machines = [...new Set(tasks.map((task) => machineOf[task]))];
  const numbers = new Map(machines.map((machine, at) => [machine, at]));
  const pick = (values: ArrayLike<number>): Float64Array => Float64Array.from(tasks, (task) => values[task]);
  const endOf = (task: number): number => starts[task] + times[typeOf[machineOf[task]]][task];

  /** For each task, the largest value over its edges to tasks outside. */
  const outside = (links: Links, valueOf: (other: number, transfer: number) => number): Float64Array =>
    Float64Array.from(tasks, (task) =>
      largestOverEdges(links, task, (edge) =>
        positions.has(links.task[edge]) ? 0 : valueOf(links.task[edge], links.transfer[edge]),
      ),
    );

  function inside(links: Links): Links {
    const [first, edges] = [new Int32Array(tasks.length + 1), [] as number[]];
    tasks.forEach((task, at) => {
      for (let edge = links.first[task]; edge < links.first[task + 1]; edge++)
        if (positions.has(links.task[edge])) edges.push(edge);
      first[at + 1] = edges.length;
    });
    return {
      first,
      task: Int32Array.from(edges, (edge) => positions.get(links.task[edge]) as number),
      data: Float64Array.from(edges, (edge) => links.data[edge]),
      transfer: Float64Array.from(edges, (edge) => links.transfer[edge]),
    };
  }

  const others = [...typeOf.keys()].filter((machine) => !numbers.has(machine));
  const leased = whole.types.map(() => 0);
  for (const machine of others) leased[typeOf[machine]]++;
  const instance: Instance = {
    ...whole,
    order: Int32Array.from(tasks.keys()),
    parents: inside(parents),
    children: inside(children),
    taskCount: tasks.length,
    cores: Int32Array.from(pick(whole.cores)),
    memory: pick(whole.memory),
    gpus: Int32Array.from(pick(whole.gpus)),
    types: whole.types.map((type, at) => ({ ...type, limit: Math.max(0, type.limit - leased[at]) })),
    times: times.map(pick),
    fastest: pick(whole.fastest),
    boundary: {
      release: outside(parents, (parent, transfer) => endOf(parent) + transfer),
      receiving: outside(parents, (_, transfer) => transfer),
      tail: outside(children, (child, transfer) => deadline - starts[child] + transfer),
      sending: outside(children, (_, transfer) => transfer),
    },
  };
  const start: Solution = {
    machineOf: Int32Array.from(tasks, (task) => numbers.get(machineOf[task]) as number),
    typeOf: Int32Array.from(machines, (machine) => typeOf[machine]),
    starts: pick(starts),
    cost,
    // No plan counts as better only for ending sooner.
    makespan: 0,
  };

  function merge(better: Solution): Solution {
    const used = [...new Set(better.machineOf)];
    const renumbered = new Int32Array(typeOf.length);
    others.forEach((machine, at) => (renumbered[machine] = at));
    const types = [...others.map((machine) => typeOf[machine]), ...used.map((machine) => better.typeOf[machine])];
    const merged = {
      machineOf: machineOf.map((machine) => renumbered[machine]),
      typeOf: Int32Array.from(types),
      starts: starts.slice(),
      cost: plan.cost - cost + better.cost,
    };
    tasks.forEach((task, at) => {
      merged.machineOf[task] = others.length + used.indexOf(better.machineOf[at]);
      merged.starts[task] = better.starts[at];
    });
    const endIn = (task: number): number => merged.starts[task] + times[merged.typeOf[merged.machineOf[task]]][task];
    return { ...merged, makespan: whole.order.reduce((last, task) => Math.max(last, endIn(task)), 0) };
  }
  return { instance, start, merge };
}
