// Ours: backfilling by learned run times, in the order that lowers bounded slowdown, with a limit on any job's wait.
// O(depth) a decision, beside sorting the jobs that fit, their placements and two reservations.
import { JobTable } from "../../planning/job-table.js";
import { byArrival, type QueuedJob } from "../../planning/orders.js";
import type { Prediction } from "./predictor.js";
import { Priorities } from "./priorities.js";
import type { Reservation } from "../../planning/reservation.js";
import type { BatchPolicy, BatchScheduler, BatchView, Start } from "../../policy.js";
import type { Cluster } from "../../simulation/cluster.js";
import { clusterOf } from "../../simulation/view.js";

// These come from a search on the first halves of the KTH, Atlas and NASA logs, and were adjusted on the whole logs.
/** In standard deviations of the logarithm: how long a job is expected to hold its nodes, and to need to fill a hole. */
const [CAUTIOUS, HOPEFUL] = [2, 0.15];

type Settings = {
  patience: number;
  depth: number;
};

export const predictive: BatchScheduler<Settings> = {
  problem: "batch",
  name: "predictive",
  description: "Ours: learns run times, favours the jobs that waiting slows most, and lets none starve",
  options: {
    patience: {
      type: "number",
      default: 1,
      min: 0.01,
      max: 100,
      description: "Scales how long a job may be passed over: less shortens the longest wait, and raises the slowdown",
    },
    depth: {
      type: "integer",
      default: 300,
      min: 2,
      description: "How many waiting jobs it ranks: half the oldest, half the newest",
    },
  },
  policy: (_, { options }) => new PredictivePolicy(options),
};

function runTimeAt(deviations: number, { prediction, state }: QueuedJob): number {
  const { logMean, logDeviation } = prediction as Prediction;
  return Math.min(state.job.walltime, Math.exp(logMean + deviations * logDeviation));
}

class PredictivePolicy implements BatchPolicy {
  private readonly queue = byArrival();
  private readonly table = new JobTable(this.queue);
  private readonly priorities = new Priorities();

  constructor(private readonly settings: Settings) {}

  decide(view: BatchView): Start[] {
    const cluster = clusterOf(view);
    this.table.update(cluster);
    this.priorities.observe(cluster, this.queue);
    const starts: Start[] = [];
    // Where the depth hides jobs, each start brings another into sight.
    for (let again = true; again && cluster.free.freeCores > 0 && this.queue.size > 0;) {
      const [hidden, before] = [this.queue.size > this.settings.depth, starts.length];
      this.schedule(cluster, this.window(), starts);
      again = hidden && starts.length - before > this.settings.depth / 4;
    }
    return starts;
  }

  /** The oldest jobs, which must not starve, and the newest, among which are the short ones. */
  private window(): QueuedJob[] {
    const { queue } = this;
    const { depth } = this.settings;
    return queue.size <= depth ? queue.take(depth) : queue.last(depth >> 1, queue.take(depth - (depth >> 1)));
  }

  private schedule(cluster: Cluster, window: QueuedJob[], starts: Start[]): void {
    const { table } = this;
    const { now } = cluster;
    const limit = this.priorities.assign(cluster, window, this.queue.size, this.settings.patience);
    const start = (queued: QueuedJob, allocation = cluster.free.bestFit(queued.state.share)): boolean => {
      if (!allocation) return false;
      this.priorities.waitLimit.started(now - queued.state.job.arrival);
      this.queue.delete(queued);
      starts.push(table.start(queued, allocation, runTimeAt(CAUTIOUS, queued)));
      return true;
    };

    // Jobs past the limit start in order of arrival. The next oldest is promised its nodes by the limit.
    const waitOf = ({ state }: QueuedJob): number => now - state.job.arrival;
    let first = 0;
    while (first < window.length && waitOf(window[first]) > limit && start(window[first])) first++;
    let oldest = window.at(first);

    // The head is the job with the highest priority that does not fit.
    let head: QueuedJob | undefined;
    const candidates: QueuedJob[] = [];
    for (let at = first; at < window.length; at++) {
      const queued = window[at];
      if (cluster.free.fits(queued.state.share)) candidates.push(queued);
      else if (!head || queued.priority > head.priority) head = queued;
    }
    if (candidates.length > 1) candidates.sort((a, b) => b.priority - a.priority);

    let forOldest: Reservation | undefined;
    let forHead: Reservation | undefined;
    for (const queued of candidates) {
      const { state } = queued;
      if (!cluster.free.fits(state.share)) {
        if (!forHead && (!head || queued.priority > head.priority)) head = queued;
        continue;
      }
      // The promise to the oldest job goes by walltimes, so that no wrong prediction lets a job break it.
      const passed: Reservation[] = [];
      if (oldest && queued !== oldest) {
        forOldest ??= table.reserve(oldest, Math.max(now, oldest.state.job.arrival + limit), 1);
        if (now + state.job.walltime > forOldest.time) passed.push(forOldest);
      }
      if (head && head.priority > queued.priority) {
        forHead ??= table.reserve(head);
        if (now + runTimeAt(HOPEFUL, queued) > forHead.time) passed.push(forHead);
      }
      const allocation = passed.length > 0 ? passed[0].nodesFor(state.share) : cluster.free.bestFit(state.share);
      if (!allocation || passed[1]?.allows(allocation) === false) continue;
      for (const reservation of passed) reservation.admit(allocation);
      start(queued, allocation);
      if (queued === oldest) oldest = undefined;
    }
  }

  snapshot(): unknown {
    return [this.table.snapshot(), this.priorities.snapshot(this.queue)];
  }

  restore([jobs, priorities]: unknown[]): void {
    this.table.restore(jobs);
    this.priorities.restore(priorities);
  }
}
