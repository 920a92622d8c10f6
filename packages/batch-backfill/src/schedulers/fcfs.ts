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
      cluster.waiting.find((state) => {
        const allocation = cluster.free.bestFit(state.share);
        if (allocation) starts.push(cluster.claim(state, allocation));
        return !allocation;
      });
      return starts;
    },
  }),
};
