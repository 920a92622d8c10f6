// The output of Slurm's `sacct` as text: a row for each job, and one for each of its steps.
import { InputError, type Warn } from "@cloudsched/core";
import { grouped, quote, refuseToGuess } from "@cloudsched/core/internal";
import { positionsOf } from "../collections.js";
import { requireFewLines } from "../table.js";
import { dateReader, type DateSettings, showsDayFirst } from "../text/dates.js";
import { columnKey } from "../text/header.js";
import { asJobLog, type BatchLog, type JobLog, requireFewJobs } from "./log.js";
import { layoutOf } from "./sacct-header.js";
import { isStep, jobOf, mayBeStep, Row, showsClockChange } from "./sacct-job.js";
import { forEachSacctRow } from "./sacct-rows.js";
import { type ClusterChoice, type SlurmJob, slurmLog } from "./slurm-jobs.js";

export interface SacctSettings extends DateSettings, ClusterChoice {
  /** For output with no header: what `--format` was given, as a list or with commas. */
  readonly fields?: string | readonly string[];
  readonly warn?: Warn;
}

/** How much of a row is read. A field that is not read may be cut short, or split in two ways. */
export type Detail = "run times" | "all";

const NEEDED = [
  ["Submit"],
  ["Elapsed", "ElapsedRaw", "End"],
  ["AllocCPUS", "NCPUS", "AllocTRES", "ReqCPUS", "ReqTRES"],
];
const FOR_ANY = ["JobID", "JobIDRaw", "Cluster", "Eligible", "Start", "Suspended", "State", "NodeList"];
/** At its default width, the heading `TimelimitRaw` is cut to `TimelimitR`. */
const FOR_BATCH = [
  ...["Timelimit", "TimelimitRaw", "TimelimitR", "NNodes", "AllocNodes", "ReqNodes"],
  ...["ReqMem", "AllocGRES", "User", "UID", "Account", "QOS", "Partition"],
];
/** A batch queue's jobs wait for what these fields say. Each is needed whole, unless the field after it is. */
const NEEDED_WHOLE = [["AllocTRES"], ["ReqTRES", "AllocTRES"], ["ReqMem", "AllocTRES"], ["AllocGRES"], ["Partition"]];

/** Arrivals count from the first submit time. Steps, and jobs that never started, are left out. */
export function parseSacct(text: string, settings: SacctSettings = {}): JobLog {
  return asJobLog(readSacct(text, settings, "run times"));
}

/** Like `parseSacct`, with all that a batch queue needs. */
export function parseSacctLog(text: string, settings: SacctSettings = {}): BatchLog {
  return readSacct(text, settings, "all");
}

export function readSacct(text: string, settings: SacctSettings, detail: Detail): BatchLog {
  const names = [...FOR_ANY, ...NEEDED.flat(), ...(detail === "all" ? FOR_BATCH : [])];
  const { fields, warn } = settings;
  const layout = layoutOf(text, typeof fields === "string" ? fields.trim().split(/\s*[,|]\s*|\s+/) : fields, warn);
  requireFewLines(text, layout.headerLine === undefined ? 0 : 1);
  const row = new Row(layout, names);
  const lacking = NEEDED.find((any) => !any.some((name) => row.has(name) && (name !== "End" || row.has("Start"))));
  if (lacking) {
    const advice =
      "run sacct --duplicates --parsable2 --format=JobID,Cluster,User,Account,QOS,Partition,Submit,Eligible,Start,End,Elapsed,Suspended,Timelimit,NNodes,AllocTRES,NodeList,State";
    throw new InputError(`this sacct output has no field ${lacking[0]}; ${advice}`, { line: layout.headerLine });
  }
  const rowsOf = (visit: (cells: readonly string[], line: number) => void): number[] =>
    forEachSacctRow(text, layout, names.map(columnKey), visit);
  const readDate = dateReader(settings, () => {
    const times = positionsOf(layout.keys, (key) => /^(submit|eligible|start|end)$/.test(key));
    let shown: boolean | undefined;
    rowsOf((cells) => times.forEach((at) => (shown ??= showsDayFirst(cells[at]))));
    return shown;
  });

  const jobs: SlurmJob[] = [];
  let clockChange: number | undefined;
  let cut: { field: string; line: number } | undefined;
  let step: { id: string; line: number } | undefined;
  let lastJob: string | undefined;
  let doubtfulStep: number | undefined;
  const continued = rowsOf((cells, line) => {
    row.cells = cells;
    row.line = line;
    const id = row.text("JobID") ?? row.text("JobIDRaw");
    if (isStep(id, lastJob, row, layout)) return void (step ??= { id: id ?? "", line });
    lastJob = id;
    if (row.cut.size > 0) row.cut.clear();
    const job = jobOf(row, id ?? String(jobs.length + 1), readDate);
    // An array that never started is listed once, with its range, which need not fit the column.
    if (id === "" || (id?.endsWith("+") && !id.includes("["))) {
      throw new InputError(`expected a whole job id, found ${quote(id)}; run sacct with --parsable2`, { line });
    }
    if (readDate.isZoneless() && showsClockChange(job)) clockChange ??= line;
    if (row.cut.size > 0 && job.elapsed > 0 && detail === "all") {
      const [field] = NEEDED_WHOLE.find(([name, better]) => row.cut.has(name) && !row.has(better)) ?? [];
      if (field) cut ??= { field, line };
    }
    if (id === undefined && jobs.length > 0 && mayBeStep(job, jobs[jobs.length - 1], layout)) doubtfulStep ??= line;
    requireFewJobs(jobs.push(job), line);
  });
  if (step?.id && jobs.length === 0) {
    const reason = `every id has a point, as ${quote(step.id)}, which marks a step of a job; the jobs' own rows are needed`;
    throw new InputError(reason, { line: step.line });
  }

  if (cut) refuseToGuess(`${cut.field} is cut short; run sacct with --parsable2`, warn, { line: cut.line });
  if (clockChange !== undefined) {
    const reason = "this job's times show a change of the clocks, so they are not in UTC";
    const advice = "in a scenario, write timeZone: ZONE beside file, such as Europe/Berlin; or run sacct with TZ=UTC";
    refuseToGuess(`${reason}; ${advice}`, warn, { line: clockChange });
  }
  if (continued.length > 0) {
    const which = `${grouped(continued.length)}, the first on line ${continued[0]}`;
    warn?.(`lines that are no row, and were taken as more text of the last field: ${which}`);
  }
  if (doubtfulStep !== undefined) {
    const reason = "this row may be a step of the job above it; add JobID to sacct's --format";
    refuseToGuess(reason, warn, { line: doubtfulStep });
  }
  return { ...slurmLog(jobs, settings, warn), ...(readDate.isZoneless() && { zoneless: true }) };
}
