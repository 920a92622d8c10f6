// The ranks of list scheduling, from Topcuoglu, Hariri and Wu's HEFT paper (2002).
import type { Graph } from "./graph.js";

/** What tasks and edges are taken to cost before any of them has a machine. */
export interface Costs {
  readonly times: Float64Array;
  transfer(data: number): number;
}

/** A task's time, plus the largest transfer and rank among its children (equation 8 of HEFT's paper). */
export function upwardRanks({ order, children }: Graph, { times, transfer }: Costs): Float64Array {
  const ranks = times.slice();
  for (let at = order.length - 1; at >= 0; at--) {
    const task = order[at];
    let longest = 0;
    for (let edge = children.first[task]; edge < children.first[task + 1]; edge++) {
      longest = Math.max(longest, transfer(children.data[edge]) + ranks[children.task[edge]]);
    }
    ranks[task] += longest;
  }
  return ranks;
}

/** The longest path from an entry to a task, without the task's own time (equation 10 of HEFT's paper). */
export function downwardRanks({ order, parents }: Graph, { times, transfer }: Costs): Float64Array {
  const ranks = new Float64Array(order.length);
  for (let at = 0; at < order.length; at++) {
    const task = order[at];
    for (let edge = parents.first[task]; edge < parents.first[task + 1]; edge++) {
      const parent = parents.task[edge];
      ranks[task] = Math.max(ranks[task], ranks[parent] + times[parent] + transfer(parents.data[edge]));
    }
  }
  return ranks;
}
