import type { Instance } from "../instance.js";
import type { Capacity } from "./capacity.js";

/** A wide workflow may be narrow among this many tasks at each end. */
const TASKS_AT_AN_END = 500;

/**
 * How many tasks at the start and at the end need their heads or tails in full. That is all of them, unless the workflow
 * is wide, so that work and not a path decides the bound: between its two ends it has no level with fewer tasks than
 * machines, and the work takes twice as long as a slow path. Too few give a weaker bound, never a false one.
 */
export function tasksInFull(
  { order, parents, machineCount, network }: Instance,
  { work, total, seconds, weights }: Capacity,
): [number, number] {
  const all: [number, number] = [order.length, order.length];
  if (order.length <= 2 * TASKS_AT_AN_END) return all;
  const meanWeight = total / weights.length;
  const end = new Float64Array(order.length);
  const level = new Int32Array(order.length);
  const widths = new Int32Array(order.length);
  for (let at = 0; at < order.length; at++) {
    const task = order[at];
    // On a slow path every edge is a transfer, and each task waits for the work of all its parents.
    let ready = 0;
    let before = 0;
    for (let edge = parents.first[task]; edge < parents.first[task + 1]; edge++) {
      const parent = parents.task[edge];
      ready = Math.max(ready, end[parent] + network.meanTransfer(parents.data[edge]));
      before += work[parent];
      if (level[parent] >= level[task]) level[task] = level[parent] + 1;
    }
    end[task] = ready + before / total + work[task] / meanWeight;
    if (2 * end[task] >= seconds) return all;
    widths[level[task]]++;
  }
  const isNarrow = (from: number, to: number): boolean =>
    widths.subarray(from, to).some((width) => width < machineCount);
  const first = level[order[TASKS_AT_AN_END]];
  const last = level[order[order.length - TASKS_AT_AN_END]];
  if (isNarrow(first, last + 1)) return all;
  const levels = level[order[order.length - 1]] + 1;
  return [isNarrow(0, first) ? TASKS_AT_AN_END : 0, isNarrow(last + 1, levels) ? TASKS_AT_AN_END : 0];
}
