import { ScheduleError } from "@cloudsched/core";
import { indexIds, quote } from "@cloudsched/core/internal";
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
  readonly jobOf: Int32Array;
}

/** A row's nodes. They are read when needed, since a million rows' ranges would not fit in memory at once. */
export function rangesOf(rows: ScheduleColumns, row: number, clusterSize: number): Ranges {
  const ranges = rows.ranges(row, clusterSize);
  if (ranges) return ranges;
  const expected = `rising ranges of positions from 0 to ${clusterSize - 1}, such as "0-3 7"`;
  throw new ScheduleError(
    "nodes",
    `job ${quote(rows.job.at(row))} runs on ${quote(rows.nodes.at(row))}; expected ${expected}`,
  );
}

/** What a row takes of each of its nodes. Without `cores`, they all give the same. */
export function takenBy({ jobs, rows, jobOf }: Attempts, row: number, ranges: Ranges): Allocation {
  const size = sizeAt(jobs, jobOf[row]);
  const cores = rows.cores[row];
  const fault = cores && whyNoSplit(size, ranges, cores);
  if (fault) throw new ScheduleError("cores", `job ${quote(rows.job.at(row))} ${fault}`);
  return allocationOf(shareOf(size, cores !== undefined), ranges, cores);
}

/** Gives a function that finds a job's position. The ids are indexed only once a hint is missing or wrong. */
export function jobFinder({ id: ids }: JobColumns): (id: string, hint?: number) => number {
  let index: Map<string, number> | undefined;
  return (id, hint = Infinity) => {
    if (hint < ids.length && ids.at(hint) === id) return hint;
    const position = (index ??= indexIds(ids, "jobs")).get(id);
    if (position === undefined) throw new ScheduleError("unknown", `the scenario has no job ${quote(id)}`);
    return position;
  };
}
