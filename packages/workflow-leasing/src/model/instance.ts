// The scenario as schedulers and bounds read it: positions in place of ids, and no dominated types.
import { type Adjacency, type Graph, graphOf } from "@cloudsched/core/internal";
import type { LeaseScenario } from "../scenario.js";
import { bandwidthOf } from "./bandwidth.js";
import { undominatedTypes } from "./dominance.js";

export interface MachineType {
  readonly id: string;
  readonly speed: number;
  readonly cores: number;
  readonly memory: number;
  readonly gpus: number;
  /** For a second. */
  readonly price: number;
  readonly limit: number;
}

/** One side's edges, each with the time that it takes between two machines. */
export interface Links extends Adjacency {
  readonly transfer: Float64Array;
}

/** By task, what the rest of the workflow asks of a part that is planned alone. For a whole workflow, all are 0. */
interface Boundary {
  /** When its inputs from outside have arrived, and the longest of their transfers. */
  readonly release: Float64Array;
  readonly receiving: Float64Array;
  /** How long before the deadline it must end for its children outside, and the longest transfer to them. */
  readonly tail: Float64Array;
  readonly sending: Float64Array;
}

export interface Instance extends Graph {
  readonly parents: Links;
  readonly children: Links;
  readonly taskCount: number;
  readonly cores: Int32Array;
  readonly memory: Float64Array;
  readonly gpus: Int32Array;
  readonly types: readonly MachineType[];
  /** `times[type][task]`, or Infinity where the task does not fit. */
  readonly times: readonly Float64Array[];
  /** Each task's least time on any type. */
  readonly fastest: Float64Array;
  readonly boundary: Boundary;
  readonly boot: number;
  readonly period: number;
  readonly minimum: number;
  transfer(data: number): number;
}

/** A lease that passes the end of a period by no more than this is not billed for the next. */
export const FORGIVEN_SECONDS = 1e-6;

/** `positions` are those of the scenario's types to keep. */
export function instanceOf(scenario: LeaseScenario, positions: number[] = undominatedTypes(scenario)): Instance {
  const { tasks, boot, billing, latency } = scenario;
  const bandwidth = bandwidthOf(scenario);
  const graph = graphOf(scenario);
  const transfer = (data: number): number => latency + data / bandwidth;
  const linksOf = (side: Adjacency): Links => ({ ...side, transfer: side.data.map(transfer) });
  const types = positions.map((position): MachineType => {
    const { id, speed, cores, memory = Infinity, gpus = 0, price, limit = Infinity } = scenario.types[position];
    // Three times 0.1 MB must fit in 0.3 MB, though their sum is rounded up.
    return { id, speed, cores, memory: memory * (1 + 1e-13), gpus, price: price.hour / 3600, limit };
  });

  const fastest = new Float64Array(tasks.length).fill(Infinity);
  const times = types.map((type, at) => {
    const onType = new Float64Array(tasks.length);
    tasks.forEach(({ work = 0, times, cores, memory, gpus = 0 }, task) => {
      const fits = cores <= type.cores && memory <= type.memory && gpus <= type.gpus && type.limit > 0;
      onType[task] = !fits ? Infinity : times ? (times[positions[at]] ?? Infinity) : work / type.speed;
      fastest[task] = Math.min(fastest[task], onType[task]);
    });
    return onType;
  });
  const zeros = new Float64Array(tasks.length);
  return {
    order: graph.order,
    parents: linksOf(graph.parents),
    children: linksOf(graph.children),
    taskCount: tasks.length,
    cores: Int32Array.from(tasks, ({ cores }) => cores),
    memory: Float64Array.from(tasks, ({ memory }) => memory),
    gpus: Int32Array.from(tasks, ({ gpus = 0 }) => gpus),
    types,
    times,
    fastest,
    boundary: { release: zeros, receiving: zeros, tail: zeros, sending: zeros },
    boot,
    period: billing.period,
    minimum: billing.minimum,
    transfer,
  };
}

/** The largest value over a task's edges on one side, and at least 0. */
export function largestOverEdges({ first }: Adjacency, task: number, valueOf: (edge: number) => number): number {
  let largest = 0;
  for (let edge = first[task]; edge < first[task + 1]; edge++) largest = Math.max(largest, valueOf(edge));
  return largest;
}

/** The seconds that a lease of this length is billed for. */
export function billed({ period, minimum }: Instance, length: number): number {
  const seconds = period > 0 ? Math.ceil((length - FORGIVEN_SECONDS) / period) * period : length;
  return seconds > minimum ? seconds : minimum;
}
