// A scenario's jobs as one array for each field. The simulator and the checker read these, and never need the objects.
import { arrayOf, type Column, LazyColumn, type Table, tableAt } from "@cloudsched/core/internal";
import type { BatchJob } from "./job.js";
import { positionsBy } from "./positions.js";
import { type JobSize, type Share, shareOf } from "./share.js";

/** The column of a field that jobs may lack can end early. */
export type ColumnsOf<Job> = { readonly length: number; readonly id: LazyColumn<string> } & {
  readonly [Field in Exclude<keyof Job, "id">]: ArrayLike<Job[Field]>;
};

export interface JobColumns extends ColumnsOf<BatchJob> {
  /** How long each runs, unless it is killed. */
  readonly runTime: readonly number[];
  /** The jobs' positions by arrival. */
  readonly byArrival: Int32Array;
  /** Jobs repeat few sizes, so what follows from a size is found once. This numbers each job's size. */
  readonly size: Int32Array;
  /** By size, the first job that has it. */
  readonly firstOfSize: Int32Array;
  shareAt(position: number): Share;
}

const FIELDS = [
  ...["arrival", "duration", "walltime", "nodes", "cores", "memory", "gpus", "user", "partition"],
  ...["recordedWait", "slack", "uneven", "account", "qos"],
] as (keyof BatchJob)[];

/** So many sizes are remembered. It is a prime, since sizes are mostly powers of two. */
const SLOTS = 4093;

const byTable = new WeakMap<Table, JobColumns>();

/** Once the jobs exist as objects, their owner may change them, so they are read afresh each time. */
export function jobColumns(owner: { readonly jobs: readonly BatchJob[] }): JobColumns {
  const table = tableAt(owner, "jobs");
  const columns = (table && byTable.get(table)) ?? withDerived(columnsOf(owner));
  if (table) byTable.set(table, columns);
  return columns;
}

export function columnsOf<Job>(owner: { readonly jobs: readonly Job[] }): ColumnsOf<Job> {
  const { length, fields } = tableAt(owner, "jobs") ?? tableOf(owner.jobs as readonly BatchJob[]);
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

function tableOf(jobs: readonly BatchJob[]): Table {
  const columns = ["id" as const, ...FIELDS].map((field) => [field, jobs.map((job) => job[field])]);
  return { length: jobs.length, fields: Object.fromEntries(columns) };
}

function withDerived(jobs: ColumnsOf<BatchJob>): JobColumns {
  const { length, duration, walltime, nodes, cores, memory, gpus, uneven, partition } = jobs;
  const runTime = new Array<number>(length);
  const size = new Int32Array(length);
  const firsts = new Int32Array(length);
  let sizes = 0;
  /** By a hash of its size: the latest job that had a new one. */
  const recent = new Int32Array(SLOTS).fill(-1);
  for (let at = 0; at < length; at++) {
    runTime[at] = Math.min(duration[at], walltime[at]);
    const slot = ((61 * cores[at] + nodes[at] + memory[at]) >>> 0) % SLOTS;
    const other = recent[slot];
    const isKnown =
      other >= 0 &&
      cores[other] === cores[at] &&
      nodes[other] === nodes[at] &&
      memory[other] === memory[at] &&
      gpus[other] === gpus[at] &&
      uneven[other] === uneven[at] &&
      partition[other] === partition[at];
    if (!isKnown) firsts[sizes] = recent[slot] = at;
    size[at] = isKnown ? size[other] : sizes++;
  }
  const firstOfSize = firsts.subarray(0, sizes);
  const newShare = (at: number): Share => shareOf(sizeAt(jobs, at));
  // A log that records memory may have a size for each job, whose shares would not all fit in memory.
  const shares = sizes <= SLOTS ? Array.from(firstOfSize, newShare) : undefined;
  const shareAt = shares ? (at: number): Share => shares[size[at]] : newShare;
  return { ...jobs, runTime, byArrival: positionsBy(length, jobs.arrival), size, firstOfSize, shareAt };
}

export function sizeAt({ nodes, cores, memory, gpus, uneven, partition }: ColumnsOf<BatchJob>, at: number): JobSize {
  return {
    nodes: nodes[at],
    cores: cores[at],
    memory: memory[at],
    gpus: gpus[at],
    uneven: uneven[at],
    partition: partition[at],
  };
}
