// The attempts at tasks that a trace records, and what became of those that did not succeed: they were retried, they
// were ignored, or the run stopped.
import { InputError } from "@cloudsched/core";
import { addTo } from "../../collections.js";
import { headerOf, isNextflowTrace } from "./fields.js";
import { readTrace, type Trace, type TraceRow } from "./trace.js";

export const succeeded = ({ status }: TraceRow): boolean => status === "COMPLETED" || status === "CACHED";

export interface Attempts {
  /** The first attempt of each row that is a retry. */
  readonly firstAttempts: ReadonlyMap<TraceRow, TraceRow>;
  /** Attempts that were not retried, though the run went on. */
  readonly ignored: readonly TraceRow[];
  /** Those that show, or may show, that the run stopped early. */
  readonly unfinished: readonly TraceRow[];
}

/** A retry has the name of the attempt that failed, and is submitted after its end. */
export function followAttempts(rows: readonly TraceRow[]): Attempts {
  const inOrder = rows.toSorted((a, b) => (a.submitted ?? 0) - (b.submitted ?? 0) || a.line - b.line);
  const firstAttempts = new Map<TraceRow, TraceRow>();
  const open = new Map<string, TraceRow[]>();
  for (const row of inOrder) {
    const failed = open.get(row.name)?.[0];
    const mayRetry = failed && (row.attempt !== 1 || failed.errorAction !== "RETRY");
    if (mayRetry && (failed.ended ?? 0) <= (row.submitted ?? Infinity)) {
      open.get(row.name)?.shift();
      firstAttempts.set(row, firstAttempts.get(failed) ?? failed);
    }
    if (!succeeded(row) && row.errorAction !== "IGNORE") addTo(open, row.name, row);
  }

  // After a failure that it does not ignore, Nextflow submits nothing more.
  const last = inOrder[inOrder.length - 1];
  const wentOn = (row: TraceRow): boolean =>
    row !== last && (row.ended === undefined || row.ended < (last.submitted ?? 0));
  const unresolved = [...open.values()].flat();
  const mayBeIgnored = (row: TraceRow): boolean => row.status === "FAILED" && row.errorAction === undefined;
  const lenient = new Set(unresolved.filter((row) => mayBeIgnored(row) && wentOn(row)).map(({ process }) => process));
  const isIgnored = (row: TraceRow): boolean => mayBeIgnored(row) && lenient.has(row.process);
  return {
    firstAttempts,
    ignored: [...rows.filter(({ errorAction }) => errorAction === "IGNORE"), ...unresolved.filter(isIgnored)],
    unfinished: unresolved.filter((row) => !isIgnored(row)).sort((a, b) => a.line - b.line),
  };
}

/** Times are in seconds and sizes in MB. What the trace does not give is undefined. */
export interface RecordedAttempt extends Pick<
  TraceRow,
  "process" | "name" | "exit" | "attempt" | "realtime" | "requested" | "used"
> {
  /** The same in every trace that has this attempt, as that of a `-resume` has the CACHED ones. */
  readonly key: string;
  /** What followed if it failed: another attempt, the run going on without it, or the end of the run. */
  readonly failure?: "retried" | "ignored" | "final";
}

/** The trace that a scenario's workflow came from. */
export interface RecordedTrace {
  readonly file: string;
  readonly attempts: readonly RecordedAttempt[];
}

/** The attempts that ended by themselves, each once. The run need not have finished. */
export function parseTaskAttempts(text: string): RecordedAttempt[] {
  if (!isNextflowTrace(text.slice(0, 1 << 16))) {
    throw new InputError(
      "this is not a Nextflow trace, which nextflow run -with-trace writes: no header has name, status and realtime",
    );
  }
  // Times of day matter only where they must show what followed a failure.
  const needsDates = /\bFAILED\b/i.test(text) && !headerOf(text).cells.includes("error_action");
  return attemptsIn(readTrace(text, needsDates && {}));
}

export function attemptsIn({ rows }: Trace): RecordedAttempt[] {
  const { ignored, unfinished } = followAttempts(rows);
  const [wentOn, stopped] = [new Set(ignored), new Set(unfinished)];
  function failureOf(row: TraceRow): RecordedAttempt["failure"] {
    if (succeeded(row)) return undefined;
    if (row.errorAction) return row.errorAction === "RETRY" ? "retried" : wentOn.has(row) ? "ignored" : "final";
    // Rows that merely follow a failure may be of tasks that were running already.
    if (wentOn.has(row)) return row.submitted === undefined ? "final" : "ignored";
    return stopped.has(row) ? "final" : "retried";
  }

  const completed = new Set(rows.filter(({ status }) => status === "COMPLETED").map(keyOf));
  return rows
    .filter((row) => (row.status === "CACHED" ? !completed.has(keyOf(row)) : succeeded(row) || row.status === "FAILED"))
    .map((row) => {
      const { process, name, exit, attempt, requested, used } = row;
      // Where two clocks disagree, a time may be negative.
      const realtime = row.realtime && Math.max(0, row.realtime);
      return { key: keyOf(row), process, name, failure: failureOf(row), exit, attempt, realtime, requested, used };
    });
}

function keyOf({ hash, name, realtime, used }: TraceRow): string {
  return hash ? `${hash} ${name}` : `${name} ${realtime} ${used.cpus} ${used.memory}`;
}
