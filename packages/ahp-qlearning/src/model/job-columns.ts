// A scenario's jobs as one array for each field. The simulator, the checker and the metrics read these, and no objects.
import type { Job } from "@cloudsched/core";
import { arrayOf, type Entries, idAt, LazyColumn, type Table, tableAt, valueAt } from "@cloudsched/core/internal";

type Values = Table["fields"][string] | undefined;
type Quantity = Exclude<keyof Job, "id">;

/** All that decides where and when a job can run. */
export type JobNumbers = Pick<Job, "arrival" | "work" | "cores" | "memory">;

interface JobList {
  readonly jobs: readonly Job[];
}

/** A number for each job. One that is the same for all, as a default is, takes no memory. */
class Numbers {
  private readonly values: Float64Array;
  /** All bits of a position, or none. */
  private readonly mask: number;

  /** Takes a column, or one value for all. A missing number becomes NaN. */
  constructor(length: number, given: Values) {
    let values: Float64Array;
    if (given instanceof Float64Array) values = given;
    else if (typeof given !== "object") values = Float64Array.of(given as number);
    else (values = new Float64Array(length).fill(NaN)).set(arrayOf(given) as ArrayLike<number>);
    const differ = values.some((value) => !Object.is(value, values[0]));
    this.mask = differ ? -1 : 0;
    this.values = differ ? values : values.slice(0, 1);
  }

  at(job: number): number {
    return this.values[job & this.mask];
  }

  equals({ values }: Numbers): boolean {
    return values.length === this.values.length && values.every((value, at) => Object.is(value, this.values[at]));
  }
}

const QUANTITIES = ["arrival", "work", "cores", "memory", "tolerableWait"] as const;

export class JobColumns {
  readonly arrival: Numbers;
  readonly work: Numbers;
  readonly cores: Numbers;
  readonly memory: Numbers;
  /** NaN where a job has none of its own. */
  readonly tolerableWait: Numbers;
  /** The jobs' positions, by arrival and then as listed. */
  readonly order: Int32Array;

  constructor(
    readonly ids: Entries,
    valuesOf: (field: Quantity) => Values,
  ) {
    const numbers = QUANTITIES.map((field) => new Numbers(ids.length, valuesOf(field)));
    [this.arrival, this.work, this.cores, this.memory, this.tolerableWait] = numbers;
    this.order = arrivalOrder(ids.length, this.arrival);
  }

  get length(): number {
    return this.ids.length;
  }

  id(at: number): string {
    return idAt(this.ids, at);
  }

  numbers(at: number): JobNumbers {
    return {
      arrival: this.arrival.at(at),
      work: this.work.at(at),
      cores: this.cores.at(at),
      memory: this.memory.at(at),
    };
  }

  /** Whether the jobs differ in nothing but their ids. */
  equals(other: JobColumns): boolean {
    return (
      this === other || (this.length === other.length && QUANTITIES.every((field) => this[field].equals(other[field])))
    );
  }
}

function arrivalOrder(length: number, arrival: Numbers): Int32Array {
  const order = new Int32Array(length);
  let sorted = true;
  for (let at = 1; at < length; at++) {
    order[at] = at;
    sorted &&= arrival.at(at - 1) <= arrival.at(at);
  }
  return sorted ? order : order.sort((a, b) => arrival.at(a) - arrival.at(b) || a - b);
}

/** The jobs, or only their ids while nobody has asked for them as objects. */
export function idsOf(owner: JobList): Entries {
  const table = tableAt(owner, "jobs");
  if (!table) return owner.jobs;
  const { id } = table.fields;
  return (id instanceof LazyColumn ? id : new LazyColumn(table.length, (at) => valueAt(id, at))) as Entries;
}

const ofTables = new WeakMap<object, JobColumns>();

/** Once `jobs` has been read, its owner may have changed it, so the columns are then made from it afresh. */
export function jobColumnsOf(owner: JobList): JobColumns {
  const table = tableAt(owner, "jobs");
  if (!table) return new JobColumns(owner.jobs, (field) => owner.jobs.map((job) => job[field]));
  const columns = ofTables.get(table) ?? new JobColumns(idsOf(owner), (field) => table.fields[field]);
  ofTables.set(table, columns);
  return columns;
}
