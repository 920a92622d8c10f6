// From the cells of one of sacct's rows to a job.
import { InputError } from "@cloudsched/core";
import { quote } from "@cloudsched/core/internal";
import { columnKey } from "../text/header.js";
import type { DateReader } from "../text/dates.js";
import type { Layout } from "./sacct-header.js";
import {
  isKnown,
  parseCount,
  parseDuration,
  parseGresGpus,
  parseMemory,
  parseTres,
  type Resources,
} from "./sacct-values.js";
import { ROUNDING, type SlurmJob } from "./slurm-jobs.js";

const MOST_KEPT = 10_000;
const HOUR = 3600;
const WEEK = 7 * 24 * HOUR;
/** 03:00 on the first Sunday of 1970. */
const SUNDAY_NIGHT = (3 * 24 + 3) * HOUR;

/** The row that is being read. A field that the output lacks, or that is not wanted, gives undefined. */
export class Row {
  cells: readonly string[] = [];
  line = 0;
  /** The fields in which fixed widths have cut a value of this row short. */
  readonly cut = new Set<string>();
  /** Most jobs ask for the same few sets of resources. */
  private readonly known = new Map<string, Resources>();
  private readonly positions: ReadonlyMap<string, number>;

  constructor({ keys }: Layout, names: readonly string[]) {
    this.positions = new Map(
      names.map((name) => [name, keys.indexOf(columnKey(name))] as const).filter(([, at]) => at >= 0),
    );
  }

  has(name: string): boolean {
    return this.positions.has(name);
  }

  text(name: string): string | undefined {
    const at = this.positions.get(name);
    return at === undefined ? undefined : this.cells[at];
  }

  /** NaN unless the field has a whole number above 0. */
  count(name: string): number {
    return positive(this.value(name, parseCount));
  }

  resources(name: string): Resources | undefined {
    const cell = this.text(name);
    if (cell === undefined) return undefined;
    const known = this.known.get(cell);
    if (known) return known;
    const resources = this.value(name, parseTres);
    if (resources && this.known.size < MOST_KEPT) this.known.set(cell, resources);
    return resources;
  }

  value<Value>(name: string, parse: (cell: string) => Value): Value | undefined {
    const cell = this.text(name);
    if (cell?.endsWith("+")) return void this.cut.add(name);
    try {
      return cell === undefined ? undefined : parse(cell);
    } catch (error) {
      throw error instanceof InputError ? error.within({ line: this.line, path: [name] }) : error;
    }
  }
}

const isOnlyOfJobs = (key: string): boolean => /^(user|partition|timelimit)$/.test(key);

/** Where its id does not show it, a step shows by the cells that only a job has, or else by its name. */
function hasStepCells({ cells }: Row, { keys }: Layout): boolean {
  return keys.some(isOnlyOfJobs)
    ? keys.some((key, at) => isOnlyOfJobs(key) && cells[at] === "")
    : /^(batch|extern)$/.test(cells[keys.indexOf("jobname")] ?? "");
}

/** For a row with no id. A step starts as it is submitted, while the job above it runs. */
export function mayBeStep({ submit, start = submit }: SlurmJob, above: SlurmJob, { keys }: Layout): boolean {
  const isMeanwhile = submit >= (above.start ?? above.submit) && submit < (above.start ?? above.submit) + above.elapsed;
  return !keys.some(isOnlyOfJobs) && start === submit && isMeanwhile;
}

/** `lastJob` is the id of the job above the row. */
export function isStep(id: string | undefined, lastJob: string | undefined, row: Row, layout: Layout): boolean {
  if (id === undefined) return hasStepCells(row, layout);
  if (id.includes(".")) return true;
  // A spreadsheet saves the step 12.0 as 12, and fixed widths cut 1234567_100.batch to 1234567_100+.
  if (id === lastJob) return hasStepCells(row, layout);
  if (lastJob === undefined || !id.endsWith("+")) return false;
  return id === `${lastJob}+` || (lastJob.startsWith(id.slice(0, -1)) && hasStepCells(row, layout));
}

const positive = (value: number | undefined): number => (value !== undefined && value > 0 ? value : NaN);
const knownText = (cell: string): string => (isKnown(cell) ? cell : "");

const TIMES = ["Submit", "Eligible", "Start", "End"];

export function jobOf(row: Row, id: string, readDate: DateReader): SlurmJob {
  const time = (cell: string): number =>
    !isKnown(cell) ? NaN : cell.length <= 10 && /^\d{9,10}$/.test(cell) ? Number(cell) : readDate(cell);
  const written = TIMES.map((name) => row.value(name, time));
  const suspended = row.value("Suspended", parseDuration) ?? NaN;
  const stated = row.value("ElapsedRaw", parseCount) ?? row.value("Elapsed", parseDuration) ?? NaN;
  const [submit = NaN, eligible, start, end] = inOrder(written, stated + (suspended || 0), readDate);
  const { elapsed, toMinutes } = runTimeOf(row, (end ?? NaN) - (start ?? NaN) - (suspended || 0), stated);
  const limit = row.text("Timelimit") ?? row.text("TimelimitRaw") ?? row.text("TimelimitR") ?? "";
  const openLimit = /^partition/i.test(limit) ? "partition" : /^unlimited/i.test(limit) ? "unlimited" : undefined;
  const given = row.resources("AllocTRES");
  const asked = row.resources("ReqTRES");
  const allocatedCpus = row.value("AllocCPUS", parseCount) ?? row.value("NCPUS", parseCount);
  const nodeList = row.value("NodeList", knownText);
  const cores = positive(allocatedCpus) || positive(given?.cores) || row.count("ReqCPUS") || positive(asked?.cores);
  if (Number.isNaN(cores) && elapsed > 0 && ["AllocTRES", "ReqTRES"].some((name) => row.text(name)?.endsWith("+"))) {
    throw new InputError("the job's CPUs are cut off; run sacct with --parsable2", { line: row.line });
  }
  const nodes =
    row.count("NNodes") ||
    row.count("AllocNodes") ||
    positive(given?.nodes) ||
    row.count("ReqNodes") ||
    positive(asked?.nodes);
  const noneGiven =
    allocatedCpus === 0 || row.text("AllocTRES") === "" || (!nodeList && /^None\b/i.test(row.text("NodeList") ?? ""));
  return {
    id,
    state: row.text("State") ?? "",
    submit,
    eligible,
    start,
    end,
    elapsed,
    suspended,
    walltime: openLimit
      ? NaN
      : 60 * (row.count("TimelimitRaw") || row.count("TimelimitR")) ||
        positive(row.value("Timelimit", (cell) => parseDuration(cell, toMinutes))),
    openLimit,
    cores,
    nodes,
    memory:
      positive(given?.memory) ||
      positive(asked?.memory) ||
      positive(row.value("ReqMem", (cell) => parseMemory(cell, cores, nodes || 1))),
    gpus: positive(given?.gpus) || positive(row.value("AllocGRES", parseGresGpus)) || positive(asked?.gpus),
    allocated: noneGiven ? false : nodeList || given ? true : undefined,
    // A name that is cut short still tells most of them apart.
    cluster: row.text("Cluster"),
    account: row.text("Account"),
    qos: row.text("QOS"),
    user: row.text("User") ?? row.text("UID"),
    partition: row.value("Partition", knownText),
    nodeList,
    line: row.line,
  };
}

/**
 * `span` is End - Start - Suspended, and `stated` is ElapsedRaw or Elapsed. `toMinutes` says that the row's times have
 * lost their seconds, so that `02:30` is 2.5 hours.
 */
function runTimeOf(row: Row, span: number, stated: number): { elapsed: number; toMinutes: boolean } {
  const written = row.text("Elapsed") ?? "";
  const elapsed = Number.isNaN(stated) ? span : stated;
  if (written.indexOf(":") !== written.lastIndexOf(":")) return { elapsed, toMinutes: false };
  const hasSeconds = /:\d\d:\d\d|^\d+$/.test(row.text("Submit") ?? "");
  if (!/^\d+:\d\d$/.test(written)) return { elapsed, toMinutes: !hasSeconds };
  const clock = parseDuration(written);
  const exact = row.value("ElapsedRaw", parseCount) ?? span;
  if (!Number.isNaN(exact)) {
    const [asSeconds, asMinutes] = [1, 60].map((factor) => Math.abs(factor * clock - exact));
    return { elapsed: exact, toMinutes: asMinutes === asSeconds ? !hasSeconds : asMinutes < asSeconds };
  }
  if (hasSeconds || clock === 0 || row.has("End")) return { elapsed: clock, toMinutes: false };
  const reason = `${quote(written)} can be hours and minutes, as Submit has no seconds; export ElapsedRaw, or Start and End`;
  throw new InputError(reason, { line: row.line, path: ["Elapsed"] });
}

/** Submit, Eligible, Start and End. One that was not asked for is undefined, and one that has not come is NaN. */
type Times = readonly (number | undefined)[];

/**
 * Moves times in the repeated hour to its second occurrence, as far as that puts them in order and makes End - Start
 * equal to `span`, which is NaN if it is not known.
 */
function inOrder(times: Times, span: number, { secondOccurrence }: DateReader): Times {
  if (times.every((time) => !time || secondOccurrence(time) === time)) return times;
  // Each bit stands for one time. The last is the lowest, so earlier times keep their first occurrence where they can.
  const readings = Array.from({ length: 1 << times.length }, (_, moved) =>
    times.map((time, at) => (time && moved & (1 << (times.length - 1 - at)) ? secondOccurrence(time) : time)),
  );
  const ordered = readings.filter((reading) =>
    reading.filter(Boolean).every((time, at, known) => at === 0 || Number(time) >= Number(known[at - 1])),
  );
  return (
    ordered.find(([, , start = NaN, end = NaN]) => Math.abs(end - start - span) <= ROUNDING) ?? ordered[0] ?? times
  );
}

/** Whether times that were read as UTC jump by an hour within the job, which only local times do. */
export function showsClockChange({ submit, start = NaN, end = NaN, elapsed, suspended }: SlurmJob): boolean {
  const excess = end - start - elapsed - (suspended || 0);
  // With no field Suspended, an hour too many may be a suspension, unless it spans the night when most clocks change.
  const spansSunday = Math.ceil((start - SUNDAY_NIGHT) / WEEK) * WEEK + SUNDAY_NIGHT - HOUR <= end;
  if (Math.abs(Math.abs(excess) - HOUR) <= 1 && (excess < 0 || !Number.isNaN(suspended) || spansSunday)) return true;
  return submit - start > ROUNDING && Math.floor(submit / HOUR) === Math.floor(start / HOUR);
}
