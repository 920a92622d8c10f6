// The actual run times and the network under `execution:`. They are the same for every algorithm.
import { LIMITS, type Pairwise, requireWithin } from "@cloudsched/core";
import { Links, Random, type Simulation } from "@cloudsched/sim-core";
import type { DagScenario } from "../scenario.js";

interface SharedLinks {
  readonly machines: number;
  readonly bandwidth: number;
  readonly latency: Pairwise;
}

export interface ActualConditions {
  /** Each task's true run time, as a multiple of its estimate. */
  readonly factors: Float64Array;
  /** Absent when transfers do not hinder each other. */
  readonly shared?: SharedLinks;
}

export function actualConditionsOf(scenario: DagScenario, seed: number): ActualConditions | undefined {
  const { execution, machines, bandwidth, latency } = scenario;
  if (!execution) return undefined;
  const random = new Random(seed).stream("execution");
  const factors = Float64Array.from(scenario.tasks, () => random.logNormal(1, execution.noise));
  if (execution.network !== "shared") return { factors };
  return { factors, shared: { machines: machines.length, bandwidth: bandwidth as number, latency } };
}

/** Sends data between machines, and calls back when it is there. Data that stays on its machine is there at once. */
export type Send = (from: number, to: number, data: number, onArrival: () => void) => void;

/** Each machine has an outbound and an inbound link. A transfer joins both once its latency has passed. */
export function sharedNetwork(simulation: Simulation, { machines, bandwidth, latency }: SharedLinks): Send {
  const links = new Links(simulation, new Array<number>(2 * machines).fill(bandwidth));
  return (from, to, data, onArrival) => {
    if (from === to) return onArrival();
    const delay = typeof latency === "number" ? latency : (latency[from][to] as number);
    simulation.after(delay, data === 0 ? onArrival : () => links.start([from, machines + to], data, onArrival));
  };
}

/** On a shared network each broadcast flow takes memory, and all of them may be under way at once. */
export function requireFewBroadcasts({ execution, edges, machines }: DagScenario): void {
  if (execution?.network !== "shared") return;
  const what = "flows, which sd and sd-wait need for each edge and each other machine,";
  requireWithin(edges.length * (machines.length - 1), LIMITS.items, what, { path: ["execution", "network"] });
}
