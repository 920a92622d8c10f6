import { ScheduleError } from "@cloudsched/core";
import { quote } from "@cloudsched/core/internal";
import { type Allocation, allocationOf, whyNoSplit } from "../model/allocation.js";
import { type JobColumns, sizeAt } from "../model/job-columns.js";
import type { Ranges } from "../model/ranges.js";
import type { ScheduleColumns } from "../model/schedule-columns.js";
import { shareOf } from "../model/share.js";

/** A schedule beside its jobs. Rows and jobs are known by their positions. */
export interface Attempts {
  readonly jobs: JobColumns;
  readonly rows: ScheduleColumns;
  /** The rows by start and then by end. */
  readonly order: Int32Array;
}

/** The error for a row that breaks a rule. `what` follows the job's name. */
export function faultOf(rows: ScheduleColumns, row: number, rule: string, what: string): ScheduleError {
  return new ScheduleError(rule, `job ${quote(rows.idAt(row))} ${what}`);
}

/** What a row takes of each of its nodes. Without `cores`, they all give the same. */
export function takenBy({ jobs, rows }: Attempts, row: number, ranges: Ranges): Allocation {
  const job = rows.job[row];
  const cores = rows.cores[row];
  if (!cores && !jobs.uneven[job]) return [{ ranges, each: jobs.shareAt(job) }];
  const size = sizeAt(jobs, job);
  const fault = cores && whyNoSplit(size, ranges, cores);
  if (fault) throw faultOf(rows, row, "cores", fault);
  return allocationOf(shareOf(size, cores !== undefined), ranges, cores);
}
