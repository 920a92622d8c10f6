import type { Job } from "@cloudsched/core";
import { type JobColumns, jobColumnsOf } from "../model/job-columns.js";
import type { DispatchScenario } from "../scenario.js";

/** A numbered entry for each job, with its machine and start once it has them. */
export interface JobTable {
  readonly machines: Int32Array;
  readonly starts: Float64Array;
  /** For a job in a queue, the entry of the one behind it. */
  readonly next: Int32Array;
  id(entry: number): string;
  work(entry: number): number;
  cores(entry: number): number;
  memory(entry: number): number;
  job(entry: number): Job;
}

/** A job's entry is its position in the scenario. */
export class ScenarioJobTable implements JobTable {
  readonly columns: JobColumns;
  readonly machines: Int32Array;
  readonly starts: Float64Array;
  readonly next: Int32Array;
  private jobs: readonly Job[] | undefined;

  constructor(private readonly scenario: DispatchScenario) {
    this.columns = jobColumnsOf(scenario);
    this.machines = new Int32Array(this.columns.length);
    this.next = new Int32Array(this.columns.length);
    this.starts = new Float64Array(this.columns.length);
  }

  id(entry: number): string {
    return this.columns.id(entry);
  }

  work(entry: number): number {
    return this.columns.work.at(entry);
  }

  cores(entry: number): number {
    return this.columns.cores.at(entry);
  }

  memory(entry: number): number {
    return this.columns.memory.at(entry);
  }

  /** The first call makes the objects of all jobs. */
  job(entry: number): Job {
    return (this.jobs ??= this.scenario.jobs)[entry];
  }

  jobsAt(entries: ArrayLike<number>): Job[] {
    const jobs = new Array<Job>(entries.length);
    for (let at = 0; at < jobs.length; at++) jobs[at] = this.job(entries[at]);
    return jobs;
  }
}
