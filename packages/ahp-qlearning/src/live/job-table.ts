import type { Job } from "@cloudsched/core";
import type { JobTable } from "../simulation/job-table.js";

/** The unfinished jobs. An entry is used again once its job is removed. */
export class LiveJobTable implements JobTable {
  machines: Int32Array = new Int32Array(1);
  starts: Float64Array = new Float64Array(1);
  next: Int32Array = new Int32Array(1);
  private readonly jobs: Job[] = [];
  private readonly vacant: number[] = [];

  id(entry: number): string {
    return this.jobs[entry].id;
  }

  work(entry: number): number {
    return this.jobs[entry].work;
  }

  cores(entry: number): number {
    return this.jobs[entry].cores;
  }

  memory(entry: number): number {
    return this.jobs[entry].memory;
  }

  job(entry: number): Job {
    return this.jobs[entry];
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
