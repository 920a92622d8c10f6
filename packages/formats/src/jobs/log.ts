// What the readers of job logs share: one kind of row, and the rules for which rows are jobs.
import { InputError, type Job, LIMITS, requireWithin, type Warn } from "@cloudsched/core";
import { grouped, LazyColumn, repeatsAmong, setColumns } from "@cloudsched/core/internal";
import { withLineFeeds } from "../text/line-ends.js";
import { PackedTexts } from "../text/packed-texts.js";

export interface JobLog {
  /** `work` is the run time in seconds, so a machine of speed 1 runs a job as long as the log says. */
  readonly jobs: Job[];
  /** The line of each job. */
  readonly lines: number[];
}

/** A job of a batch queue. What the log does not say is left out. */
export interface LoggedJob {
  readonly id: string;
  readonly arrival: number;
  readonly duration: number;
  readonly cores: number;
  readonly walltime?: number;
  readonly nodes?: number;
  /** In MB, over all its nodes. */
  readonly memory?: number;
  readonly gpus?: number;
  /** Whether its nodes may give different numbers of cores. */
  readonly uneven?: boolean;
  readonly user?: string;
  readonly account?: string;
  readonly qos?: string;
  readonly partition?: string;
  readonly recordedWait?: number;
}

/** sacct's `Partition_Limit` and `UNLIMITED`. */
export type OpenLimit = "partition" | "unlimited";

/** What Slurm says of a job that has no place in a scenario. */
interface Remarks {
  readonly suspended: boolean;
  readonly openLimit?: OpenLimit;
}

export interface BatchLog {
  readonly jobs: LoggedJob[];
  /** The line of each job, unless the log is JSON. */
  readonly lines?: number[];
  /** The date of time 0, in seconds since 1970, if the log has dates. */
  readonly epoch?: number;
  /** Neither its dates nor `timeZone` state a zone, so they were read as UTC. */
  readonly zoneless?: boolean;
  /** The cluster's processors, if the log states them. */
  readonly processors?: number;
  /** The host list on which each job ran, if the log has it for all of them. */
  readonly nodeLists?: string[];
  /** By position, for the jobs that have any. */
  readonly remarks?: ReadonlyMap<number, Remarks>;
}

/** One row of a log. A number that the log does not know is NaN or negative. */
export interface LogRow extends LoggedJob {
  readonly neverStarted?: boolean;
  readonly remarks?: Remarks;
  readonly nodeList?: string;
  readonly line?: number;
}

export function requireFewJobs(count: number, line: number | undefined): void {
  if (count > LIMITS.items) requireWithin(count, LIMITS.items, "or more jobs", { line });
}

/** Keeps the rows of jobs that ran, and tells apart those that share an id. Arrivals count from `zero`. */
export class LogBuilder {
  private readonly ids: PackedTexts;
  private readonly fields: JobColumns;
  private readonly names = new Map<string, string>();
  private lines: number[] | undefined;
  private readonly nodeLists: string[] = [];
  private readonly remarks = new Map<number, Remarks>();
  private readonly skipped = new Map<string, { readonly first: LogRow; count: number }>();
  private rows = 0;
  private length = 0;

  /** There are no more rows than `most`. */
  constructor(
    private readonly zero: number,
    private readonly most: number,
  ) {
    this.ids = new PackedTexts(most);
    this.fields = { arrival: this.column(), duration: this.column(), cores: this.column() };
  }

  add(row: LogRow): void {
    const { arrival, duration, cores, line, nodeList } = row;
    requireFewJobs(++this.rows, line);
    const incomplete = !(arrival >= 0 && duration >= 0 && cores > 0);
    const reason = row.neverStarted ? "never started" : incomplete && "have no submit time, run time or processors";
    if (reason) {
      const alike = this.skipped.get(reason) ?? { first: row, count: 0 };
      alike.count++;
      this.skipped.set(reason, alike);
      return;
    }
    if (!Number.isInteger(cores))
      throw new InputError(`expected a whole number of processors, found ${cores}`, { line });
    const at = this.length++;
    this.ids.push(row.id);
    this.setFields(at, row);
    if (row.remarks) this.remarks.set(at, row.remarks);
    if (line !== undefined) (this.lines ??= this.column())[at] = line;
    if (nodeList) this.nodeLists.push(nodeList);
  }

  close(warn: Warn | undefined): BatchLog {
    const { length, fields, remarks, lines, nodeLists } = this;
    const ofAll = (count: number): string => `${grouped(count)} of ${grouped(this.rows)} jobs`;
    for (const [reason, { first, count }] of this.skipped) {
      const place = first.line === undefined ? `being job ${first.id}` : `on line ${first.line}`;
      warn?.(`skipped ${ofAll(count)} that ${reason}, the first ${place}`);
    }
    const ids = this.ids.column(length) as LazyColumn<string>;
    const uses = new Map(Array.from(repeatsAmong(ids), ({ at, use }) => [at, use]));
    if (uses.size > 0) warn?.(`an earlier job's id came again in ${ofAll(uses.size)}, and got #2, #3 and so on`);
    const id =
      uses.size === 0 ? ids : new LazyColumn(length, (at) => ids.at(at) + (uses.has(at) ? `#${uses.get(at)}` : ""));
    for (const column of [lines ?? [], ...Object.values(fields)]) column.length = length;
    const log = {
      jobs: [],
      lines: length === 0 ? [] : lines,
      nodeLists: nodeLists.length === length ? nodeLists : undefined,
      ...(remarks.size > 0 && { remarks }),
    };
    return setColumns(log, "jobs", { length, fields: { id, ...fields } });
  }

  private setFields(at: number, row: LogRow): void {
    const { fields, names } = this;
    const { walltime = NaN, nodes = NaN, memory = NaN, gpus = NaN, recordedWait = NaN } = row;
    fields.arrival[at] = row.arrival - this.zero;
    fields.duration[at] = row.duration;
    fields.cores[at] = row.cores;
    if (walltime > 0) (fields.walltime ??= this.column())[at] = walltime;
    if (nodes > 0) (fields.nodes ??= this.column())[at] = nodes;
    if (memory > 0) (fields.memory ??= this.column())[at] = memory;
    if (gpus > 0) (fields.gpus ??= this.column())[at] = gpus;
    if (row.user) (fields.user ??= this.column())[at] = shared(row.user, names);
    if (row.account) (fields.account ??= this.column())[at] = shared(row.account, names);
    if (row.qos) (fields.qos ??= this.column())[at] = shared(row.qos, names);
    if (row.partition) (fields.partition ??= this.column())[at] = shared(row.partition, names);
    if (recordedWait >= 0) (fields.recordedWait ??= this.column())[at] = recordedWait;
  }

  /** At its full size, since a list that grows leaves twice its size as garbage. */
  private column<Value>(): Value[] {
    return new Array<Value>(this.most);
  }
}

export function logOf(rows: readonly LogRow[], zero: number, warn: Warn | undefined): BatchLog {
  const log = new LogBuilder(zero, rows.length);
  for (const row of rows) log.add(row);
  return log.close(warn);
}

type JobColumns = { -readonly [Field in keyof Omit<LoggedJob, "id">]: LoggedJob[Field][] };

/** One copy of a name, however many jobs have it. */
function shared(name: string, names: Map<string, string>): string {
  const known = names.get(name);
  if (known === undefined) names.set(name, name);
  return known ?? name;
}

/** The jobs as work for single machines. */
export function asJobLog({ jobs, lines = [] }: BatchLog): JobLog {
  return {
    jobs: jobs.map(({ id, arrival, duration, cores }) => ({ id, arrival, work: duration, cores, memory: 0 })),
    lines,
  };
}

/** Visits each line, without holding them all. */
export function forEachLine(written: string, visit: (content: string, line: number) => void): void {
  const text = withLineFeeds(written);
  for (let from = 0, line = 1; from <= text.length; line++) {
    const found = text.indexOf("\n", from);
    const end = found < 0 ? text.length : found;
    visit(text.slice(from, end), line);
    from = end + 1;
  }
}
