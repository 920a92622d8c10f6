// A scenario's jobs as one array for each field. The simulator and the checker read these, and never need the objects.
import { arrayOf, type Column, LazyColumn, type Table, tableAt } from "@cloudsched/core/internal";
import type { BatchJob } from "./job.js";
import type { JobSize } from "./share.js";

/** The column of a field that jobs may lack can end early. */
export type ColumnsOf<Job> = { readonly length: number; readonly id: LazyColumn<string> } & {
  readonly [Field in Exclude<keyof Job, "id">]: ArrayLike<Job[Field]>;
};

export type JobColumns = ColumnsOf<BatchJob>;

const FIELDS = [
  ...["arrival", "duration", "walltime", "nodes", "cores", "memory", "gpus", "user", "partition"],
  ...["recordedWait", "slack", "uneven", "account", "qos"],
] as const;

/** Insertion sort gives way to merge sort after so many moves for each position. */
const MOVES = 8;

const byTable = new WeakMap<Table, unknown>();

/** Once the jobs exist as objects, their owner may change them, so they are read afresh each time. */
export function jobColumns<Job>(owner: { readonly jobs: readonly Job[] }): ColumnsOf<Job> {
  const table = tableAt(owner, "jobs");
  if (!table) return columnsOfObjects(owner.jobs as readonly BatchJob[]) as never;
  if (!byTable.has(table)) byTable.set(table, columnsOfTable(table));
  return byTable.get(table) as ColumnsOf<Job>;
}

function columnsOfTable({ length, fields }: Table): unknown {
  const columns = FIELDS.map((field) => {
    const values = fields[field] ?? [];
    if (typeof values === "object") return [field, arrayOf(values)];
    // Zeros that are never written take no memory.
    return [field, values === 0 ? new Uint8Array(length) : new Array(length).fill(values)];
  });
  const ids = fields.id as Column<string>;
  const id = ids instanceof LazyColumn ? ids : new LazyColumn(length, (at) => ids[at]);
  return { length, id, ...Object.fromEntries(columns) };
}

function columnsOfObjects(jobs: readonly BatchJob[]): JobColumns {
  const { length } = jobs;
  const ids = new Array<string>(length);
  const [arrival, duration, walltime, nodes, cores, memory, gpus, slack] = Array.from(
    { length: 8 },
    () => new Array<number>(length),
  );
  const [user, partition, account, qos]: string[][] = [[], [], [], []];
  const recordedWait: number[] = [];
  const uneven: boolean[] = [];
  for (let at = 0; at < length; at++) {
    const job = jobs[at];
    ids[at] = job.id;
    arrival[at] = job.arrival;
    duration[at] = job.duration;
    walltime[at] = job.walltime;
    nodes[at] = job.nodes;
    cores[at] = job.cores;
    memory[at] = job.memory;
    gpus[at] = job.gpus;
    slack[at] = job.slack;
    if (job.user !== undefined) user[at] = job.user;
    if (job.partition !== undefined) partition[at] = job.partition;
    if (job.recordedWait !== undefined) recordedWait[at] = job.recordedWait;
    if (job.uneven) uneven[at] = true;
    if (job.account !== undefined) account[at] = job.account;
    if (job.qos !== undefined) qos[at] = job.qos;
  }
  const id = new LazyColumn(length, (at) => ids[at]);
  // prettier-ignore
  return { length, id, arrival, duration, walltime, nodes, cores, memory, gpus, user, partition, recordedWait, slack, uneven, account, qos };
}

export function sizeAt({ nodes, cores, memory, gpus, uneven, partition }: JobColumns, at: number): JobSize {
  return {
    nodes: nodes[at],
    cores: cores[at],
    memory: memory[at],
    gpus: gpus[at],
    uneven: uneven[at],
    partition: partition[at],
  };
}

/** How long a job runs, unless it is killed. */
export function runTimeAt({ duration, walltime }: JobColumns, at: number): number {
  return Math.min(duration[at], walltime[at]);
}

/** The positions from 0 to below `length` by key, then by `ties`, then rising. Keys that rise already cost one pass. */
export function positionsBy(length: number, keys: ArrayLike<number>, ties: ArrayLike<number> = keys): Int32Array {
  const compare = (a: number, b: number): number => keys[a] - keys[b] || ties[a] - ties[b];
  const positions = new Int32Array(length);
  let moves = 0;
  for (let at = 0; at < length; at++) {
    let place = at;
    for (; place > 0 && moves <= length * MOVES && compare(positions[place - 1], at) > 0; place--, moves++) {
      positions[place] = positions[place - 1];
    }
    positions[place] = at;
  }
  return moves > length * MOVES ? positions.sort(compare) : positions;
}
