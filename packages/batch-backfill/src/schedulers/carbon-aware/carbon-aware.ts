// EASY with temporal shifting, after Wiesner et al., "Let's wait awhile", Middleware 2021.
// As EASY, and O(s log s) for a job with slack, where the forecast has s steps.
import { validate } from "@cloudsched/core";
import { Backfiller, DEPTH } from "../../planning/backfill.js";
import { CarbonForecast } from "./greenest-start.js";
import { JobTable, timesSchema } from "../../planning/job-table.js";
import { HoldingOrder } from "./holding-order.js";
import type { BatchScheduler } from "../../policy.js";
import { clusterOf } from "../../simulation/view.js";

export const carbonAware: BatchScheduler<{ depth: number | null }> = {
  problem: "batch",
  name: "carbon-aware",
  description: "EASY, but a job with slack is held back to the greenest start within it",
  options: { depth: DEPTH },
  policy({ forecast }, { options: { depth } }) {
    const queue = new HoldingOrder();
    const table = new JobTable(queue);
    const backfiller = new Backfiller(table, depth, "queue");
    return {
      decide(view) {
        const cluster = clusterOf(view);
        const { now } = cluster;
        let known: CarbonForecast | undefined;
        table.update(cluster);
        // A held job is looked at again when its time comes, since the forecast then reaches further.
        queue.review(now, ({ arrival, slack, walltime }) => {
          if (arrival + slack <= now) return now;
          known ??= CarbonForecast.of(view.carbon, now + forecast);
          return known?.greenestStart(walltime, arrival + slack) ?? now;
        });
        return backfiller.decide();
      },
      wakeAt: () => queue.nextReview,
      snapshot: () => [table.snapshot(), queue.snapshot()],
      restore([jobs, holds]: unknown[]) {
        table.restore(jobs);
        queue.restore(validate(timesSchema, holds, ["snapshot", "policy"]));
      },
    };
  },
};
