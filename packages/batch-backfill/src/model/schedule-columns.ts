// A schedule as one array for each field. Its rows become objects only for whoever reads them.
import { type Plan, ScheduleError } from "@cloudsched/core";
import { indexIds, LazyColumn, quote, setColumns, type Table, tableAt } from "@cloudsched/core/internal";
import type { BatchRow } from "../scenario.js";
import { formatRanges, parseRanges, type Ranges } from "./ranges.js";

const byTable = new WeakMap<Table, ScheduleColumns>();

export class ScheduleColumns {
  length = 0;
  /** Each row's job, by its position in `ids`. */
  readonly job: number[];
  readonly start: number[];
  readonly end: number[];
  /** It may end after the last uneven job. */
  readonly cores: BatchRow["cores"][] = [];
  /** All rows' ranges, one after another, and where each row's begin. */
  private bounds: Int32Array;
  private readonly offsets: number[];

  constructor(private readonly ids: LazyColumn<string>) {
    // A list that grows leaves twice its size as garbage, so each has room for a row for each job.
    const column = (): number[] => new Array<number>(ids.length + 1).fill(0);
    [this.job, this.start, this.end, this.offsets] = [column(), column(), column(), column()];
    this.bounds = new Int32Array(8 * ids.length);
  }

  /** Throws a ScheduleError unless each row has one of the jobs, and rising ranges of so many nodes. */
  static of(plan: Plan<BatchRow>, ids: LazyColumn<string>, clusterSize: number): ScheduleColumns {
    const table = tableAt(plan, "schedule");
    const kept = table && byTable.get(table);
    if (kept && areSame(kept.ids, ids)) return kept;
    const rows = new ScheduleColumns(ids);
    const positionOf = jobFinder(ids);
    for (const { job, nodes, cores, start, end } of plan.schedule) {
      rows.add(
        positionOf(job),
        parseRanges(nodes, clusterSize) ?? refuseNodes(job, nodes, clusterSize),
        cores,
        start,
        end,
      );
    }
    return rows;
  }

  /** Gives the row's number. */
  add(job: number, ranges: Ranges, cores: readonly number[] | undefined, start: number, end: number): number {
    const row = this.length++;
    const offset = this.offsets[row];
    const next = (this.offsets[row + 1] = offset + ranges.length);
    if (next > this.bounds.length) {
      const { bounds } = this;
      (this.bounds = new Int32Array(2 * next)).set(bounds);
    }
    for (let at = 0; at < ranges.length; at++) this.bounds[offset + at] = ranges[at];
    this.job[row] = job;
    this.start[row] = start;
    this.end[row] = end;
    if (cores) this.cores[row] = cores.slice();
    return row;
  }

  idAt(row: number): string {
    return this.ids.at(this.job[row]);
  }

  /** They are listed only when needed, since a million rows' lists would not fit in memory at once. */
  rangesAt(row: number): Ranges {
    const { bounds, offsets } = this;
    const ranges: number[] = [];
    for (let at = offsets[row]; at < offsets[row + 1]; at++) ranges.push(bounds[at]);
    return ranges;
  }

  plan(rest: Omit<Plan<BatchRow>, "schedule">): Plan<BatchRow> {
    const { length, cores, start, end } = this;
    const job = new LazyColumn(length, (row) => this.idAt(row));
    const nodes = new LazyColumn(length, (row) => formatRanges(this.rangesAt(row)));
    const table = { length, fields: { job, nodes, cores, start, end } };
    byTable.set(table, this);
    return setColumns({ schedule: [], ...rest }, "schedule", table);
  }
}

function areSame(ids: LazyColumn<string>, others: LazyColumn<string>): boolean {
  if (ids === others) return true;
  for (let at = 0; at < ids.length; at++) if (ids.at(at) !== others.at(at)) return false;
  return ids.length === others.length;
}

/** Gives a function that finds a job's position. The ids are indexed at its first call. */
export function jobFinder(ids: LazyColumn<string>): (id: string) => number {
  let index: Map<string, number> | undefined;
  return (id) => {
    const position = (index ??= indexIds(ids, "jobs")).get(id);
    if (position === undefined) throw new ScheduleError("unknown", `the scenario has no job ${quote(id)}`);
    return position;
  };
}

export function refuseNodes(job: string, nodes: string, clusterSize: number): never {
  const expected = `rising ranges of positions from 0 to ${clusterSize - 1}, such as "0-3 7"`;
  throw new ScheduleError("nodes", `job ${quote(job)} runs on ${quote(nodes)}; expected ${expected}`);
}
