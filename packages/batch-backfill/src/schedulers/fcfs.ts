// First come, first served. O(1) a job, beside its placement.
import type { BatchScheduler, Start } from "../policy.js";
import { clusterOf } from "../simulation/view.js";

export const fcfs: BatchScheduler = {
  problem: "batch",
  name: "fcfs",
  description: "First come, first served: no job passes another",
  policy: () => ({
    decide(view) {
      const cluster = clusterOf(view);
      const starts: Start[] = [];
      for (let state = cluster.waiting.first; state; state = state.next) {
        const allocation = cluster.free.bestFit(state.share);
        if (!allocation) break;
        starts.push(cluster.claim(state, allocation));
      }
      return starts;
    },
  }),
};
