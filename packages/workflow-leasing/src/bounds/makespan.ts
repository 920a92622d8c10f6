// A lower bound on the makespan, and the least time before and after each task, in any schedule.
import type { Instance, Links } from "../model/instance.js";
import type { Resource } from "../scenario.js";

export interface Margins {
  /** No task starts before its head. */
  readonly heads: Float64Array;
  /** The workflow ends no sooner than a task's tail after that task. */
  readonly tails: Float64Array;
}

/** How many of a task's neighbours are tried on its own machine. Any number gives a valid bound. */
const MOST_LOCAL = 8;

/** The longest path on the fastest types, or the time that the cores, memory or GPUs of a limited cluster need. */
export function makespanBound(instance: Instance, { heads, tails }: Margins = marginsOf(instance)): number {
  const path = instance.fastest.reduce((longest, time, task) => Math.max(longest, heads[task] + time + tails[task]), 0);
  if (instance.taskCount === 0) return 0;
  const loads = (["cores", "memory", "gpus"] as const).map((resource) => loadBound(instance, resource));
  return Math.max(path, instance.boot + Math.max(...loads));
}

/** The work of the tasks that fit only types with a limit, divided by the work that those types can do in a second. */
function loadBound(instance: Instance, resource: Resource): number {
  const { types, times, taskCount } = instance;
  const rates = types.map((type) =>
    type.limit === 0 || type[resource] === 0 ? 0 : type.limit * type[resource] * type.speed,
  );
  let load = 0;
  for (let task = 0; task < taskCount; task++) {
    let least = Infinity;
    for (let type = 0; type < types.length && least > 0; type++) {
      if (times[type][task] === Infinity) continue;
      least = Math.min(least, Number.isFinite(rates[type]) ? times[type][task] * types[type].speed : 0);
    }
    load += least * instance[resource][task];
  }
  return load > 0 ? load / rates.filter(Number.isFinite).reduce((sum, rate) => sum + rate) : 0;
}

export function marginsOf(instance: Instance): Margins {
  const { order, parents, children, boot } = instance;
  return {
    heads: longestPaths(instance, order, parents).map((head) => head + boot),
    tails: longestPaths(instance, order.toReversed(), children),
  };
}

function longestPaths({ fastest, types }: Instance, order: Int32Array, { first, task, transfer }: Links): Float64Array {
  const isSerial = types.every(({ cores }) => cores === 1);
  const paths = new Float64Array(order.length);
  for (const current of order) {
    const neighbours: Neighbour[] = [];
    for (let edge = first[current]; edge < first[current + 1]; edge++) {
      const [start, time] = [paths[task[edge]], fastest[task[edge]]];
      paths[current] = Math.max(paths[current], start + time);
      if (isSerial && time > 0) neighbours.push({ start, time, arrival: start + time + transfer[edge] });
    }
    if (neighbours.length > 1) paths[current] = Math.max(paths[current], earliestJoin(neighbours));
  }
  return paths;
}

interface Neighbour {
  readonly start: number;
  readonly time: number;
  readonly arrival: number;
}

/** With one core, each neighbour either sends its data, or takes its turn on the task's own machine. */
function earliestJoin(neighbours: Neighbour[]): number {
  neighbours.sort((a, b) => b.arrival - a.arrival);
  let earliest = neighbours[0].arrival;
  for (let local = 1; local <= Math.min(neighbours.length, MOST_LOCAL); local++) {
    const inTurn = neighbours
      .slice(0, local)
      .sort((a, b) => a.start - b.start)
      .reduce((end, { start, time }) => Math.max(end, start) + time, 0);
    const sent = local < MOST_LOCAL ? (neighbours[local]?.arrival ?? 0) : 0;
    earliest = Math.min(earliest, Math.max(inTurn, sent));
  }
  return earliest;
}
