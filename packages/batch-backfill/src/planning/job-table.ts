// What a backfilling policy keeps between decisions: its queue, and when it expects the running jobs to end.
import { validate, z } from "@cloudsched/core";
import { expectedEnd } from "@cloudsched/core/internal";
import type { Allocation } from "../model/allocation.js";
import { SortedList } from "../model/sorted-list.js";
import type { Start } from "../policy.js";
import type { SubmittedJob } from "../scenario.js";
import type { Cluster } from "../simulation/cluster.js";
import type { JobState } from "../simulation/job-state.js";
import { Segments } from "../simulation/segments.js";
import { QueuedJob, type QueueOrder } from "./orders.js";
import { CountReservation, type Holder, NodeReservation, type Reservation } from "./reservation.js";

/** A time for each job, by its id. */
export const timesSchema = z.array(z.tuple([z.string(), z.number()]));

/** A job's `note` is its QueuedJob while it waits, and its Holder while it runs. */
export class JobTable {
  private readonly holders = new SortedList<Holder>();
  private outages: Holder[] = [];
  /** Jobs that run past their walltimes, which only a live system has. */
  private overdue: Holder[] = [];
  private nodeChanges = 0;
  private readonly futures: Segments[] = [];
  cluster!: Cluster;
  /** From a snapshot, until the first decision: each waiting job's estimate and each running job's expected end. */
  private saved: Map<string, number> | undefined;

  constructor(
    readonly order: QueueOrder,
    private readonly estimate: (job: SubmittedJob) => number = ({ walltime }) => walltime,
  ) {}

  /** Takes in what has happened since the last decision. */
  update(cluster: Cluster): void {
    this.cluster = cluster;
    if (this.saved) this.adopt(this.saved);
    const { ended, withdrawn, arrived } = cluster;
    for (let at = 0; at < ended.length; at++) forget(ended[at].state, this.holders);
    for (let at = 0; at < withdrawn.length; at++) forget(withdrawn[at], this.order);
    for (let at = 0; at < arrived.length; at++) this.enqueue(arrived[at], this.estimate(arrived[at].job));
    if (cluster.nodeChanges !== this.nodeChanges) this.readOutages();
    this.reviseEnds();
  }

  /** Claims nodes for a job, and expects it to run for `runTime`. The caller takes it out of the order. */
  start(queued: QueuedJob, allocation: Allocation, runTime: number): Start {
    this.hold(queued.state, allocation, this.cluster.now + runTime);
    return this.cluster.claim(queued.state, allocation);
  }

  /** The earliest time from `notBefore` on at which a job will fit. A reservation holds until the next of its `slot`. */
  reserve({ state }: QueuedJob, notBefore: number = this.cluster.now, slot: number = 0): Reservation {
    const { cluster, holders, futures } = this;
    if (cluster.interchangeable) return new CountReservation(cluster, holders, state.share, notBefore);
    if (futures[slot]?.layout !== cluster.free.layout) futures[slot] = new Segments(cluster.free.layout);
    return new NodeReservation(cluster, holders, state.share, notBefore, futures[slot]);
  }

  snapshot(): [string, number][] {
    if (this.saved || !this.cluster) return [...(this.saved ?? [])];
    const { waiting, running } = this.cluster;
    return [
      ...waiting.values().map(({ job, note }): [string, number] => [job.id, (note as QueuedJob).estimate]),
      ...running.values().map(({ job, note }): [string, number] => [job.id, (note as Holder).key]),
    ];
  }

  restore(saved: unknown): void {
    this.saved = new Map(validate(timesSchema, saved, ["snapshot", "policy"]));
  }

  private adopt(saved: Map<string, number>): void {
    const { waiting, running, arrived } = this.cluster;
    const fresh = new Set(arrived);
    for (const state of waiting.values()) {
      if (!fresh.has(state)) this.enqueue(state, saved.get(state.job.id) ?? state.job.walltime);
    }
    for (const state of running.values()) {
      const limit = state.start + state.job.walltime;
      this.hold(state, state.allocation as Allocation, Math.min(saved.get(state.job.id) ?? limit, limit));
    }
    this.saved = undefined;
  }

  private enqueue(state: JobState, estimate: number): void {
    this.order.add((state.note = new QueuedJob(state, estimate)));
  }

  private hold(state: JobState, allocation: Allocation, end: number): void {
    const holder = { key: end, tie: state.tie, cores: state.job.nodes, allocation, state };
    this.holders.add((state.note = holder));
  }

  private readOutages(): void {
    const { cluster, holders } = this;
    for (const outage of this.outages) holders.delete(outage);
    this.outages = Array.from(cluster.down, ([at, key]): Holder => ({
      key,
      tie: -1 - at,
      cores: 1,
      allocation: cluster.allCores(at),
      state: undefined,
    }));
    for (const outage of this.outages) holders.add(outage);
    this.nodeChanges = cluster.nodeChanges;
  }

  /** A job that has outlived its estimate is given its walltime, and after that more time the later it is. */
  private reviseEnds(): void {
    const { holders } = this;
    const { now } = this.cluster;
    if (this.overdue.length === 0 && (holders.first()?.key ?? Infinity) > now) return;
    const late = this.overdue.filter((holder) => holder.state?.note === holder);
    for (const holder of late) holders.delete(holder);
    for (let holder; (holder = holders.first())?.state && holder.key <= now; holders.delete(holder)) late.push(holder);
    this.overdue = [];
    for (const holder of late) {
      const { start, job } = holder.state as JobState;
      holder.key = expectedEnd(start + job.walltime, now);
      holders.add(holder);
      if (start + job.walltime < now) this.overdue.push(holder);
    }
  }
}

function forget(state: JobState, list: { delete(note: never): void }): void {
  if (state.note) list.delete(state.note as never);
  state.note = undefined;
}
