// EASY backfilling: Lifka, "The ANL/IBM SP scheduling system", JSSPP 1995.
// At most O(waiting jobs) a decision, beside placements and one reservation; fairshare also sorts the users who wait.
import { Backfiller, DEPTH } from "../../planning/backfill.js";
import { ExplainedTable } from "./explain.js";
import { FairShareOrder } from "./fair-share.js";
import { JobTable } from "../../planning/job-table.js";
import { KeyOrder, type QueuedJob } from "../../planning/orders.js";
import type { BatchScheduler } from "../../policy.js";
import { clusterOf, waitingJob } from "../../simulation/view.js";

const KEYS = {
  fcfs: (): number => 0,
  sjf: ({ estimate }: QueuedJob): number => estimate,
  saf: ({ estimate, cores }: QueuedJob): number => cores * estimate,
};

export const easy: BatchScheduler<{
  order: "fcfs" | "sjf" | "saf" | "fairshare";
  backfill: "queue" | "fcfs" | "sjf";
  halfLife: number;
  depth: number | null;
}> = {
  problem: "batch",
  name: "easy",
  description: "EASY backfilling: a job may pass others if it does not delay the first in the queue",
  options: {
    order: {
      type: "text",
      default: "fcfs",
      choices: ["fcfs", "sjf", "saf", "fairshare"],
      description: "The queue's order: by arrival, shortest walltime, smallest area, or the user's recent usage",
    },
    backfill: {
      type: "text",
      default: "queue",
      choices: ["queue", "fcfs", "sjf"],
      description: "The order in which jobs are tried for backfilling: the queue's, by arrival, or shortest first",
    },
    halfLife: { type: "number", default: 604_800, min: 1, description: "Seconds in which fairshare's usage halves" },
    depth: DEPTH,
  },
  policy(_, { options: { order, backfill, halfLife, depth }, explain }) {
    const queue = order === "fairshare" ? new FairShareOrder(halfLife) : new KeyOrder(KEYS[order]);
    const fairShare = queue instanceof FairShareOrder ? queue : undefined;
    const explained = explain && new ExplainedTable(queue, order, explain);
    const table = explained ?? new JobTable(queue);
    const backfiller = new Backfiller(table, depth, backfill);
    return {
      decide(view) {
        const cluster = clusterOf(view);
        fairShare?.update(cluster);
        table.update(cluster);
        const starts = backfiller.decide();
        explained?.decided();
        if (fairShare) for (const { job } of starts) fairShare.started(waitingJob(cluster, job));
        return starts;
      },
      snapshot: () => [table.snapshot(), fairShare?.snapshot()],
      restore([jobs, usage]: unknown[]) {
        table.restore(jobs);
        fairShare?.restore(usage);
      },
    };
  },
};
