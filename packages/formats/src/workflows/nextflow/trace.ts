// The rows of a Nextflow trace, plain or raw: every attempt at a task, with what it asked for and what it used.
import { InputError } from "@cloudsched/core";
import { requireFewLines } from "../../table.js";
import { dateReader, type DateSettings, showsDayFirst } from "../../text/dates.js";
import { columnKey, type Header } from "../../text/header.js";
import { forEachRow, markOracle } from "../../text/rows.js";
import { plainSpaces, unexpected } from "../../text/wording.js";
import { fitted, withoutFreeText } from "./cells.js";
import { headerOf, type Status, statusOf, type TraceValues, traceValues } from "./fields.js";

/** Times are in seconds and sizes in MB. What the trace does not give is undefined. */
export interface TraceRow {
  readonly line: number;
  /** Nextflow numbers tasks as their inputs become ready. */
  readonly taskId?: number;
  readonly hash?: string;
  /** `PROCESS (tag)`. The attempts at a task share it, and so may several tasks. */
  readonly name: string;
  readonly process: string;
  readonly tag?: string;
  readonly status: Status;
  readonly exit?: number;
  readonly attempt?: number;
  /** After a failure: `RETRY`, `IGNORE`, `FINISH` or `TERMINATE`. */
  readonly errorAction?: string;
  readonly realtime?: number;
  /** From submission to completion. */
  readonly duration?: number;
  /** Since 1970, as is `ended`. */
  readonly submitted?: number;
  /** The earliest time at which the attempt can have ended, given how the trace rounds. */
  readonly ended?: number;
  readonly requested: Readonly<Partial<Record<"cpus" | "memory" | "time" | "accelerators", number>>>;
  /** The mean number of busy cores, and the peak of resident memory. */
  readonly used: Readonly<Partial<Record<"cpus" | "memory", number>>>;
}

export interface Trace {
  readonly fields: ReadonlySet<string>;
  readonly rows: readonly TraceRow[];
}

type Cells = (field: string) => string | undefined;

/** With `dates` false, the times of day are not read. */
export function readTrace(written: string, dates: DateSettings | false = {}): Trace {
  requireFewLines(written);
  const header = headerOf(written);
  const positions = new Map(header.cells.map((heading, at) => [heading, at]));
  for (const choices of [["name", "process"], ["status"], ["realtime"]]) {
    if (choices.some((field) => positions.has(field))) continue;
    const reason = `this Nextflow trace has no column ${choices.join(" or ")}; add it to trace.fields`;
    throw new InputError(reason, { line: header.line });
  }
  if (!dates) for (const field of ["submit", "start", "complete"]) positions.delete(field);
  const text = withoutFreeText(written, header);
  const measured = ["realtime", "duration", "%cpu", "peak_rss", "rss"].flatMap((field) => positions.get(field) ?? []);
  const oracle = markOracle(text, header.separator, (cells) => measured.map((at) => cells[at] ?? ""));
  const readDate = dateReader(dates || {}, () => findDayFirst(text, header));
  const values = traceValues(oracle, readDate);

  const rows: TraceRow[] = [];
  forEachRow(text, header.separator, (found, line) => {
    if (line <= header.line || /^(#|```)/.test(found[0])) return true;
    const cells = fitted(found, header, line);
    const cell: Cells = (field) => {
      const at = positions.get(field);
      return at === undefined || cells[at] === "" || cells[at] === "-" ? undefined : plainSpaces(cells[at]);
    };
    // The header comes again where two traces were joined, and a spreadsheet's row of totals names no task.
    if (columnKey(cell("status") ?? "") === "status") return true;
    if (cell("status") ?? cell("name") ?? cell("process")) rows.push(rowOf(cell, positions.has("tag"), values, line));
    return true;
  });
  return { fields: new Set(header.cells), rows };
}

function findDayFirst(text: string, { cells: headings, separator }: Header): boolean | undefined {
  const at = Math.max(...["submit", "start", "complete"].map((field) => headings.indexOf(field)));
  let dayFirst: boolean | undefined;
  forEachRow(text, separator, (cells) => (dayFirst = showsDayFirst(cells[at] ?? "")) === undefined);
  return dayFirst;
}

type Reader = (field: string, parse: (cell: string) => number) => number | undefined;

function rowOf(cell: Cells, hasTags: boolean, values: TraceValues, line: number): TraceRow {
  const read: Reader = (field, parse) => {
    const text = cell(field);
    try {
      return text === undefined ? undefined : parse(text);
    } catch (error) {
      throw (error as InputError).within({ line, path: [field] });
    }
  };
  const whole = (field: string): number | undefined =>
    /^\d+([.,]00?)?$/.test(cell(field) ?? "") ? parseInt(cell(field) ?? "") : undefined;
  const status = statusOf(cell("status"));
  if (!status) throw unexpected(cell("status") ?? "", "a status such as COMPLETED", { line });
  const name = cell("name") ?? (cell("process") && cell("process") + (cell("tag") ? ` (${cell("tag")})` : ""));
  if (!name) throw new InputError("this task has no name", { line });
  const opening = name.endsWith(")") ? name.indexOf(" (") : -1;
  const tag = hasTags || opening < 0 ? cell("tag") : name.slice(opening + 2, -1);
  return {
    line,
    taskId: whole("task_id"),
    hash: cell("hash"),
    name,
    process: cell("process") ?? (opening < 0 ? name : name.slice(0, opening)),
    tag: tag === "null" ? undefined : tag,
    status,
    exit: whole("exit"),
    attempt: whole("attempt"),
    errorAction: cell("error_action")?.toUpperCase(),
    ...timesOf(cell, read, values),
    requested: {
      cpus: read("cpus", values.number),
      memory: read("memory", values.megabytes),
      time: read("time", values.seconds),
      accelerators: read("accelerator", values.number),
    },
    used: {
      cpus: read("%cpu", (text) => values.percent(text) / 100),
      memory: read("peak_rss", values.megabytes) ?? read("rss", values.megabytes),
    },
  };
}

function timesOf(cell: Cells, read: Reader, values: TraceValues): Partial<TraceRow> {
  const [realtime, duration] = [read("realtime", values.seconds), read("duration", values.seconds)];
  const [submit, start, complete] = ["submit", "start", "complete"].map((field) => read(field, values.date));
  const submitted = submit ?? start ?? (complete && complete - Math.max(0, duration ?? 0, realtime ?? 0));
  if (submitted === undefined) return { realtime, duration };
  const least = (field: string, value: number = 0): number => value - roundingOf(cell(field) ?? "", value);
  const recorded = complete ?? (submit && duration && submit + least("duration", duration));
  // Where a node's clock is behind, its task seems to end before it was submitted.
  const ended =
    recorded && recorded >= submitted ? recorded : Math.max(submitted, start ?? 0) + least("realtime", realtime);
  // Where a spreadsheet has dropped the milliseconds, a child may seem to be submitted before its parent ends.
  const lost = /:\d\d:\d\d(?![.,]\d)/.test(cell("submit") ?? "") ? 1 : 0;
  return { realtime, duration, submitted, ended: Math.max(submitted, ended - lost) };
}

/** From a second on a plain trace rounds durations to tenths, and from a minute on to seconds. */
function roundingOf(cell: string, seconds: number): number {
  return seconds < 1 || /\d$/.test(cell) ? 0 : seconds < 60 ? 0.05 : 0.5;
}
