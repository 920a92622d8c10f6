// A baseline of Zhao, Chen and Zhao 2015. O(n) for a job.
import { firstReachable } from "../planning/tightest.js";
import type { TopologyScheduler } from "../policy.js";

export const roundRobin: TopologyScheduler = {
  problem: "topology",
  name: "round-robin",
  description: "The next free machines after the last one used",
  policy() {
    let last = -1;
    return {
      place({ size }, { free, network }) {
        const next = free.findLastIndex((machine) => machine <= last) + 1;
        const machines = firstReachable(network, free.slice(next).concat(free.slice(0, next)), size);
        if (machines) last = machines[size - 1];
        return machines;
      },
      snapshot: () => last,
      restore: (saved: number) => void (last = saved),
    };
  },
};
