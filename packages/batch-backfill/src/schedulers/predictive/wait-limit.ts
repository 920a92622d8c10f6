// How long a job may be passed over. It follows the cluster's own time scales, so that it needs no setting.
import { validate, z } from "@cloudsched/core";
import { SHORTEST_RUN } from "../../model/job.js";
import type { Cluster } from "../../simulation/cluster.js";
import { FluidQueue } from "./fluid-queue.js";

// Chosen on the KTH, Atlas and NASA logs and the Lublin model, at several loads, for a longest wait near EASY's.
const [RUN_TIMES, BACKLOGS, MEAN_WAITS] = [1.2, 0.6, 2.3];
/** Multiples of the peak backlog: while it is short, and once it is long beside so many typical run times. */
const [SHORT_PEAKS, LONG_PEAKS, PEAK_RUN_TIMES] = [3, 2, 4];
/** The limit is at most so many seconds plus so many mean waits. Chosen on KTH and Atlas, on up to twice their nodes. */
const [CEILING_SECONDS, CEILING_WAITS] = [3600, 50];
/** The mean wait is over about so many of the latest starts. */
const RECENT_STARTS = 500;
/** Until the cluster has done that much work, its jobs are taken to run for about an hour. */
const FIRST_RUN_TIME = 3600;

const totalsSchema = z.strictObject({
  coreSeconds: z.number(),
  weightedLogs: z.number(),
  meanWait: z.number(),
  starts: z.int().default(0),
});

export class WaitLimit {
  private totals = { coreSeconds: 0, weightedLogs: 0, meanWait: 0, starts: 0 };
  private readonly congestion = new FluidQueue();

  update(cluster: Cluster): void {
    for (const { state, runTime } of cluster.ended) {
      this.totals.coreSeconds += state.cores * runTime;
      this.totals.weightedLogs += state.cores * runTime * Math.log(Math.max(runTime, SHORTEST_RUN));
    }
    this.congestion.update(cluster);
  }

  started(wait: number): void {
    this.totals.meanWait += (wait - this.totals.meanWait) / RECENT_STARTS;
    this.totals.starts++;
  }

  /** `backlog` is how long the waiting jobs are expected to keep all the `cores` busy. */
  seconds(cores: number, backlog: number): number {
    const { coreSeconds, weightedLogs, meanWait, starts } = this.totals;
    // The run time of the job that a busy core typically has: the geometric mean, weighted by core-seconds.
    const first = cores * FIRST_RUN_TIME;
    const typical = Math.exp((weightedLogs + first * Math.log(FIRST_RUN_TIME)) / (coreSeconds + first));
    const present = RUN_TIMES * typical + BACKLOGS * backlog + MEAN_WAITS * meanWait;
    // The worst congestion so far would have made someone wait about this long under any policy.
    const peak = this.congestion.peakBacklog;
    const congested = Math.max(present, Math.min(SHORT_PEAKS * peak, LONG_PEAKS * peak + PEAK_RUN_TIMES * typical));
    if (starts < RECENT_STARTS) return congested;
    // Where jobs hardly wait, passing one gains little, and a wide job that is put off holds up all that come after it.
    return Math.min(congested, CEILING_SECONDS + CEILING_WAITS * meanWait);
  }

  snapshot(): unknown {
    return [this.totals, this.congestion.snapshot()];
  }

  restore(saved: unknown): void {
    const [totals, congestion] = validate(z.tuple([totalsSchema, z.unknown()]), saved, ["snapshot", "policy"]);
    this.totals = totals;
    this.congestion.restore(congestion);
  }
}
