import { type Scan, SortedList } from "../../model/sorted-list.js";
import type { SubmittedJob } from "../../scenario.js";
import type { QueuedJob, QueueOrder } from "../../planning/orders.js";

/** A queue by arrival, which a job with slack joins only once it is released. It then takes its place by arrival. */
export class HoldingOrder implements QueueOrder {
  private readonly released = new SortedList<QueuedJob>();
  /** A held job's key is when it is reviewed. A released one's is -1. */
  private readonly held = new SortedList<QueuedJob>();
  /** Keys from a snapshot, until the first review. */
  private saved = new Map<string, number>();

  get size(): number {
    return this.released.size;
  }

  get nextReview(): number | undefined {
    return this.held.first()?.key;
  }

  add(queued: QueuedJob): void {
    const { id, slack } = queued.state.job;
    queued.key = slack === 0 ? -1 : (this.saved.get(id) ?? 0);
    this.listOf(queued).add(queued);
  }

  delete(queued: QueuedJob): void {
    this.listOf(queued).delete(queued);
  }

  first(): QueuedJob | undefined {
    return this.released.first();
  }

  scan(depth: number, scan: Scan<QueuedJob>): void {
    this.released.scan(depth, scan);
  }

  /** Asks for each new job, and each whose hold is over, until when to hold it. */
  review(now: number, holdUntil: (job: SubmittedJob) => number): void {
    if (this.saved.size > 0) this.saved.clear();
    for (let queued; (queued = this.held.first()) && queued.key <= now;) {
      this.held.delete(queued);
      const until = holdUntil(queued.state.job);
      queued.key = until > now ? until : -1;
      this.listOf(queued).add(queued);
    }
  }

  snapshot(): [string, number][] {
    const jobs = [...this.held.take(Infinity), ...this.released.take(Infinity)];
    const flexible = jobs.filter(({ state }) => state.job.slack > 0);
    return [...this.saved, ...flexible.map(({ state, key }): [string, number] => [state.job.id, key])];
  }

  restore(keys: readonly [string, number][]): void {
    this.saved = new Map(keys);
  }

  private listOf({ key }: QueuedJob): SortedList<QueuedJob> {
    return key < 0 ? this.released : this.held;
  }
}
