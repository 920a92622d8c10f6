import type { Job } from "@cloudsched/core";
import { JobTable } from "../simulation/job-table.js";

/** The unfinished jobs. An entry is used again once its job is removed. */
export class LiveJobTable extends JobTable {
  private readonly vacant: number[] = [];

  constructor(private readonly jobs: Job[] = []) {
    const [work, cores, memory] = (["work", "cores", "memory"] as const).map((field) => ({
      at: (entry: number) => jobs[entry][field],
    }));
    super(1, { work, cores, memory, id: (entry) => jobs[entry].id }, (entry) => jobs[entry]);
  }

  add(job: Job): number {
    const entry = this.vacant.pop() ?? this.jobs.length;
    if (entry === this.starts.length) {
      const { machines, starts, next } = this;
      (this.machines = new Int32Array(2 * entry)).set(machines);
      (this.starts = new Float64Array(2 * entry)).set(starts);
      (this.next = new Int32Array(2 * entry)).set(next);
    }
    this.jobs[entry] = job;
    return entry;
  }

  remove(entry: number): void {
    this.vacant.push(entry);
  }
}
