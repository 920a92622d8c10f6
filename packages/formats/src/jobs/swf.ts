// The Standard Workload Format 2.2 of the Parallel Workloads Archive: `;` comments, then 18 numbers for each job.
import { InputError, LIMITS, type Warn } from "@cloudsched/core";
import { columnsAt, quote } from "@cloudsched/core/internal";
import { requireFewLines } from "../table.js";
import { countLineFeeds, withLineFeeds } from "../text/line-ends.js";
import { asJobLog, type BatchLog, type JobLog, LogBuilder, type LogRow } from "./log.js";
import { Cells, FIELDS } from "./swf-cells.js";

const [ID, SUBMIT, WAIT, RUN_TIME, ALLOCATED, USED_MEMORY] = [0, 1, 2, 3, 4, 6];
const [REQUESTED, REQUESTED_TIME, REQUESTED_MEMORY, STATUS, USER] = [7, 8, 9, 10, 11];
const REQUIRED = [ID, SUBMIT, WAIT, RUN_TIME, ALLOCATED, REQUESTED, REQUESTED_TIME];
/** The statuses of a row that tells of one stretch of a job that was suspended and resumed. */
const PARTIAL = [2, 3, 4];
const CANCELLED = 5;
/** Memory is in kilobytes for each processor, which the archive's logs count as 1,024 bytes. */
const BYTES_PER_KB = 1024;

export function parseSwf(text: string, warn?: Warn): JobLog {
  return asJobLog(parseSwfLog(text, warn));
}

/** Like `parseSwf`, with all that a batch queue needs. */
export function parseSwfLog(text: string, warn?: Warn): BatchLog {
  return { ...readSwf(text, warn) };
}

/** Its `jobs` are still columns. */
export function readSwf(written: string, warn?: Warn): BatchLog {
  const text = withLineFeeds(written);
  if (!/\S/.test(text)) throw new InputError("the file is empty");
  requireFewLines(text, 0);
  // Rows become jobs as they are read, so that a large log is not held twice.
  const most = Math.min(countLineFeeds(text) + 1, LIMITS.items);
  let log = new LogBuilder(0, most);
  const inStretches = new Map<string, LogRow>();
  const header = forEachSwfRow(text, (row, isStretch) => {
    if (!isStretch) return log.add(row);
    const earlier = inStretches.get(row.id);
    inStretches.set(row.id, earlier ? { ...earlier, duration: earlier.duration + Math.max(0, row.duration) } : row);
  });
  // A job's stretches stand for it only where the log has no row that sums them up.
  if (inStretches.size > 0) forEachSwfRow(text, ({ id }, isStretch) => void (isStretch || inStretches.delete(id)));
  if (inStretches.size > 0) {
    log = new LogBuilder(0, most);
    forEachSwfRow(text, (row, isStretch) => {
      const job = isStretch ? inStretches.get(row.id) : row;
      if (job && job.line === row.line) log.add(job);
    });
  }
  const closed = log.close(warn);
  // A job that is wider than MaxNodes shows that a node has several processors.
  const nodes = header.get("maxnodes") ?? 0;
  const cores = columnsAt(closed, "jobs")?.fields.cores as number[];
  const processors = header.get("maxprocs") || (cores.every((count) => count <= nodes) && nodes) || undefined;
  return Object.assign(closed, { processors, epoch: header.get("unixstarttime") || undefined });
}

/** Gives the numbers in the header's comments, by their names in lower case. */
function forEachSwfRow(text: string, visit: (row: LogRow, isStretch: boolean) => void): Map<string, number> {
  const header = new Map<string, number>();
  let title: number | undefined;
  let begun = false;
  const cells = new Cells(text);
  for (let from = 0, end, line = 1; from < text.length; from = end + 1, line++) {
    end = cells.takePlain(from);
    if (end < 0) {
      end = text.indexOf("\n", from);
      if (end < 0) end = text.length;
      const content = text.slice(from, end);
      const isComment = /^[\s"]*[;#]/.test(content);
      if (isComment) noteComment(content, header);
      if (isComment || !/[^\s,;|]/.test(content)) continue;
      cells.take(content);
    }
    begun ||= cells.numbers.slice(0, cells.length).filter(Number.isFinite).length > cells.length / 2;
    if (begun) visit(rowOf(cells, line), PARTIAL.includes(cells.numbers[STATUS]));
    else title ??= line;
  }
  if (begun || title === undefined) return header;
  throw new InputError(`this is not the Standard Workload Format: no row has ${FIELDS} numbers`, { line: title });
}

function noteComment(content: string, header: Map<string, number>): void {
  const [, name, value] = /^[\s";#]*(MaxProcs|MaxNodes|UnixStartTime)\s*:[\s",;]*(\d+(?:,\d{3})*)/i.exec(content) ?? [];
  if (name && !header.has(name.toLowerCase())) header.set(name.toLowerCase(), Number(value.replaceAll(",", "")));
}

function rowOf(cells: Cells, line: number): LogRow {
  if (cells.length < FIELDS)
    throw new InputError(`a job has ${FIELDS} fields, but this row has ${cells.length}`, { line });
  const { numbers } = cells;
  for (let at = 0; at < REQUIRED.length; at++) {
    const field = REQUIRED[at];
    if (Number.isFinite(numbers[field])) continue;
    throw new InputError(`field ${field + 1} must be a number, found ${quote(cells.text(field))}`, { line });
  }
  const duration = numbers[RUN_TIME];
  const allocated = numbers[ALLOCATED];
  const cores = allocated > 0 ? allocated : numbers[REQUESTED];
  const asked = numbers[REQUESTED_MEMORY];
  const kilobytes = asked > 0 ? asked : numbers[USED_MEMORY];
  const cancelled = numbers[STATUS] === CANCELLED;
  const neverStarted = cancelled ? duration <= 0 || allocated === 0 : duration === 0 && allocated === 0;
  return {
    id: cells.text(ID),
    arrival: numbers[SUBMIT],
    duration,
    cores,
    walltime: numbers[REQUESTED_TIME],
    memory: kilobytes > 0 ? (kilobytes * cores * BYTES_PER_KB) / 1e6 : 0,
    user: numbers[USER] < 0 ? undefined : cells.text(USER),
    recordedWait: numbers[WAIT],
    neverStarted,
    line,
  };
}

/** Whether the text begins as such a log does, with its header comments or a row of 18 numbers. */
export function looksLikeSwf(opening: string): boolean {
  const lines = opening.split("\n").filter((line) => line.trim() !== "");
  const firstRow = lines.find((line) => !/^\s*;/.test(line)) ?? "";
  return /^\s*;\s*\w+:/.test(lines[0] ?? "") || /^\s*(-?[\d.]+[ \t]+){17}-?\d/.test(firstRow);
}
