// A lower bound on the makespan, in O((n + e)(m + log n)). docs/models/dag-search.md gives the arguments.
import { Heap } from "@cloudsched/sim-core";
import { type Instance, isIndependent } from "./instance.js";
import { type Capacity, capacityOf } from "./bounds/capacity.js";
import { Direction } from "./model/direction.js";
import { type Heads, headsOf } from "./bounds/heads.js";
import { type Relaxation, solveRelaxation } from "./bounds/relaxation.js";
import { tasksInFull } from "./bounds/width.js";
import { positionsByKey, sortByKey } from "./model/sort.js";

/** Up to this many tasks, rounding errors in sums stay within the checker's tolerance. */
const FEW_TASKS = 1000;

/** The bound on the makespan, and the parts of it that the searches prune with. */
export interface LowerBounds {
  readonly makespan: number;
  readonly capacity: Capacity;
  /** Only for independent tasks. */
  readonly relaxation?: Relaxation;
  /** Forward, then backward. */
  readonly directions: readonly Direction[];
  readonly heads: readonly Heads[];
}

export function lowerBoundsOf(
  instance: Instance,
  capacity: Capacity = capacityOf(instance),
  inFull: readonly number[] = [instance.taskCount, instance.taskCount],
): LowerBounds {
  const relaxation = isIndependent(instance) ? solveRelaxation(instance, capacity) : undefined;
  const directions = [new Direction(instance, false), new Direction(instance, true)];
  const heads = directions.map((direction, at) => headsOf(instance, direction, capacity, inFull[at]));
  return {
    makespan: combine(instance, capacity, heads[0], heads[1], relaxation),
    capacity,
    relaxation,
    directions,
    heads,
  };
}

/** The searches need every head in full to prune with. The bound alone does not. */
export function makespanBound(instance: Instance): number {
  const capacity = capacityOf(instance);
  return lowerBoundsOf(instance, capacity, tasksInFull(instance, capacity)).makespan;
}

function combine(instance: Instance, capacity: Capacity, heads: Heads, tails: Heads, relaxation?: Relaxation): number {
  const { taskCount } = instance;
  let bound = taskCount > FEW_TASKS ? capacity.seconds : 0;
  if (isIndependent(instance)) bound = Math.max(bound, largestTasksBound(capacity), relaxation?.makespan ?? 0);
  for (let task = 0; task < taskCount; task++) {
    bound = Math.max(bound, heads.end[task] + tails.start[task], heads.start[task] + tails.end[task]);
  }
  if (wholeTasksMayExceed(capacity, heads, tails, bound))
    bound = Math.max(bound, wholeTaskBound(capacity, heads, tails));
  bound = Math.max(bound, workBound(capacity, heads, tails, bound));
  const certain = bound * (1 - (taskCount + 16) * Number.EPSILON);
  if (hasWholeTimes(instance)) return Math.ceil(certain);
  return taskCount > FEW_TASKS ? certain : bound;
}

/** Tasks cannot be split: of the j largest, some machine runs at least its share by capacity, rounded up. */
function wholeTaskBound({ weights, work }: Capacity, heads: Heads, tails: Heads): number {
  const slots = new Heap<number>();
  const taken = new Int32Array(weights.length);
  weights.forEach((weight, machine) => slots.push(machine, 1 / weight));
  let [bound, head, tail] = [0, Infinity, Infinity];
  for (const task of positionsByKey(work).reverse()) {
    head = Math.min(head, heads.start[task]);
    tail = Math.min(tail, tails.start[task]);
    bound = Math.max(bound, head + work[task] * slots.leastKey + tail);
    const machine = slots.pop() as number;
    slots.push(machine, (++taken[machine] + 1) / weights[machine]);
  }
  return bound;
}

/** Of j tasks, no machine's share takes longer than (j + m) / capacity, and no least head or tail is above the largest task's. */
function wholeTasksMayExceed({ weights, work, total }: Capacity, heads: Heads, tails: Heads, known: number): boolean {
  const rising = work.toSorted();
  const largest = work.lastIndexOf(rising[rising.length - 1]);
  const room = (known - heads.start[largest] - tails.start[largest]) * total;
  return rising.some((own, at) => own * (rising.length - at + weights.length) >= room);
}

/** The j largest tasks run on at most j machines, at best those of the greatest weights. */
function largestTasksBound({ weights, work }: Capacity): number {
  const [machines, tasks] = [weights, work].map((values) => values.toSorted().reverse());
  let [bound, weight, sum] = [0, 0, 0];
  for (let at = 0; at < Math.min(machines.length, tasks.length); at++) {
    bound = Math.max(bound, (sum += tasks[at]) / (weight += machines[at]));
  }
  return bound;
}

/**
 * Total work, plus the capacity that must stay idle in a period at the start and one at the end. The two periods must
 * not overlap, so together they are no longer than a bound that is already `known`.
 */
function workBound(capacity: Capacity, heads: Heads, tails: Heads, known: number): number {
  const work = capacity.work.reduce((a, b) => a + b, 0);
  const [opening, closing] = [heads, tails].map((side) => unavoidableIdleTime(capacity, side));
  let bound = 0;
  for (let first = 0, last = closing.length - 1; first < opening.length; first++) {
    while (last > 0 && opening[first].within + closing[last].within > Math.max(known, bound)) last--;
    bound = Math.max(bound, (work + opening[first].idle + closing[last].idle) / capacity.total);
  }
  return bound;
}

/** The capacity that stays `idle` `within` a time from 0, even if each task runs at its earliest. Both rise along the list. */
function unavoidableIdleTime(capacity: Capacity, heads: Heads): { within: number; idle: number }[] {
  const { work, total } = capacity;
  const { start, end } = heads;
  const horizon = idleHorizon(capacity, heads);
  // A task's start is moment 2 × task, and its end the next.
  const moments = new Float64Array(2 * work.length);
  const early = new Int32Array(moments.length);
  let count = 0;
  for (let task = 0; task < work.length; task++) {
    if (start[task] <= horizon) moments[(early[count++] = 2 * task)] = start[task];
    if (end[task] <= horizon) moments[(early[count++] = 2 * task + 1)] = end[task];
  }
  const records = [{ within: 0, idle: 0 }];
  let [now, rate, idle] = [0, 0, 0];
  for (const moment of sortByKey(early.subarray(0, count), moments)) {
    idle += (moments[moment] - now) * (total - rate);
    now = moments[moment];
    if (idle > records[records.length - 1].idle) records.push({ within: now, idle });
    const task = moment >> 1;
    if (end[task] > start[task]) rate += ((moment & 1 ? -1 : 1) * work[task]) / (end[task] - start[task]);
  }
  return records;
}

/** A time after which no capacity must stay idle: what can end by half of any later time fills the machines for all of it. */
function idleHorizon({ work, total }: Capacity, { end }: Heads): number {
  let horizon = 0;
  for (let task = 0; task < end.length; task++) if (end[task] > horizon) horizon = end[task];
  for (; horizon > 0; horizon /= 2) {
    let done = 0;
    for (let task = 0; task < end.length; task++) if (end[task] <= horizon / 2) done += work[task];
    if (done <= horizon * total) break;
  }
  return horizon;
}

/** Whether all run times and transfers are whole numbers, and so the shortest makespan too. */
export function hasWholeTimes({ times, parents, network, machineCount }: Instance): boolean {
  return (
    times.every((time) => Math.floor(time) === time) &&
    parents.data.every((data) => network.uniform && Number.isInteger(network.transfer(0, machineCount - 1, data)))
  );
}
