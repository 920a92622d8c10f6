import { id, type Job, jobSchema, z } from "@cloudsched/core";
import { Heap } from "@cloudsched/sim-core";
import { holds } from "../../model/sizes.js";
import type { DispatchSetting } from "../../scenario.js";
import type { Queue, Waiting } from "./partial-schedule.js";

export const savedWaitingSchema = z.strictObject({
  /** In the order in which they came. */
  jobs: z.array(jobSchema),
  queues: z.array(z.strictObject({ machine: id, jobs: z.array(id) })),
  deferred: z.array(id),
  expired: z.array(jobSchema),
});

/** The jobs that `lookahead` keeps back: the smallest are planned, in a queue for each machine, and the rest deferred. */
export class WaitingJobs {
  queues: Queue[];
  planned = 0;
  /** The jobs that have waited `maxWait`, the oldest first. They are neither planned nor deferred. */
  expired: Job[] = [];
  private readonly byId = new Map<string, Waiting>();
  /** Both heaps may hold jobs that have left; those are dropped when they come to the top. */
  private readonly bySize = new Heap<Waiting>();
  private readonly byArrival: Heap<Waiting> | undefined;

  constructor(
    private readonly setting: DispatchSetting,
    /** How many jobs are planned at once. */
    readonly window: number,
    private readonly maxWait: number | null,
  ) {
    this.queues = setting.machines.map(() => []);
    this.byArrival = maxWait === null ? undefined : new Heap();
  }

  get deferred(): number {
    return this.byId.size - this.planned;
  }

  /** When the next job will have waited `maxWait`. */
  get nextExpiry(): number | undefined {
    const oldest = this.byArrival && this.top(this.byArrival);
    return oldest && oldest.job.arrival + (this.maxWait as number);
  }

  expire(now: number): void {
    while ((this.nextExpiry ?? Infinity) <= now) {
      const { job } = this.byArrival?.pop() as Waiting;
      this.remove(job);
      this.expired.push(job);
    }
  }

  add(job: Job): void {
    this.defer(this.register(job));
  }

  /** Takes the first job from a machine's queue. */
  shift(machine: number): Job {
    const { job } = this.queues[machine][0];
    this.queues[machine] = this.queues[machine].slice(1);
    this.planned--;
    this.byId.delete(job.id);
    return job;
  }

  remove({ id }: Job): void {
    const waiting = this.byId.get(id);
    if (!waiting) {
      const at = this.expired.findIndex((job) => job.id === id);
      this.expired.splice(at, 1);
      return;
    }
    this.byId.delete(id);
    const machine = this.queues.findIndex((queue) => queue.includes(waiting));
    if (machine < 0) return;
    this.queues[machine] = this.queues[machine].filter((other) => other !== waiting);
    this.planned--;
  }

  /**
   * Takes the smallest deferred jobs into the window, in place of larger ones if it is full. They count as planned, and
   * the caller puts them in queues.
   */
  fillWindow(): Waiting[] {
    const { bySize } = this;
    const smallest = (): number => this.top(bySize)?.size ?? Infinity;
    const entering: Waiting[] = [];
    while (this.top(bySize) && this.planned + entering.length < this.window) entering.push(bySize.pop() as Waiting);
    if (this.top(bySize)) {
      const leaving = new Set<Waiting>();
      const larger = this.queues.flat().filter(({ size }) => size > bySize.leastKey);
      for (const waiting of larger.sort((a, b) => b.size - a.size)) {
        if (smallest() >= waiting.size) break;
        entering.push(bySize.pop() as Waiting);
        leaving.add(waiting);
      }
      for (const waiting of leaving) this.defer(waiting);
      this.queues = this.queues.map((queue) => queue.filter((waiting) => !leaving.has(waiting)));
      this.planned -= leaving.size;
    }
    this.planned += entering.length;
    return entering;
  }

  save(): z.output<typeof savedWaitingSchema> {
    const idsOf = (queue: Queue): string[] => queue.map(({ job }) => job.id);
    const deferred: Waiting[] = [];
    while (this.top(this.bySize)) deferred.push(this.bySize.pop() as Waiting);
    for (const waiting of deferred) this.defer(waiting);
    return {
      jobs: Array.from(this.byId.values(), ({ job }) => job),
      queues: this.queues.map((queue, at) => ({ machine: this.setting.machines[at].id, jobs: idsOf(queue) })),
      deferred: idsOf(deferred),
      expired: this.expired,
    };
  }

  /** A job that was planned for a machine that is gone is deferred. */
  restore({ jobs, queues, deferred, expired }: z.output<typeof savedWaitingSchema>): void {
    this.expired = expired;
    const unplaced = new Map(jobs.map((job) => [job.id, this.register(job)]));
    const saved = new Map(queues.map((queue) => [queue.machine, queue.jobs]));
    const take = (ids: readonly string[], fits: (job: Job) => boolean): Waiting[] =>
      ids.flatMap((id) => unplaced.get(id) ?? []).filter(({ job }) => fits(job) && unplaced.delete(job.id));
    this.queues = this.setting.machines.map((spec) => take(saved.get(spec.id) ?? [], (job) => holds(spec, job)));
    this.planned = jobs.length - unplaced.size;
    for (const waiting of [...take(deferred, () => true), ...unplaced.values()]) this.defer(waiting);
  }

  private register(job: Job): Waiting {
    const due = job.arrival + (job.tolerableWait ?? this.setting.tolerableWait);
    const waiting = { job, size: job.work * job.cores, due };
    this.byId.set(job.id, waiting);
    this.byArrival?.push(waiting, job.arrival);
    return waiting;
  }

  private defer(waiting: Waiting): void {
    this.bySize.push(waiting, waiting.size);
  }

  private top(heap: Heap<Waiting>): Waiting | undefined {
    for (let top = heap.peek(); top; heap.pop(), top = heap.peek()) {
      if (this.byId.get(top.job.id) === top) return top;
    }
    return undefined;
  }
}
