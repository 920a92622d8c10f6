// Slurm's controller: takes in submits and ends, and runs each pass when it is due and could start a job.
import type { Explain } from "@cloudsched/core";
import type { Allocation } from "../../model/allocation.js";
import type { Settings } from "../../model/slurm-settings.js";
import type { Start } from "../../policy.js";
import type { SlurmConfig } from "../../slurm-config.js";
import type { Cluster } from "../../simulation/cluster.js";
import { BackfillPass } from "./backfill-pass.js";
import { explainPass } from "./explain.js";
import type { Charge } from "./fair-tree.js";
import { JobQueue, type SlurmJob } from "./job-queue.js";
import type { JobLimits } from "./limits.js";
import { MainPass } from "./main-pass.js";
import { type Held, Nodes } from "./nodes.js";
import { couldStart, type Pass } from "./pass.js";
import { MainTimer, Ticks } from "./timers.js";

export interface Running extends Held, Charge {
  readonly limits: JobLimits;
  readonly backfilled: boolean;
}

/** What spares the passes that could start nothing. */
export interface Schedule {
  /** Whether any waiting job could start on the free nodes. */
  anyCouldStart: boolean;
  /** Whether a main pass could start a job. */
  mainMatters: boolean;
  /** No backfill pass can before this time. */
  backfillFrom: number;
  /** When the next passes that matter are due. A live system may ask later than that. */
  nextMain: number;
  nextBackfill: number;
  lastBackfill: number;
}

export class Controller {
  readonly queue: JobQueue;
  readonly timer: MainTimer;
  readonly running: Map<string, Running> = new Map();
  readonly schedule: Schedule = {
    anyCouldStart: false,
    mainMatters: false,
    backfillFrom: Infinity,
    nextMain: Infinity,
    nextBackfill: Infinity,
    lastBackfill: -Infinity,
  };
  /** How many jobs exceeded a limit by themselves. */
  oversized = 0;
  /** The nodes and their states at the last decision, as text. */
  knownNodes = "";
  private readonly backfillTicks: Ticks;
  private nodes!: Nodes;
  private mainPass!: MainPass;
  private backfillPass!: BackfillPass;
  private nodeChanges = -1;
  private changed = false;

  /** Its timers count from `origin`. */
  constructor(
    private readonly settings: Settings,
    config: SlurmConfig,
    readonly cluster: Cluster,
    readonly origin: number,
    private readonly explain?: Explain,
  ) {
    this.queue = new JobQueue(settings, config, cluster.free.layout.nodes, origin);
    this.timer = new MainTimer(origin, settings);
    this.backfillTicks = new Ticks(origin, settings.bf_interval);
    this.readNodes();
  }

  /**
   * A job that ends at this very second keeps its nodes through the main pass, and through the backfill pass too if
   * such a pass started it. That imitates the fractions of a second that a real job takes to launch and to complete.
   */
  decide(): Start[] {
    const { cluster, schedule, timer } = this;
    const { now } = cluster;
    const completing = this.takeEvents();
    const starts: Start[] = [];

    const main = timer.take(now) ?? (schedule.nextMain < now ? "full" : undefined);
    if (main && this.matters() && schedule.mainMatters) {
      const depth = main === "full" ? Infinity : this.settings.default_queue_depth;
      this.runPass(false, starts, (pass) => (schedule.mainMatters = !this.mainPass.run(pass, depth)));
    }
    for (const job of completing) if (!job.backfilled) this.release(job);

    const isDue = (this.backfillTicks.includes(now) && schedule.lastBackfill < now) || schedule.nextBackfill < now;
    if (this.settings.backfills && isDue) {
      schedule.lastBackfill = now;
      if (this.matters() && schedule.backfillFrom <= now) {
        this.runPass(true, starts, (pass) => this.backfillPass.run(pass));
        schedule.backfillFrom = this.backfillPass.sameUntil;
      }
    }
    for (const job of completing) if (job.backfilled) this.release(job);
    if (completing.length > 0) timer.ended(now);
    this.planPasses();
    return starts;
  }

  wakeAt(now: number): number {
    const { schedule, queue } = this;
    const reorders = schedule.anyCouldStart && queue.multifactor.reorders && queue.jobs.length > 1;
    return Math.min(schedule.nextMain, schedule.nextBackfill, reorders ? queue.recalculations.after(now) : Infinity);
  }

  /** Counts a job as running. */
  hold({ job, association, limits, rate }: SlurmJob, allocation: Allocation, start: number, backfilled: boolean): void {
    const running = { allocation, start, end: start + job.walltime, association, limits, rate, backfilled };
    this.running.set(job.id, running);
    this.nodes.take(running);
    limits.count(1);
    this.queue.fairTree?.begin(running);
  }

  /** Gives the jobs that finish now, and still hold their nodes. */
  private takeEvents(): Running[] {
    const { cluster, queue, timer } = this;
    const { now } = cluster;
    const nodesChanged = this.haveNodesChanged();
    const completing: Running[] = [];
    let requested = nodesChanged || cluster.withdrawn.length > 0 || cluster.arrived.length > 0;
    for (const { state, start, runTime, finished } of cluster.ended) {
      const job = this.running.get(state.job.id) as Running;
      const end = Math.min(now, start + runTime);
      this.running.delete(state.job.id);
      queue.recalculate(end);
      queue.fairTree?.end(job, end);
      if (end === now && finished && !nodesChanged) completing.push(job);
      else {
        this.release(job);
        if (end < now) timer.ended(end);
        else requested = true;
      }
    }
    queue.recalculate(now);
    if (nodesChanged) this.readNodes();
    for (const state of cluster.withdrawn) {
      if (state.note) queue.delete(state.note as SlurmJob);
      state.note = undefined;
    }
    for (const state of cluster.arrived) {
      const job = queue.describe(state);
      if (job.limits.oversized) this.oversized++;
      queue.add((state.note = job), now);
    }
    if (requested) timer.submitted(now);
    this.changed ||= requested;
    return completing;
  }

  private release(job: Running): void {
    this.nodes.release(job);
    job.limits.count(-1);
    this.changed = true;
  }

  private readNodes(): void {
    const { cluster } = this;
    const down = Array.from(cluster.down.keys(), (node) => cluster.allCores(node));
    this.nodes = new Nodes(cluster.free.layout, down);
    for (const job of this.running.values()) this.nodes.take(job);
    this.mainPass = new MainPass(this.nodes);
    this.backfillPass = new BackfillPass(this.nodes, this.settings);
  }

  /** The cluster's count of changes does not last through a restart, so it only says when to look. */
  private haveNodesChanged(): boolean {
    const { nodeChanges, free, down } = this.cluster;
    if (nodeChanges === this.nodeChanges) return false;
    const before = this.knownNodes;
    this.nodeChanges = nodeChanges;
    this.knownNodes = JSON.stringify([free.layout.types, free.layout.typeOf.join(), [...down.keys()].sort()]);
    return this.knownNodes !== before;
  }

  private runPass(backfilled: boolean, starts: Start[], run: (pass: Pass<SlurmJob>) => void): void {
    const { cluster, queue } = this;
    const started: SlurmJob[] = [];
    const start = (job: SlurmJob, allocation: Allocation): void => {
      this.hold(job, allocation, cluster.now, backfilled);
      starts.push(cluster.claim(job.state, allocation, true));
      started.push(job);
      job.state.note = undefined;
    };
    const pass = { now: cluster.now, queue: queue.jobs, start };
    if (this.explain) explainPass(this.explain, { cluster, nodes: this.nodes, backfilled }, pass, run);
    else run(pass);
    for (const job of started) queue.delete(job);
    this.changed ||= started.length > 0;
  }

  /** Whether any pass could start a job. Brings the queue's order and the schedule up to date. */
  private matters(): boolean {
    const { schedule, queue, nodes } = this;
    if (this.changed) {
      schedule.anyCouldStart = nodes.free.freeCores > 0 && queue.jobs.some((job) => couldStart(job, nodes));
    }
    const reordered = schedule.anyCouldStart && queue.reorder(this.cluster.now);
    if (this.changed || reordered) [schedule.mainMatters, schedule.backfillFrom] = [true, -Infinity];
    this.changed = false;
    return schedule.anyCouldStart;
  }

  private planPasses(): void {
    const { schedule, timer, backfillTicks: ticks } = this;
    const { now } = this.cluster;
    const matters = this.matters();
    schedule.nextMain = matters && schedule.mainMatters ? Math.min(timer.requested, timer.full.after(now)) : Infinity;
    schedule.nextBackfill = Infinity;
    if (!matters || !this.settings.backfills) return;
    schedule.nextBackfill = schedule.backfillFrom > now ? ticks.atOrAfter(schedule.backfillFrom) : ticks.after(now);
  }
}
