import { InputError, ScheduleError } from "@cloudsched/core";
import { groupBy, grouped } from "@cloudsched/core/internal";
import { locate, pointAt, showPoint } from "./design.js";
import type { Failure } from "./outcome.js";
import type { Results } from "./results.js";

const WHAT_HAPPENED: Record<Failure["kind"] | "warning", string> = {
  warning: "gave a warning",
  invalid: "gave an invalid schedule",
  timeout: "timed out",
  error: "failed",
  fault: "met a fault in cloudsched",
};

/** A sentence for each algorithm and kind of failure or warning, with its first case. */
export function describeFailures(results: Results): string[] {
  const warnings = inOrder(results.warnings).map(([run, message]) => [run, { kind: "warning", message }] as const);
  const groups = groupBy(
    [...inOrder(results.failures), ...warnings],
    ([run, { kind }]) => `${locate(results.design, run).algorithm.label} ${WHAT_HAPPENED[kind]}`,
  );
  return [...groups].map(([opening, { length, 0: first }]) => {
    const [run, { message }] = first;
    return `${opening} in ${grouped(length)} ${length === 1 ? "run" : "runs"}, first at ${where(results, run)}: ${message}`;
  });
}

/** Throws for an invalid schedule, for a fault of ours, and if no run gave a result or `strict` and any did not. */
export function raiseFailures(results: Results, strict: boolean = false): void {
  const failures = inOrder(results.failures);
  const firstOf = (kind: string): [number, Failure] | undefined => failures.find(([, one]) => one.kind === kind);
  const [run, failure] = firstOf("invalid") ?? firstOf("fault") ?? failures[0] ?? [];
  if (!failure) return;
  const by = `(by ${locate(results.design, run).algorithm.label}, at ${where(results, run)})`;
  if (failure.kind === "invalid") {
    const [, rule = "unknown", reason = failure.message] = /^rule "(.*?)": (.*)$/s.exec(failure.message) ?? [];
    throw new ScheduleError(rule, `${reason} ${by}`);
  }
  if (failure.kind === "fault" || strict) throw new Error(`${failure.message} ${by}`);
  if (results.complete && failures.length === results.size) {
    throw new InputError(`no run gave a result: ${failure.message} ${by}`);
  }
}

function inOrder<Value>(byRun: ReadonlyMap<number, Value>): [number, Value][] {
  return [...byRun].sort(([a], [b]) => a - b);
}

function where({ design }: Results, run: number): string {
  const { point, seed } = locate(design, run);
  return [showPoint(pointAt(design.axes, point)), `seed ${seed}`].filter(Boolean).join(", ");
}
