import type { Job } from "@cloudsched/core";

type Fields = Readonly<Record<"work" | "cores" | "memory", { at(entry: number): number }>> & {
  id(entry: number): string;
};

/** A numbered entry for each job, with its machine and start once it has them. */
export class JobTable {
  machines: Int32Array;
  starts: Float64Array;
  /** For a job in a queue, the entry of the one behind it. */
  next: Int32Array;

  constructor(
    length: number,
    readonly fields: Fields,
    /** For a policy, which is given the same object each time. */
    readonly job: (entry: number) => Job,
  ) {
    this.machines = new Int32Array(length);
    this.starts = new Float64Array(length);
    this.next = new Int32Array(length);
  }

  jobsAt(entries: ArrayLike<number>): Job[] {
    const jobs = new Array<Job>(entries.length);
    for (let at = 0; at < jobs.length; at++) jobs[at] = this.job(entries[at]);
    return jobs;
  }
}
