// Ours. A tight job gets the free machines with the smallest largest distance that a search finds in `steps` steps.
// Any other job gets those least useful to tight jobs: the worst groups of a greedy packing while tight jobs are all of
// one size, and else the most isolated machines. Each network is sorted once, in O(n²).
import { marksOf } from "../../model/network.js";
import { firstReachable, tightestSet } from "../../planning/tightest.js";
import type { TopologyScheduler } from "../../policy.js";
import { mostIsolatedFirst } from "./isolation.js";
import { pack, type Packing } from "./packing.js";

export const clique: TopologyScheduler<{ readonly steps: number }> = {
  problem: "topology",
  name: "clique",
  description: "Ours: searches the free machines for the closest set, and keeps loose jobs out of the way",
  options: {
    steps: { type: "integer", default: 300_000, min: 1, description: "Distances that one search may look at" },
  },
  policy(setting, { options: { steps } }) {
    let [smallestTight, largestTight] = [Infinity, 0];
    let packing: Packing | undefined;
    return {
      place({ size, coupling, communicationShare }, { free, network }) {
        const isFree = marksOf(free, network.size);
        if (packing?.network !== network) packing = undefined;

        if (coupling === "tight" && communicationShare > 0 && size > 1) {
          smallestTight = Math.min(smallestTight, size);
          largestTight = Math.max(largestTight, size);
          // Many sets share their worst pair. Of those, the packing's own leaves its other groups whole.
          const groups = packing?.size === size ? packing.groups : [];
          const planned = groups.find((group) => group.every((machine) => isFree[machine]));
          const found = tightestSet(network, free, size, steps, planned) ?? firstReachable(network, free, size);
          if (!(packing && planned && found)) return found;
          return network.worstAmong(planned) <= packing.tolerance * network.worstAmong(found) ? planned : found;
        }

        const expected = largestTight || (packing?.size ?? Math.max(size, 2));
        if (smallestTight < largestTight) {
          return firstReachable(network, mostIsolatedFirst(network, free, size, expected - 1), size);
        }
        if (packing?.size !== expected) packing = pack(network, expected, steps);
        const order = packing.leastUsefulFirst.filter((machine) => isFree[machine]);
        return firstReachable(network, order, size);
      },
      snapshot: () => ({
        tightSizes: largestTight > 0 ? [smallestTight, largestTight] : [],
        packedSize: packing?.size,
      }),
      restore({ tightSizes, packedSize }: { tightSizes: number[]; packedSize?: number }) {
        [smallestTight = Infinity, largestTight = 0] = tightSizes;
        packing = packedSize === undefined ? undefined : pack(setting.network, packedSize, steps);
      },
    };
  },
};
