// Plays a scenario's arrivals, ends and outages. Only this file knows the run times.
import { type Plan, type Rejection, ScheduleError } from "@cloudsched/core";
import { groupBy, indexIds, quote } from "@cloudsched/core/internal";
import type { ScheduledEvent } from "@cloudsched/sim-core";
import { carbonCoverage, intensityOf } from "./model/carbon.js";
import { type JobColumns, jobColumns } from "./model/job-columns.js";
import { includesAny } from "./model/ranges.js";
import { runnableOn, whyRejected } from "./model/rejections.js";
import { ScheduleColumns } from "./model/schedule-columns.js";
import { type BatchRow, type BatchScenario, submittedAt } from "./scenario.js";
import { JobState } from "./simulation/job-state.js";
import { QueueEnvironment } from "./simulation/environment.js";

interface Downtime {
  readonly position: number;
  readonly end: number;
}

export class BatchEnvironment extends QueueEnvironment {
  private readonly jobs: JobColumns;
  /** By size, whether the nodes can hold such a job. */
  private readonly runnable: Int32Array;
  /** A place in the jobs' `byArrival`, as a job's `tie` is. */
  private nextJob = 0;
  private lastEnd = NaN;
  private readonly rows: ScheduleColumns;
  private readonly rejected: Rejection[] = [];
  /** The running attempts, by `tie`. They are kept only if an outage can kill them. */
  private readonly attempts: Map<number, { row: number; end: ScheduledEvent }> | undefined;

  constructor(private readonly scenario: BatchScenario) {
    super(scenario, intensityOf(scenario.carbon));
    const { id, arrival, byArrival } = (this.jobs = jobColumns(scenario));
    this.runnable = runnableOn(scenario.nodes, this.jobs);
    this.rows = new ScheduleColumns(id);
    if (byArrival.length > 0) this.simulation.at(arrival[byArrival[0]], this.arrive);
    if (scenario.outages.length === 0) return;

    this.attempts = new Map();
    const positions = indexIds(scenario.nodes, "nodes");
    const downtimes = scenario.outages
      .filter(({ start, end }) => start < end)
      .map(({ node, start, end }) => ({ position: positions.get(node) as number, start, end }));
    for (const [start, together] of groupBy(downtimes, ({ start }) => start)) {
      this.simulation.at(start, () => this.beginOutages(together));
    }
  }

  /** Whether anything is still to happen. If not, the jobs that wait have to be started now. */
  get hasEvents(): boolean {
    return this.simulation.pending > 0;
  }

  plan(): Plan<BatchRow> {
    const left = this.cluster.waiting.first;
    if (left) {
      const reason = `job ${quote(left.job.id)} is never started: it still waits at ${this.now}, after the last event`;
      throw new ScheduleError("policy", reason);
    }
    const { arrival, byArrival, size } = this.jobs;
    const first = byArrival.find((job) => this.runnable[size[job]] > 0) ?? 0;
    const { warning = [] } = carbonCoverage(this.scenario, arrival[first], this.lastEnd);
    const warnings = [this.policy?.warnings?.() ?? [], warning].flat();
    return this.rows.plan({ rejected: this.rejected, warnings: warnings.length > 0 ? warnings : undefined });
  }

  protected needsDecision(woken: boolean): boolean {
    return woken || this.cluster.waiting.size > 0;
  }

  protected started(state: JobState): void {
    const { now, rows } = this;
    const position = this.jobs.byArrival[state.tie];
    const until = now + this.jobs.runTime[position];
    const row = rows.add(position, state.ranges, state.split, now, until);
    const end = this.simulation.at(until, this.finish, state);
    this.attempts?.set(state.tie, { row, end });
  }

  private readonly arrive = (): void => {
    const { jobs, cluster, now } = this;
    for (; this.nextJob < jobs.length; this.nextJob++) {
      const position = jobs.byArrival[this.nextJob];
      if (jobs.arrival[position] > now) return void this.simulation.at(jobs.arrival[position], this.arrive);
      const job = submittedAt(jobs, position);
      if (this.runnable[jobs.size[position]]) {
        cluster.enqueue(new JobState(job, this.nextJob, jobs.shareAt(position)));
        this.requestDecision();
      } else {
        this.rejected.push({ id: job.id, reason: whyRejected(cluster.free.layout.types, job) });
      }
    }
  };

  private readonly finish = (state: JobState): void => {
    this.cluster.stop(state, true, this.jobs.runTime[this.jobs.byArrival[state.tie]]);
    this.attempts?.delete(state.tie);
    this.lastEnd = this.now;
    this.requestDecision();
  };

  private beginOutages(downtimes: readonly Downtime[]): void {
    const { cluster, now } = this;
    cluster.now = now;
    for (const { position, end } of downtimes) {
      if (end <= (cluster.down.get(position) ?? now)) continue;
      cluster.takeDown(position, end);
      this.simulation.at(end, this.endOutage, position);
    }
    const positions = downtimes.map(({ position }) => position).sort((a, b) => a - b);
    for (const state of cluster.running.values()) {
      const attempt = this.attempts?.get(state.tie);
      // A job that ends at this instant has finished.
      if (!attempt || this.rows.end[attempt.row] <= now || !includesAny(state.ranges, positions)) continue;
      this.simulation.cancel(attempt.end);
      this.rows.end[attempt.row] = now;
      cluster.stop(state, false);
      cluster.enqueue(state);
    }
    this.requestDecision();
  }

  private readonly endOutage = (position: number): void => {
    // Another outage may have extended this one.
    if (this.cluster.down.get(position) !== this.now) return;
    this.cluster.bringUp(position);
    this.requestDecision();
  };
}
