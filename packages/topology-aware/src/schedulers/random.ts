// A baseline of Zhao, Chen and Zhao 2015. O(n) for a job.
import { firstReachable } from "../planning/tightest.js";
import type { TopologyScheduler } from "../policy.js";

export const random: TopologyScheduler = {
  problem: "topology",
  name: "random",
  description: "Free machines, drawn uniformly",
  policy: (_, context) => ({
    place({ size }, { free, network }) {
      const order = [...free];
      // Where all reach each other, none is passed over, so only the first few need to be drawn.
      for (let at = 0; at < (network.complete ? size : order.length); at++) {
        const drawn = context.random.integer(at, order.length - 1);
        [order[at], order[drawn]] = [order[drawn], order[at]];
      }
      return firstReachable(network, order, size);
    },
  }),
};
