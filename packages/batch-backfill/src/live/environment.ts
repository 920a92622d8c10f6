// A batch queue whose events are reported by a real system. Callers have checked each event, and set the clock.
import type { MachineStatus, Rejection } from "@cloudsched/core";
import type { Attempts } from "@cloudsched/core/internal";
import { intensityOf } from "../model/carbon.js";
import type { SubmittedJob } from "../model/job.js";
import { includesNode } from "../model/ranges.js";
import { canEverRun, whyRejected } from "../model/rejections.js";
import { type NodeType, nodeTypes, shareOf } from "../model/share.js";
import type { BatchNode, BatchScenario, BatchSetting } from "../scenario.js";
import type { Cluster } from "../simulation/cluster.js";
import { QueueEnvironment } from "../simulation/environment.js";
import { JobState } from "../simulation/job-state.js";

/** What has followed from the events since it was last taken. */
export interface Consequences {
  readonly started: JobState[];
  readonly stopped: string[];
  readonly requeued: string[];
  readonly abandoned: string[];
  readonly rejected: Rejection[];
}

const none = (): Consequences => ({ started: [], stopped: [], requeued: [], abandoned: [], rejected: [] });

export class LiveEnvironment extends QueueEnvironment {
  declare readonly cluster: Cluster;
  readonly positions: Map<string, number>;
  readonly statuses: MachineStatus[];
  /** Jobs that need nodes which are lost or draining. The policy does not see them, so that they block nobody. */
  readonly blocked: Map<string, JobState> = new Map();
  submissions = 0;
  private inService: readonly NodeType[];
  private consequences = none();

  constructor(
    setting: BatchSetting,
    public carbon: BatchScenario["carbon"],
    readonly attempts: Attempts,
  ) {
    super(setting, intensityOf(carbon));
    this.cluster.live = true;
    this.positions = new Map(setting.nodes.map(({ id }, position) => [id, position]));
    this.statuses = setting.nodes.map(() => "up");
    this.inService = this.cluster.free.layout.types;
  }

  get nodes(): readonly BatchNode[] {
    return this.cluster.free.layout.nodes;
  }

  /** When to decide again even if nothing happens: at the policy's wish, or to see how late a running job is. */
  get nextDecision(): number | undefined {
    const { now, cluster } = this;
    let next = this.wakeTime ?? Infinity;
    for (const { start, job } of cluster.waiting.size > 0 ? cluster.running.values() : []) {
      const limit = start + job.walltime;
      next = Math.min(next, limit > now ? limit + 1 : now + Math.max(1, now - limit));
    }
    return next < Infinity ? next : undefined;
  }

  override moveTo(now: number): void {
    super.moveTo(now);
    this.cluster.now = now;
    // A policy that threw may have left claims behind.
    this.keepClaims(undefined);
  }

  takeConsequences(): Consequences {
    const { consequences } = this;
    this.consequences = none();
    return consequences;
  }

  find(id: string): JobState | undefined {
    return this.cluster.running.get(id) ?? this.cluster.waiting.get(id) ?? this.blocked.get(id);
  }

  setCarbon(carbon: BatchScenario["carbon"]): void {
    this.intensity = intensityOf((this.carbon = carbon));
  }

  submit(job: SubmittedJob): void {
    const { types } = this.cluster.free.layout;
    if (canEverRun(types, shareOf(job))) this.admit(new JobState(job, this.submissions++));
    else this.consequences.rejected.push({ id: job.id, reason: whyRejected(types, job) });
  }

  finish(state: JobState): void {
    this.cluster.stop(state, true);
    this.attempts.forget(state.job.id);
  }

  fail(state: JobState): void {
    this.cluster.stop(state, false);
    if (this.attempts.fail(state.job.id)) this.requeue(state);
    else this.consequences.abandoned.push(state.job.id);
  }

  cancel(state: JobState): void {
    const { id } = state.job;
    this.attempts.forget(id);
    if (this.cluster.running.get(id)) {
      this.cluster.stop(state, false);
      this.consequences.stopped.push(id);
    } else if (!this.blocked.delete(id)) {
      this.cluster.withdraw(state);
    }
  }

  /** A job that loses a node is not to blame, so that is not counted as its failure. */
  lose(position: number): void {
    this.setStatus(position, "lost");
    this.reviewQueue();
    for (const state of this.cluster.running.values()) {
      if (!includesNode(state.ranges, position)) continue;
      this.cluster.stop(state, false);
      this.consequences.stopped.push(state.job.id);
      this.requeue(state);
    }
  }

  /** Adds a node, or puts one of the same id back in service. */
  add(node: BatchNode): void {
    const position = this.positions.get(node.id) ?? this.nodes.length;
    if (position < this.nodes.length) this.cluster.bringUp(position);
    if (node !== this.nodes[position])
      this.cluster.setNodes(Object.freeze(Object.assign([...this.nodes], { [position]: node })));
    this.positions.set(node.id, position);
    this.statuses[position] = "up";
    this.reviewQueue();
  }

  /** `reviewQueue` has to follow. */
  setStatus(position: number, status: "draining" | "lost"): void {
    this.statuses[position] = status;
    this.cluster.takeDown(position, Infinity);
  }

  /** Moves jobs between the queue and `blocked`, after a change to the nodes in service. */
  reviewQueue(): void {
    const { cluster, blocked, statuses } = this;
    cluster.draining = statuses.includes("draining");
    this.inService = nodeTypes(this.nodes.filter((_, position) => statuses[position] === "up")).types;
    const unblocked = [...blocked.values()].filter(({ share }) => canEverRun(this.inService, share));
    for (const state of cluster.waiting.values()) {
      if (canEverRun(this.inService, state.share)) continue;
      cluster.withdraw(state);
      blocked.set(state.job.id, state);
    }
    for (const state of unblocked.sort((a, b) => a.tie - b.tie)) {
      blocked.delete(state.job.id);
      cluster.enqueue(state);
    }
  }

  admit(state: JobState): void {
    if (canEverRun(this.inService, state.share)) this.cluster.enqueue(state);
    else this.blocked.set(state.job.id, state);
  }

  /** The policy hears of every event at once, so that a snapshot has none pending. */
  protected needsDecision(): boolean {
    return true;
  }

  protected started(state: JobState): void {
    this.consequences.started.push(state);
  }

  private requeue(state: JobState): void {
    this.consequences.requeued.push(state.job.id);
    this.admit(state);
  }
}
