import { type Awaitable, Environment, type Job, ScheduleError } from "@cloudsched/core";
import { quote, requireKnownFields } from "@cloudsched/core/internal";
import type { Assignment, DispatchPolicy, DispatchView } from "../policy.js";
import { HeldJobs } from "./held-jobs.js";
import type { JobTable } from "./job-table.js";
import type { ClusterMachine } from "./machine.js";

const ASSIGNMENT_FIELDS = ["job", "machine"];

/** The machines under a policy, and the jobs that it has yet to assign. A simulation or a live system adds the events. */
export abstract class ClusterEnvironment<Table extends JobTable = JobTable> extends Environment<
  DispatchPolicy,
  DispatchView,
  Iterable<Assignment>
> {
  /** Every machine that the cluster has had. */
  protected readonly machines: ClusterMachine[] = [];
  /** The machines that take jobs, by id. */
  protected usable: ReadonlyMap<string, ClusterMachine> = new Map();
  /** The entries of the jobs that the policy has yet to see. */
  protected abstract batch: number[] | Int32Array;
  protected held: HeldJobs;
  /** The policy's own list of the machines, so that reordering it does no harm. */
  protected shown: readonly ClusterMachine[] = [];

  constructor(protected readonly table: Table) {
    super(["decide"]);
    this.held = new HeldJobs(table);
  }

  /** The jobs that have arrived and have no machine yet, the oldest first. */
  *unassigned(): Iterable<Job> {
    for (const entry of this.held.entries()) yield this.table.job(entry);
    for (const entry of this.batch) yield this.table.job(entry);
  }

  apply(assignments: Iterable<Assignment>): void {
    if (typeof assignments?.[Symbol.iterator] !== "function") {
      throw new ScheduleError("policy", `decide must return a list of assignments, found ${quote(assignments)}`);
    }
    const { batch, held } = this;
    if (batch.length > 0) this.batch = [];
    for (let at = 0; at < batch.length; at++) held.add(batch[at]);
    for (const assignment of assignments) {
      requireAssignment(assignment);
      const { job, machine } = assignment;
      const entry = held.find(job);
      if (entry === undefined) {
        throw new ScheduleError("policy", `at ${this.now}, no job ${quote(job)} waits to be assigned`);
      }
      this.assign(entry, machine);
      held.remove(job);
    }
  }

  protected ask(policy: DispatchPolicy, view: DispatchView): Awaitable<Iterable<Assignment>> {
    return policy.decide(view);
  }

  protected needsDecision(woken: boolean): boolean {
    return woken || this.batch.length > 0 || this.held.size > 0;
  }

  protected useMachines(machines: readonly ClusterMachine[]): void {
    this.usable = new Map(machines.map((machine) => [machine.id, machine]));
    this.shown = [...machines];
  }

  private assign(entry: number, id: string): void {
    const { fields } = this.table;
    const machine = this.usable.get(id);
    if (machine === undefined) throw new ScheduleError("unknown", `there is no machine ${quote(id)}`);
    if (!machine.canHold({ cores: fields.cores.at(entry), memory: fields.memory.at(entry) }))
      throw new ScheduleError("size", `${quote(fields.id(entry))} is too large for ${quote(id)}`);
    machine.enqueue(entry, this.now);
  }
}

function requireAssignment(assignment: Assignment): void {
  if (typeof assignment?.job !== "string" || typeof assignment.machine !== "string") {
    throw new ScheduleError("policy", "an assignment is {job, machine}, with the id of each as text");
  }
  requireKnownFields(assignment, ASSIGNMENT_FIELDS);
}
