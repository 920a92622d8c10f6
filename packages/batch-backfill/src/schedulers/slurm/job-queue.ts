// The waiting jobs in Slurm's order, with the accounting behind their priorities and limits.
import { firstWhere, sumOver } from "@cloudsched/core/internal";
import type { Share } from "../../model/share.js";
import type { Settings } from "../../model/slurm-settings.js";
import type { BatchNode, SubmittedJob } from "../../scenario.js";
import type { PartitionConfig, QosConfig, SlurmConfig } from "../../slurm-config.js";
import type { JobState } from "../../simulation/job-state.js";
import { type Association, Associations } from "./associations.js";
import { FairTree } from "./fair-tree.js";
import { type JobLimits, Limits, NO_LIMITS } from "./limits.js";
import { billingRate, Multifactor } from "./priority.js";
import { Ticks } from "./timers.js";

export interface SlurmJob {
  readonly state: JobState;
  readonly job: SubmittedJob;
  readonly share: Share;
  readonly association: Association;
  readonly limits: JobLimits;
  readonly tier: number;
  readonly fixedPart: number;
  /** What it adds to fair-share usage each second. */
  readonly rate: number;
  priority: number;
}

const inQueueOrder = (a: SlurmJob, b: SlurmJob): number =>
  b.tier - a.tier || b.priority - a.priority || a.state.tie - b.state.tie;

export class JobQueue {
  /** In queue order, as of the last `reorder`. */
  readonly jobs: SlurmJob[] = [];
  readonly associations: Associations;
  readonly multifactor: Multifactor;
  readonly fairTree: FairTree | undefined;
  readonly recalculations: Ticks;
  /** The recalculation and the number of users that the priorities are from. A new user changes every fair-share factor. */
  ordered: readonly [time: number, users: number] = [-1, 0];
  private readonly limits = new Limits();
  private readonly partitions: Map<string | undefined, PartitionConfig>;
  private readonly qos: Map<string | undefined, QosConfig>;
  private readonly coresOfNode: number;

  constructor(
    private readonly settings: Settings,
    config: SlurmConfig,
    nodes: readonly BatchNode[],
    origin: number,
  ) {
    this.associations = new Associations(config.associations);
    this.multifactor = new Multifactor(settings, config, nodes);
    this.recalculations = new Ticks(origin, settings.calcPeriod);
    if (this.multifactor.usesFairShare) {
      this.fairTree = new FairTree(this.associations, settings.halfLife, settings.calcPeriod, origin);
    }
    this.partitions = new Map(config.partitions?.map((one) => [one.name, one]));
    for (const one of config.partitions ?? []) if (one.default) this.partitions.set(undefined, one);
    this.qos = new Map(config.qos?.map((one) => [one.name, one]));
    this.coresOfNode = sumOver(nodes, ({ cores, exclusive }) => (exclusive ? 1 : cores)) / nodes.length;
  }

  /** Looks up what a job was submitted under. */
  describe(state: JobState): SlurmJob {
    const { job, share } = state;
    const association = this.associations.of(job);
    const [partition, qos] = [this.partitions.get(job.partition), this.qos.get(job.qos ?? "normal")];
    const terms = { partition, qos, association };
    // Slurm counts a node once however many jobs share it, so against a limit a job counts as the part that it fills.
    const nodes = Math.min(job.nodes, job.cores / this.coresOfNode);
    const limits = this.settings.enforcesLimits
      ? this.limits.of({ ...job, nodes }, association, qos, this.qos.get(partition?.qos))
      : NO_LIMITS;
    const fixedPart = this.multifactor.fixedPart(job, terms);
    const rate = this.fairTree ? billingRate(job, terms, this.settings) : 0;
    return { state, job, share, association, limits, tier: partition?.tier ?? 1, fixedPart, rate, priority: 0 };
  }

  add(waiting: SlurmJob, now: number): void {
    const { jobs } = this;
    // Where recalculations change no order, any one time serves for all jobs.
    waiting.priority = this.priorityOf(waiting, this.multifactor.reorders ? this.recalculate(now) : -Infinity);
    const place = firstWhere(0, jobs.length, (at) => inQueueOrder(jobs[at], waiting) >= 0);
    jobs.splice(place, 0, waiting);
  }

  delete(waiting: SlurmJob): void {
    this.jobs.splice(this.jobs.indexOf(waiting), 1);
  }

  /** Brings usage up to the last recalculation by `now`, and gives its time. */
  recalculate(now: number): number {
    const time = this.recalculations.atOrBefore(now);
    this.fairTree?.recalculate(time);
    return time;
  }

  /** Gives the jobs the priorities of the last recalculation by `now`. True if that has changed their order. */
  reorder(now: number): boolean {
    if (!this.multifactor.reorders) return false;
    const { jobs } = this;
    const [time, users] = [this.recalculate(now), this.associations.users];
    if (time === this.ordered[0] && users === this.ordered[1]) return false;
    this.ordered = [time, users];
    let changed = false;
    for (let at = 0; at < jobs.length; at++) {
      jobs[at].priority = this.priorityOf(jobs[at], time);
      changed ||= at > 0 && inQueueOrder(jobs[at - 1], jobs[at]) > 0;
    }
    if (changed) jobs.sort(inQueueOrder);
    return changed;
  }

  private priorityOf({ job, fixedPart, association }: SlurmJob, recalculated: number): number {
    const fairShare = this.fairTree?.factorOf(association) ?? 0;
    return this.multifactor.priority(fixedPart, Math.max(0, recalculated - job.arrival), fairShare);
  }
}
