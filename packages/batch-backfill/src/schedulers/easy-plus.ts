// EASY++: Tsafrir, Etsion and Feitelson, "Backfilling using system-generated predictions rather than user runtime
// estimates", IEEE TPDS 18(6), 2007. As EASY, beside sorting the jobs that could be backfilled.
import { validate, z } from "@cloudsched/core";
import { Backfiller, DEPTH } from "../planning/backfill.js";
import { JobTable } from "../planning/job-table.js";
import { byArrival } from "../planning/orders.js";
import type { BatchScheduler } from "../policy.js";
import type { SubmittedJob } from "../scenario.js";
import { clusterOf } from "../simulation/view.js";

const savedSchema = z.array(z.tuple([z.string(), z.array(z.number())]));

export const easyPlus: BatchScheduler<{ depth: number | null }> = {
  problem: "batch",
  name: "easy-plus",
  description: "EASY++: shortest-first backfilling, by the mean of the user's last two run times",
  options: { depth: DEPTH },
  policy(_, { options: { depth } }) {
    /** By user, the latest first. */
    let lastRunTimes = new Map<string, number[]>();

    function estimate({ user, walltime }: SubmittedJob): number {
      const last = user === undefined ? undefined : lastRunTimes.get(user);
      return last?.length === 2 ? Math.min(walltime, (last[0] + last[1]) / 2) : walltime;
    }

    const table = new JobTable(byArrival(), estimate);
    const backfiller = new Backfiller(table, depth, "sjf");
    return {
      decide(view) {
        const cluster = clusterOf(view);
        for (const { state, runTime, finished } of cluster.ended) {
          const { user } = state.job;
          if (!finished || user === undefined) continue;
          const last = lastRunTimes.get(user);
          lastRunTimes.set(user, last ? [runTime, last[0]] : [runTime]);
        }
        table.update(cluster);
        return backfiller.decide();
      },
      snapshot: () => [table.snapshot(), [...lastRunTimes]],
      restore([jobs, runTimes]: unknown[]) {
        table.restore(jobs);
        lastRunTimes = new Map(validate(savedSchema, runTimes, ["snapshot", "policy"]));
      },
    };
  },
};
