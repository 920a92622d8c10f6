import type { Explain, Step, StepTable } from "@cloudsched/core";
import { figure, MOST_ROWS } from "@cloudsched/core/internal";
import type { Allocation } from "../../model/allocation.js";
import { requestsOf, startFields } from "../../planning/explain-jobs.js";
import { JobTable } from "../../planning/job-table.js";
import type { KeyOrder, QueuedJob } from "../../planning/orders.js";
import type { Reservation } from "../../planning/reservation.js";
import type { Start } from "../../policy.js";
import type { Cluster } from "../../simulation/cluster.js";
import { FairShareOrder } from "./fair-share.js";

const ORDERS = { fcfs: "arrival", sjf: "walltime", saf: "cores × walltime", fairshare: "the user's recent usage" };

/** The first job of the queue, which does not fit. */
interface Blocked {
  readonly head: QueuedJob;
  readonly reservation: Reservation;
}

/** A job table that reports each start. One that follows a reservation in the same decision is a backfill. */
export class ExplainedTable extends JobTable {
  private blocked: Blocked | undefined;

  constructor(
    override readonly order: KeyOrder | FairShareOrder,
    private readonly orderName: keyof typeof ORDERS,
    private readonly explain: Explain,
  ) {
    super(order);
  }

  override reserve(head: QueuedJob): Reservation {
    this.blocked = { head, reservation: super.reserve(head) };
    return this.blocked.reservation;
  }

  override start(queued: QueuedJob, allocation: Allocation, runTime: number): Start {
    const start = super.start(queued, allocation, runTime);
    this.explain(() => this.startStep(queued));
    return start;
  }

  /** To be called at the end of each decision. */
  decided(): void {
    const head = this.order.first();
    if (head) this.explain(() => this.waitStep({ head, reservation: super.reserve(head) }));
    this.blocked = undefined;
  }

  private startStep(queued: QueuedJob): Step {
    const { cluster, blocked } = this;
    const { id } = queued.state.job;
    const fields = startFields(cluster, queued.state);
    if (!blocked) return { ...fields, text: `Job ${id} is first in the queue and fits, so it starts.` };
    const [end, { time }] = [cluster.now + queued.estimate, blocked.reservation];
    const why = end > time ? "may run past that time, but leaves it enough room" : `ends by ${figure(end)} s`;
    return {
      ...fields,
      text: `Job ${id} is backfilled: job ${blocked.head.state.job.id} is reserved for ${timeOf(time)}, and this one ${why}.`,
      tables: [this.queueTable(blocked, queued)],
    };
  }

  private waitStep(blocked: Blocked): Step {
    const { id } = blocked.head.state.job;
    return {
      time: this.cluster.now,
      text: `Job ${id} is first in the queue and does not fit, so it is reserved for ${timeOf(blocked.reservation.time)}.`,
      tables: [this.queueTable(blocked)],
      highlight: { items: [id] },
    };
  }

  private queueTable(blocked: Blocked, chosen?: QueuedJob): StepTable {
    const { order, cluster } = this;
    const shown = order.take(MOST_ROWS);
    if (chosen && !shown.includes(chosen)) shown[shown.length - 1] = chosen;
    const usage = order instanceof FairShareOrder ? order : undefined;
    const { columns, cells } = requestsOf(shown.map(({ state }) => state.job));
    const rows = shown.map((queued, at) => {
      const { id, user } = queued.state.job;
      return [id, verdictOn(queued, blocked, cluster), ...cells[at], ...(usage ? [usage.usageOf(user)] : [])];
    });
    return {
      name: `Queue, by ${ORDERS[this.orderName]}`,
      columns: ["job", "verdict", ...columns, ...(usage ? ["usage (core s)"] : [])],
      rows,
      chosen: chosen && shown.indexOf(chosen),
      omitted: order.size - shown.length || undefined,
    };
  }
}

function verdictOn(queued: QueuedJob, { head, reservation }: Blocked, cluster: Cluster): string {
  if (queued === head) return "reserved";
  if (queued.state.allocation) return "backfilled";
  if (!cluster.free.fits(queued.state.share)) return "does not fit";
  const isHarmless = cluster.now + queued.estimate <= reservation.time || reservation.nodesFor(queued.state.share);
  return isHarmless ? "could pass" : `would delay ${head.state.job.id}`;
}

function timeOf(time: number): string {
  return time < Infinity ? `${figure(time)} s` : "when nodes come back";
}
