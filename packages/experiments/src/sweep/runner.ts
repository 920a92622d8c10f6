// Doing a sweep's runs. Where they are done is up to the caller: here, on threads, or on other machines.
import { InputError, ScheduleError, type Scheduler } from "@cloudsched/core";
import { findScheduler } from "@cloudsched/core/internal";
import { basename } from "pathe";
import { schedulersOf } from "../algorithms.js";
import { curveOf } from "../convergence.js";
import { comparedMetric } from "../order.js";
import { loadProblem } from "../problems.js";
import { type Algorithm, fieldsAt, locate, optionsAt, type Sweep } from "./design.js";
import type { Failure, Outcome, Sink } from "./outcome.js";

/** Each line of runs.jsonl holds at most so many points of a search's convergence. */
const CURVE_POINTS = 50;

export interface Work {
  readonly sweep: Sweep;
  readonly runs: readonly number[];
  /** Seconds for each run. */
  readonly timeout?: number;
  readonly sink: Sink;
}

/** Gives each run's outcome to its work's sink, in any order. */
export type Runner = (works: readonly Work[]) => Promise<void>;

/** The function that does one run of a sweep, by its number. A run that fails has an outcome too. */
export async function openSweep(
  sweep: Sweep,
  plugins: readonly Scheduler[] = [],
): Promise<(run: number) => Promise<Outcome>> {
  const problem = await loadProblem(sweep.design.problem);
  /** The algorithms of a draw follow one another, and share its scenario. */
  let latest: { draw: number; scenario: unknown } | undefined;
  return async (run) => {
    const { draw, point, seed, algorithm } = locate(sweep.design, run);
    try {
      if (latest?.draw !== draw) latest = { draw, scenario: problem.parse(fieldsAt(sweep, point), { seed }) };
      const scheduler = findScheduler(schedulersOf(problem, plugins), algorithm.name);
      const options = optionsAt(sweep.design, point, algorithm);
      const result = await problem.run(latest.scenario, scheduler, { options, seed });
      const { seconds, metrics, uncheckedMetrics, fidelity, rejected, warnings, details } = result;
      const convergence = curveOf(details?.convergence, comparedMetric(problem, sweep.design.ranking), CURVE_POINTS);
      return { seconds, metrics, uncheckedMetrics, convergence, fidelity, rejected: rejected.length, warnings };
    } catch (error) {
      return { error: failureOf(error, algorithm) };
    }
  };
}

/** Does the runs one after another in this thread, so with no timeout. */
export async function runInTurn(works: readonly Work[], plugins: readonly Scheduler[] = []): Promise<void> {
  for (const { sweep, runs, sink } of works) {
    const outcomeOf = await openSweep(sweep, plugins);
    for (const run of runs) sink(run, await outcomeOf(run));
  }
}

/** The message is the same on every machine, so it holds no folder and no stack. */
function failureOf(error: unknown, { plugin }: Algorithm): Failure {
  if (error instanceof ScheduleError) return { kind: "invalid", message: error.message };
  if (!(error instanceof InputError)) return { kind: plugin ? "error" : "fault", message: String(error) };
  const { reason, place } = error;
  return { kind: "error", message: new InputError(reason, { ...place, file: basename(place.file ?? "") }).message };
}
