// From Slurm's records of jobs, as text or JSON, to a log.
import { InputError, type Warn } from "@cloudsched/core";
import { refuseToGuess, unknownName } from "@cloudsched/core/internal";
import { listed } from "../text/wording.js";
import { type BatchLog, LogBuilder, type LogRow, type OpenLimit } from "./log.js";
import type { Resources } from "./sacct-values.js";

const PENDING = /^(pending|pd)$/i;
const UNFINISHED = /^(running|suspended|r|s)$/i;
const REQUEUED = /^(requeued|rq|preempted|pr|node_fail|nf|resizing|rs)\b/i;
const CANCELLED = /^(cancelled|ca|revoked|rv|deadline|dl)\b/i;
/** Elapsed and End - Start differ by this much where times are cut to the minute. */
export const ROUNDING = 120;

/** Numbers that Slurm does not know are NaN. */
export interface SlurmJob
  extends Resources, Pick<LogRow, "id" | "user" | "account" | "qos" | "partition" | "nodeList" | "line"> {
  readonly state: string;
  /** In seconds since 1970. A time is undefined if it was not asked for. */
  readonly submit: number;
  readonly eligible?: number;
  readonly start?: number;
  readonly end?: number;
  /** Without the time for which it was suspended. */
  readonly elapsed: number;
  readonly suspended: number;
  readonly walltime: number;
  readonly openLimit?: OpenLimit;
  /** Whether it was given nodes or CPUs, if the record says. */
  readonly allocated?: boolean;
  readonly cluster?: string;
}

export interface ClusterChoice {
  /** The cluster whose jobs are read. */
  readonly cluster?: string;
  /** The one to read where the log has several and `cluster` is not given. */
  readonly defaultCluster?: string;
}

/** Arrivals count from the first submit time. */
export function slurmLog(records: SlurmJob[], choice: ClusterChoice, warn: Warn | undefined): BatchLog {
  const runs = distinctRuns(ofOneCluster(records, choice, warn));
  let [first, last] = [Infinity, -Infinity];
  for (const { submit, start, end } of runs) {
    if (submit < first) first = submit;
    last = Math.max(last, submit || 0, start || 0, end || 0);
  }
  const log = new LogBuilder(first, runs.length);
  for (const run of runs) log.add(rowOf(run, last));
  return { ...log.close(warn), epoch: first < Infinity ? first : undefined };
}

function ofOneCluster(records: SlurmJob[], { cluster, defaultCluster }: ClusterChoice, warn?: Warn): SlurmJob[] {
  const names = [...new Set(records.map((job) => job.cluster))].filter((name): name is string => Boolean(name));
  const wanted = (cluster ?? defaultCluster)?.toLowerCase();
  // Fixed widths cut a long name short, and end it with a plus.
  const chosen = names.find((name) =>
    name.endsWith("+") ? wanted?.startsWith(name.slice(0, -1).toLowerCase()) : name.toLowerCase() === wanted,
  );
  if (chosen !== undefined) return records.filter((job) => job.cluster === chosen);
  if (cluster !== undefined && names.length === 0) throw new InputError("cluster needs a log with the field Cluster");
  if (cluster !== undefined) throw new InputError(unknownName("cluster", cluster, names));
  if (names.length > 1) {
    const advice = "in a scenario, choose one with cluster: NAME beside file";
    refuseToGuess(`this log has the jobs of ${names.length} clusters, ${listed(names)}; ${advice}`, warn);
  }
  return records;
}

/** A requeued job has a record for each run, and dumps that were joined may list one run several times. */
function distinctRuns(records: readonly SlurmJob[]): SlurmJob[] {
  const runs: (SlurmJob | SlurmJob[])[] = [];
  /** The position of each job by its id. A job whose id came before with another submit time is under both. */
  const positions = new Map<string, number>();
  for (const record of records) {
    let key = record.id;
    let at = positions.get(key);
    if (at !== undefined && firstOf(runs[at]).submit !== record.submit)
      at = positions.get((key = `${key} ${record.submit}`));
    const earlier = at === undefined ? undefined : runs[at];
    if (Array.isArray(earlier)) earlier.push(record);
    else if (earlier) runs[at as number] = [earlier, record];
    else positions.set(key, runs.push(record) - 1);
  }
  return runs.flatMap((run) => (Array.isArray(run) ? runsAmong(run) : run));
}

const firstOf = (run: SlurmJob | SlurmJob[]): SlurmJob => (Array.isArray(run) ? run[0] : run);

/** The records have one id and one submit time. */
function runsAmong(records: readonly SlurmJob[]): SlurmJob[] {
  const started = records.filter(hasStarted).sort((a, b) => startOf(a) - startOf(b) || a.elapsed - b.elapsed);
  const runs = [started[0] ?? records[0]];
  for (const next of started.slice(1)) {
    const last = runs[runs.length - 1];
    const between = startOf(next) - startOf(last) || 0;
    // With --truncate, each dump has only the stretch of a run that lies in its period.
    const continues =
      UNFINISHED.test(last.state) || (!REQUEUED.test(last.state) && Math.abs(between - last.elapsed) <= 1);
    if (between >= last.elapsed && between > 0 && !continues) {
      runs.push({ ...next, eligible: Math.max(next.eligible || 0, startOf(last) + last.elapsed) });
      continue;
    }
    const elapsed = Math.max(last.elapsed || 0, between + next.elapsed);
    runs[runs.length - 1] = { ...next, eligible: last.eligible, start: last.start, elapsed };
  }
  return runs;
}

function hasStarted({ state, start, elapsed, allocated }: SlurmJob): boolean {
  if (PENDING.test(state) || Number.isNaN(start)) return false;
  // Older versions give a job that is cancelled while pending a start, at its end, and the CPUs that it asked for.
  return !(elapsed === 0 && (allocated === false || (allocated === undefined && CANCELLED.test(state))));
}

function startOf({ start, end = NaN, elapsed, suspended }: SlurmJob): number {
  return start ?? end - elapsed - (suspended || 0);
}

/** `last` is the log's latest time, until which a job with no end and no Elapsed has surely run. */
function rowOf(job: SlurmJob, last: number): LogRow {
  const { id, submit, end = NaN, cores, nodes, memory, gpus, openLimit, nodeList, line } = job;
  const start = startOf(job);
  const duration = Number.isNaN(job.elapsed) ? last - start - (job.suspended || 0) : job.elapsed;
  const arrival = Math.max(submit, Math.min(job.eligible || submit, start || Infinity));
  const suspended =
    job.suspended > 0 || (UNFINISHED.test(job.state) ? /^s/i.test(job.state) : end - start - duration > ROUNDING);
  return {
    id,
    arrival,
    duration,
    cores,
    nodes,
    memory,
    gpus,
    // Slurm let the job run this long, whatever its limit.
    walltime: Math.max(job.walltime, duration),
    user: job.user?.normalize(),
    account: job.account?.normalize(),
    qos: job.qos?.normalize(),
    // A job that may run in several partitions is tied to none.
    partition: job.partition?.includes(",") ? undefined : job.partition?.normalize(),
    recordedWait: Math.max(0, start - arrival),
    neverStarted: !hasStarted(job),
    remarks: suspended || openLimit ? { suspended, openLimit } : undefined,
    nodeList,
    line,
  };
}
