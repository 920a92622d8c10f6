// One decision of EASY backfilling, which several policies share.
import type { Option } from "@cloudsched/core";
import { asksNoLess } from "../model/share.js";
import type { Scan } from "../model/sorted-list.js";
import type { Start } from "../policy.js";
import type { JobTable } from "./job-table.js";
import type { QueuedJob } from "./orders.js";
import type { Reservation } from "./reservation.js";

export const DEPTH: Option<number | null> = {
  type: "integer",
  default: null,
  min: 1,
  description: "How many waiting jobs a decision looks at, as Slurm's bf_max_job_test; by default all",
};

const BACKFILL_ORDERS = {
  fcfs: (a: QueuedJob, b: QueuedJob): number => a.tie - b.tie,
  sjf: (a: QueuedJob, b: QueuedJob): number => a.estimate - b.estimate,
};

/** As a scan of the queue, it looks for the jobs that can start without delaying the head. */
export class Backfiller implements Scan<QueuedJob> {
  mostCores = 0;
  /** Of the decision that is being made. The head's reservation is made only once another job fits. */
  private starts: Start[] = [];
  private reservation: Reservation | undefined;
  private head!: QueuedJob;
  private readonly candidates: QueuedJob[] = [];
  private readonly started: QueuedJob[] = [];

  constructor(
    private readonly table: JobTable,
    private readonly depth: number | null,
    private readonly backfill: "queue" | "fcfs" | "sjf",
  ) {}

  /** The table must be up to date. */
  decide(): Start[] {
    const { table, started } = this;
    const { order, cluster } = table;
    const starts: Start[] = (this.starts = []);
    let head;
    for (let allocation; (head = order.first()) && (allocation = cluster.free.bestFit(head.state.share));) {
      order.delete(head);
      starts.push(table.start(head, allocation, head.estimate));
    }
    this.mostCores = cluster.free.freeCores;
    if (!head || this.mostCores === 0) return starts;

    this.head = head;
    this.reservation = undefined;
    order.scan(this.depth ?? Infinity, this);
    if (this.backfill !== "queue") {
      for (const queued of this.candidates.splice(0).sort(BACKFILL_ORDERS[this.backfill])) this.tryStart(queued);
    }
    while (started.length > 0) order.delete(started.pop() as QueuedJob);
    return starts;
  }

  isNoEasier(job: QueuedJob, other: QueuedJob): boolean {
    return job.estimate >= other.estimate && asksNoLess(job.state.share, other.state.share);
  }

  mayPass(queued: QueuedJob): boolean {
    const { share } = queued.state;
    return this.table.cluster.free.fits(share) && (this.reservationPassedBy(queued)?.mayAdmit(share) ?? true);
  }

  visit(queued: QueuedJob): void {
    if (this.backfill === "queue") this.tryStart(queued);
    else if (this.mayPass(queued)) this.candidates.push(queued);
  }

  private tryStart(queued: QueuedJob): void {
    const { free } = this.table.cluster;
    const { share } = queued.state;
    if (!free.fits(share)) return;
    const passed = this.reservationPassedBy(queued);
    const allocation = passed ? passed.nodesFor(share) : free.bestFit(share);
    if (!allocation) return;
    passed?.admit(allocation);
    this.started.push(queued);
    this.starts.push(this.table.start(queued, allocation, queued.estimate));
    this.mostCores = free.freeCores;
  }

  /** The head's reservation, if the job is expected to run past it. */
  private reservationPassedBy({ estimate }: QueuedJob): Reservation | undefined {
    this.reservation ??= this.table.reserve(this.head);
    return this.table.cluster.now + estimate > this.reservation.time ? this.reservation : undefined;
  }
}
