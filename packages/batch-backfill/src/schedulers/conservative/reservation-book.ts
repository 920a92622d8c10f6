// All that conservative backfilling has promised, kept in step with the cluster.
import { validate, z } from "@cloudsched/core";
import { expectedEnd } from "@cloudsched/core/internal";
import { Heap } from "@cloudsched/sim-core";
import { type Allocation, allocationOf, coresOf, nodesOf } from "../../model/allocation.js";
import type { Start } from "../../policy.js";
import type { Cluster } from "../../simulation/cluster.js";
import type { JobState } from "../../simulation/job-state.js";
import { bookedLength, type Calendar, type JobBooking } from "./calendar.js";
import { CountCalendar } from "./count-calendar.js";
import { NodeCalendar } from "./node-calendar.js";

const savedSchema = z.strictObject({
  nodes: z.int(),
  byCount: z.boolean(),
  overdue: z.boolean(),
  down: z.array(z.tuple([z.int(), z.number().or(z.literal(Infinity))])),
  bookings: z.array(
    z.strictObject({
      job: z.string(),
      start: z.number(),
      end: z.number(),
      ranges: z.array(z.int()).optional(),
      cores: z.array(z.int()).optional(),
    }),
  ),
});
type Saved = z.output<typeof savedSchema>;

export class ReservationBook {
  calendar!: Calendar;
  /** The earliest start that is still to come. */
  nextStart = Infinity;
  /** In the queue's order. A job that has no reservation yet starts at Infinity. */
  readonly waiting: JobBooking[] = [];
  /** The place of the first of those that the last update added. */
  firstNew = 0;
  private cluster: Cluster | undefined;
  /** The bookings of the jobs that have started, by end. */
  private ends = new Heap<JobBooking>();
  /** What the calendar was built for. */
  private basis = { nodes: 0, byCount: false, overdue: false, down: new Map<number, number>() };
  private nodeChanges = -1;
  private saved: Saved | undefined;

  /** Takes in what has happened, and gives whether it has freed anything that was booked. */
  update(cluster: Cluster): boolean {
    const { now, ended, withdrawn, arrived } = cluster;
    const isFirst = !this.cluster || this.saved !== undefined;
    this.cluster = cluster;
    if (this.saved) this.adopt(cluster, this.saved);
    const upset = this.isUpset(cluster);
    if (upset) this.startAfresh(cluster);
    this.calendar.forgetBefore(now);
    let freed = false;
    for (const { state } of ended) freed = (!upset && this.drop(state, now)) || freed;
    for (const state of withdrawn) freed = (!upset && this.drop(state, now)) || freed;

    const relist = isFirst || upset || withdrawn.length > 0;
    if (relist) this.waiting.length = 0;
    this.firstNew = this.waiting.length;
    for (const state of relist ? cluster.waiting.values() : arrived) {
      this.waiting.push(this.find(state) ?? this.enter(state, Infinity, Infinity, undefined));
    }
    return freed;
  }

  /** The caller takes the booking out of `waiting`. */
  start(cluster: Cluster, booking: JobBooking): Start {
    this.ends.push(booking, booking.end);
    const { state, allocation = cluster.free.bestFit(state.share) } = booking;
    return cluster.claim(state, allocation as Allocation);
  }

  snapshot(): Saved {
    const states = this.cluster ? [...this.cluster.running.values(), ...this.cluster.waiting.values()] : [];
    const bookings = states
      .flatMap((state) => this.find(state) ?? [])
      .filter(({ start }) => start < Infinity)
      .map(({ state: { job }, start, end, allocation }) => ({
        job: job.id,
        start,
        end,
        ranges: allocation && [...nodesOf(allocation)],
        cores: allocation && job.uneven ? coresOf(allocation) : undefined,
      }));
    return this.saved ?? { ...this.basis, down: [...this.basis.down], bookings };
  }

  restore(saved: unknown): void {
    this.saved = validate(savedSchema, saved, ["snapshot", "policy"]);
  }

  /** Gives whether the job's booking had any time left. */
  private drop(state: JobState, now: number): boolean {
    const booking = this.find(state);
    state.note = undefined;
    if (!booking || booking.end <= now || booking.start === Infinity) return false;
    booking.start = Math.max(booking.start, now);
    this.calendar.release(booking);
    return true;
  }

  /** A job's booking in the present calendar. */
  private find({ note }: JobState): JobBooking | undefined {
    const booking = note as JobBooking | undefined;
    return booking?.calendar === this.calendar ? booking : undefined;
  }

  /** Whether the promises cannot be kept: nodes have changed, a job has been requeued, or a start or an end is late. */
  private isUpset(cluster: Cluster): boolean {
    const { now, waiting, ended } = cluster;
    if (this.basis.overdue || this.nextStart < now || this.nodesDiffer(cluster)) return true;
    while (this.ends.leastKey <= now) {
      const booking = this.ends.pop() as JobBooking;
      const { state } = booking;
      if (this.find(state) === booking && state.allocation) return true;
    }
    return ended.some(({ state, finished }) => !finished && waiting.get(state.job.id) === state);
  }

  private nodesDiffer({ now, down, free, interchangeable, nodeChanges }: Cluster): boolean {
    if (nodeChanges === this.nodeChanges) return false;
    this.nodeChanges = nodeChanges;
    const { basis } = this;
    for (const [position, until] of basis.down) if (until <= now) basis.down.delete(position);
    if (basis.nodes !== free.ends.length || basis.byCount !== interchangeable) return true;
    return basis.down.size !== down.size || [...down].some(([position, until]) => basis.down.get(position) !== until);
  }

  /** Books only what runs and what is down. */
  private startAfresh(cluster: Cluster): void {
    const { now, down, free, interchangeable } = cluster;
    this.basis = { nodes: free.ends.length, byCount: interchangeable, overdue: false, down: new Map(down) };
    this.openCalendar(cluster);
    for (const state of cluster.running.values()) {
      let end = state.start + bookedLength(state.job, state.start);
      if (end <= now) [end, this.basis.overdue] = [Math.max(now + 1, expectedEnd(end, now)), true];
      const booking = this.enter(state, now, end, state.allocation);
      this.calendar.book(booking);
      this.ends.push(booking, end);
    }
  }

  private openCalendar(cluster: Cluster): void {
    const { layout } = cluster.free;
    this.calendar = cluster.interchangeable ? new CountCalendar(layout.nodes.length) : new NodeCalendar(layout);
    this.ends = new Heap();
    this.nodeChanges = cluster.nodeChanges;
    for (const [at, until] of cluster.down) {
      const allocation = cluster.allCores(at);
      this.calendar.book({ nodes: 1, start: cluster.now, end: until, allocation, startStep: -1, endStep: -1 });
    }
  }

  private enter(state: JobState, start: number, end: number, allocation: Allocation | undefined): JobBooking {
    const { calendar } = this;
    const { nodes, walltime } = state.job;
    return (state.note = {
      nodes,
      start,
      end,
      allocation,
      startStep: -1,
      endStep: -1,
      state,
      walltime,
      calendar,
      checkedAt: -1,
    });
  }

  /** Books again what a snapshot had, so that the events since then can be taken in as usual. */
  private adopt(cluster: Cluster, { bookings, down, ...basis }: Saved): void {
    const { waiting, running, ended, withdrawn } = cluster;
    this.saved = undefined;
    this.basis = { ...basis, down: new Map(down) };
    if (this.nodesDiffer(cluster)) return void (this.basis.overdue = true);
    this.openCalendar(cluster);
    const gone = new Map([...ended.map(({ state }) => state), ...withdrawn].map((state) => [state.job.id, state]));
    for (const { job, start, end, ranges, cores } of bookings) {
      const state = waiting.get(job) ?? running.get(job) ?? gone.get(job);
      if (!state) continue;
      const booking = this.enter(state, start, end, ranges && allocationOf(state.share, ranges, cores));
      this.calendar.book(booking);
      if (running.get(job)) this.ends.push(booking, end);
      else if (waiting.get(job) || withdrawn.includes(state)) this.nextStart = Math.min(this.nextStart, start);
    }
  }
}
