// One batch can be a million jobs, so a policy that needs only their numbers gets by without objects or ids.
import type { Job } from "@cloudsched/core";
import type { JobColumns, JobNumbers } from "../model/job-columns.js";
import type { Assignment, DispatchPolicy, DispatchView, MachineState } from "../policy.js";
import type { JobTable } from "./job-table.js";

type Decide = DispatchPolicy["decide"];

/** Gives the position of the job's machine. */
export type ChooseMachine = (job: JobNumbers) => number;

const columnReaders = new WeakSet<Decide>();

/** Marks a `decide` that reads its batch only through `arrivalsIn` or `assignEach`. Both take a plain view too. */
export function onColumns(decide: Decide): Decide {
  columnReaders.add(decide);
  return decide;
}

export function readsColumns(policy: DispatchPolicy | undefined): boolean {
  return policy !== undefined && columnReaders.has(policy.decide);
}

/** What a simulation shows to such a policy. */
export class ColumnView implements DispatchView {
  constructor(
    readonly now: number,
    readonly machines: readonly MachineState[],
    readonly table: JobTable,
    readonly columns: JobColumns,
    readonly batch: ArrayLike<number>,
    readonly assignBatch: (choose: ChooseMachine) => void,
  ) {}

  get arrived(): Job[] {
    return this.table.jobsAt(this.batch);
  }
}

/** Assigns all jobs that have arrived, in their order. */
export function assignEach(view: DispatchView, choose: ChooseMachine): Assignment[] {
  if (!(view instanceof ColumnView))
    return view.arrived.map((job) => ({ job: job.id, machine: view.machines[choose(job)].id }));
  view.assignBatch(choose);
  return [];
}

/** The jobs that have arrived, each made when its turn comes, and without `tolerableWait`; undefined for none. */
export function arrivalsIn(view: DispatchView): Iterator<Job, undefined> | undefined {
  if (view instanceof ColumnView) return view.batch.length > 0 ? jobsOf(view) : undefined;
  return view.arrived.length > 0 ? view.arrived.values() : undefined;
}

function* jobsOf({ columns, batch }: ColumnView): Iterator<Job, undefined> {
  for (let at = 0; at < batch.length; at++) {
    const { arrival, work, cores, memory } = columns.numbers(batch[at]);
    yield { id: columns.id(batch[at]), arrival, work, cores, memory };
  }
}
