// A schedule as one array for each field. Its rows become objects only for whoever reads them.
import type { Plan } from "@cloudsched/core";
import { LazyColumn, setColumns, type Table, tableAt } from "@cloudsched/core/internal";
import type { BatchRow } from "../scenario.js";
import { areRanges, formatRanges, parseRanges, type Ranges } from "./ranges.js";

export interface ScheduleColumns {
  readonly length: number;
  readonly job: LazyColumn<string>;
  readonly nodes: LazyColumn<string>;
  /** It may end after the last uneven job. */
  readonly cores: readonly BatchRow["cores"][];
  readonly start: readonly number[];
  readonly end: readonly number[];
  /** Where each row's job is said to be in the scenario's list. It only spares the checker a search. */
  readonly hints: readonly number[];
  /** Undefined unless the row's nodes are rising ranges of positions below `clusterSize`. */
  ranges(row: number, clusterSize: number): Ranges | undefined;
}

const byTable = new WeakMap<Table, ScheduleColumns>();

/** Collects a simulation's rows. */
export class ScheduleBuilder {
  readonly end: number[];
  private length = 0;
  private readonly start: number[];
  private readonly positions: number[];
  private readonly cores: BatchRow["cores"][] = [];
  /** All rows' ranges, one after another, and where each row's begin. */
  private bounds: Int32Array;
  private readonly offsets: number[];

  constructor(private readonly ids: LazyColumn<string>) {
    // A list that grows leaves twice its size as garbage, so each has room for a row for each job.
    const column = (): number[] => new Array<number>(ids.length + 1).fill(0);
    [this.start, this.end, this.positions, this.offsets] = [column(), column(), column(), column()];
    this.bounds = new Int32Array(4 * ids.length);
  }

  /** Gives the row's number. */
  add(position: number, ranges: Ranges, cores: readonly number[] | undefined, start: number, end: number): number {
    const row = this.length++;
    const offset = this.offsets[row];
    if (offset + ranges.length > this.bounds.length) {
      const { bounds } = this;
      (this.bounds = new Int32Array(2 * (offset + ranges.length))).set(bounds);
    }
    for (let at = 0; at < ranges.length; at++) this.bounds[offset + at] = ranges[at];
    this.offsets[row + 1] = offset + ranges.length;
    this.positions[row] = position;
    this.start[row] = start;
    this.end[row] = end;
    if (cores) this.cores[row] = [...cores];
    return row;
  }

  plan(rest: Omit<Plan<BatchRow>, "schedule">): Plan<BatchRow> {
    const { length, ids, positions, cores, start, end, bounds, offsets } = this;
    function rangesAt(row: number): Ranges {
      const ranges = new Array<number>(offsets[row + 1] - offsets[row]);
      for (let at = 0; at < ranges.length; at++) ranges[at] = bounds[offsets[row] + at];
      return ranges;
    }
    const job = new LazyColumn(length, (row) => ids.at(positions[row]));
    const nodes = new LazyColumn(length, (row) => formatRanges(rangesAt(row)));
    const table = { length, fields: { job, nodes, cores, start, end } };
    byTable.set(table, {
      length,
      ...table.fields,
      hints: positions,
      ranges(row, clusterSize) {
        const ranges = rangesAt(row);
        return areRanges(ranges, clusterSize) ? ranges : undefined;
      },
    });
    return setColumns({ schedule: [], ...rest }, "schedule", table);
  }
}

export function scheduleColumns(plan: Plan<BatchRow>): ScheduleColumns {
  const table = tableAt(plan, "schedule");
  const kept = table && byTable.get(table);
  if (kept) return kept;
  const { schedule } = plan;
  const { length } = schedule;
  return {
    length,
    job: new LazyColumn(length, (row) => schedule[row].job),
    nodes: new LazyColumn(length, (row) => schedule[row].nodes),
    cores: schedule.map((row) => row.cores),
    start: schedule.map((row) => row.start),
    end: schedule.map((row) => row.end),
    hints: [],
    ranges: (row, clusterSize) => parseRanges(schedule[row].nodes, clusterSize),
  };
}
