import {
  InputError,
  type Metrics,
  type Problem,
  type Result,
  type Scheduler,
  type Step,
  type Warn,
} from "@cloudsched/core";
import { type Choice, chooseAlgorithms, defaultAlgorithms, runChoice, schedulersOf } from "./algorithms.js";
import type { Files } from "./files.js";
import { rejectionWarnings } from "./rejections.js";
import type { OpenScenario } from "./scenario.js";

/** A result, with the algorithm as it was asked for, such as `heft:insertion=false`. */
export interface Run<Row = unknown> extends Result<Row> {
  readonly label: string;
  /** If it was asked for: the first steps that the algorithm reported, and whether it had more. */
  readonly explanation?: { readonly steps: readonly Step[]; readonly cut: boolean };
}

/** Several algorithms on one scenario. */
export interface Comparison<Scenario = unknown, Row = unknown> {
  readonly problem: Problem<Scenario, Row>;
  readonly scenario: Scenario;
  readonly seed: number;
  readonly bounds: Metrics;
  readonly runs: readonly Run<Row>[];
  readonly warnings: readonly string[];
}

/** Wraps a long step, so that the user can be told what is under way. */
export type Activity = <Value>(what: string, work: () => Value | Promise<Value>) => Value | Promise<Value>;

interface CompareSettings {
  /** More algorithms, which labels may name, and which run by default as the problem's own do. */
  readonly schedulers?: readonly Scheduler[];
  /** Reads the file that an option names. */
  readonly files?: Files;
  /** Takes each warning that the scenario does not have already. The comparison has them all. */
  readonly warn?: Warn;
  /** If false, each schedule's memory is free once it has been checked. */
  readonly keepSchedules?: boolean;
  /** Has each run explained, in at most this many steps. */
  readonly steps?: number;
  readonly withActivity?: Activity;
  /** Whether nobody asked for these algorithms by name. A built-in one that refuses the scenario is then left out. */
  readonly byDefault?: boolean;
  /** Is given the algorithms before the first runs. */
  readonly onStart?: (choices: readonly Choice[]) => unknown;
  /** Is given the comparison so far, without bounds or warnings, as each run ends. */
  readonly onProgress?: (soFar: Comparison) => void;
}

/** Runs each algorithm in turn: by default, all of the problem's that run on this scenario unasked. */
export async function compare(
  opened: OpenScenario,
  algorithms?: readonly (string | Choice)[],
  settings: CompareSettings = {},
): Promise<Comparison> {
  const { keepSchedules = true, steps: most, byDefault = !algorithms, onStart, onProgress } = settings;
  const { files, warn = (): void => {}, withActivity = (_, work) => work() } = settings;
  const { problem, scenario, seed } = opened;
  const schedulers = schedulersOf(problem, settings.schedulers ?? []);
  const choices: Choice[] = [];
  const warnings = [...opened.warnings];
  for (const one of algorithms ?? defaultAlgorithms(schedulers, scenario, (text) => warnings.push(text))) {
    choices.push(...(typeof one === "string" ? await chooseAlgorithms(schedulers, [one], { files }) : [one]));
  }
  warnings.slice(opened.warnings.length).forEach((warning) => warn(warning));
  await onStart?.(choices);
  const runs: Run[] = [];
  const refusals = new Map<string, InputError>();
  for (const [at, choice] of choices.entries()) {
    const what = `running ${choice.label} (${at + 1} of ${choices.length})`;
    const steps: Step[] = [];
    const explain = most === undefined ? undefined : (step: Step): boolean => steps.push(step) <= most;
    try {
      const { details, ...result } = await withActivity(what, () =>
        runChoice(problem, scenario, choice, seed, { explain, keepSchedule: keepSchedules }),
      );
      const explained = most !== undefined && {
        explanation: { steps: steps.slice(0, most), cut: steps.length > most },
      };
      runs.push({ ...result, label: choice.label, ...explained, ...(keepSchedules && { details }) });
      onProgress?.({ problem, scenario, seed, bounds: {}, runs, warnings: [] });
    } catch (error) {
      if (!(byDefault && error instanceof InputError && problem.schedulers.includes(choice.scheduler))) throw error;
      refusals.set(choice.label, error);
    }
  }
  if (runs.length === 0 && refusals.size > 0) throw [...refusals.values()][0];
  const refused = [...refusals].map(
    ([label, { reason }]) => `${label} is left out: ${reason.replace(`${label}: `, "")}`,
  );
  const bounds = await withActivity("computing the lower bounds", () => problem.bounds(scenario));
  const comparison = comparisonOf({ ...opened, warnings: [...warnings, ...refused] }, runs, bounds);
  comparison.warnings.slice(warnings.length).forEach((warning) => warn(warning));
  return comparison;
}

/** The comparison of the runs that are done, for an app that shows results as they come. */
export function comparisonOf(opened: OpenScenario, runs: readonly Run[], bounds: Metrics): Comparison {
  const own = runs.flatMap(({ label, warnings = [] }) => warnings.map((text) => `${label}: ${text}`));
  const rejections = rejectionWarnings(opened.problem, opened.scenario, runs);
  return { ...opened, bounds, runs, warnings: [...opened.warnings, ...own, ...rejections] };
}
