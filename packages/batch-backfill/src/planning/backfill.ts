// One decision of EASY backfilling, which several policies share.
import { asksNoLess } from "../model/share.js";
import type { Scan } from "../model/sorted-list.js";
import type { Start } from "../policy.js";
import type { Cluster } from "../simulation/cluster.js";
import type { JobTable } from "./job-table.js";
import type { QueuedJob } from "./orders.js";
import type { Reservation } from "./reservation.js";

const BACKFILL_ORDERS = {
  fcfs: (a: QueuedJob, b: QueuedJob): number => a.tie - b.tie,
  sjf: (a: QueuedJob, b: QueuedJob): number => a.estimate - b.estimate,
};

export class Backfiller {
  constructor(
    private readonly table: JobTable,
    private readonly depth: number,
    private readonly backfill: "queue" | "fcfs" | "sjf",
  ) {}

  /** The table must be up to date. */
  decide(cluster: Cluster): Start[] {
    const { table } = this;
    const { order } = table;
    const starts: Start[] = [];
    let head = order.first();
    for (let allocation; head && (allocation = cluster.bestFit(head.state)); head = order.first()) {
      order.delete(head);
      starts.push(table.start(head, allocation, head.estimate));
    }
    if (!head || cluster.free.freeCores === 0) return starts;

    const pass = new BackfillPass(cluster, table, head, starts, this.backfill === "queue");
    order.scan(this.depth, pass);
    if (this.backfill !== "queue") {
      for (const queued of pass.candidates.sort(BACKFILL_ORDERS[this.backfill])) pass.tryStart(queued);
    }
    for (const queued of pass.started) order.delete(queued);
    return starts;
  }
}

/** Looks for the jobs that can start without delaying the head of the queue. */
class BackfillPass implements Scan<QueuedJob> {
  readonly candidates: QueuedJob[] = [];
  readonly started: QueuedJob[] = [];
  /** Made only once a job fits. */
  private reservation: Reservation | undefined;

  constructor(
    private readonly cluster: Cluster,
    private readonly table: JobTable,
    private readonly head: QueuedJob,
    private readonly starts: Start[],
    /** Whether jobs are tried as they are found. If not, they are listed in `candidates`. */
    private readonly inQueueOrder: boolean,
  ) {}

  get mostCores(): number {
    return this.cluster.free.freeCores;
  }

  isNoEasier(job: QueuedJob, other: QueuedJob): boolean {
    return job.estimate >= other.estimate && asksNoLess(job.state.share, other.state.share);
  }

  mayPass(queued: QueuedJob): boolean {
    return this.cluster.fits(queued.state) && (this.reservationPassedBy(queued)?.mayAdmit(queued.state) ?? true);
  }

  visit(queued: QueuedJob): void {
    if (this.inQueueOrder) this.tryStart(queued);
    else if (this.mayPass(queued)) this.candidates.push(queued);
  }

  tryStart(queued: QueuedJob): void {
    const { state, estimate } = queued;
    if (!this.cluster.fits(state)) return;
    const passed = this.reservationPassedBy(queued);
    const allocation = passed ? passed.nodesFor(state) : this.cluster.bestFit(state);
    if (!allocation) return;
    passed?.admit(allocation);
    this.started.push(queued);
    this.starts.push(this.table.start(queued, allocation, estimate));
  }

  /** The head's reservation, if the job is expected to run past it. */
  private reservationPassedBy({ estimate }: QueuedJob): Reservation | undefined {
    this.reservation ??= this.table.reserve(this.head);
    return this.cluster.now + estimate > this.reservation.time ? this.reservation : undefined;
  }
}
