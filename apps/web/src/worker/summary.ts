// What the page shows of a problem and of a comparison, before any figure.
import type { Option, Problem, Scheduler } from "@cloudsched/core";
import { comparedMetric, type Comparison, ranked } from "@cloudsched/experiments";
import { editorSchema } from "@cloudsched/formats";
import type { Cells } from "@cloudsched/report";
import {
  findingParts,
  metricName,
  ownReplay,
  runColours,
  tableInSeconds,
  viewOf,
  withFixedColours,
} from "@cloudsched/report/internal";
import type { Schema } from "../scenario/schema.js";

export interface Algorithm {
  readonly name: string;
  readonly description?: string;
  readonly options?: Readonly<Record<string, Option>>;
  readonly optIn?: boolean;
}

export interface About {
  readonly problem: string;
  readonly description: string;
  readonly algorithms: readonly Algorithm[];
  readonly metrics: readonly { readonly name: string; readonly words: string; readonly description: string }[];
  readonly schema: Schema;
}

export interface Summary {
  readonly problem: string;
  /** The scenario's size in words, and how far its replay can be trusted. */
  readonly size: string;
  readonly trust?: string;
  /** The run that replays the real system under its own settings, which is then shown first. */
  readonly replay?: string;
  /** Who did best, and the rest of that sentence. */
  readonly finding: readonly [names: string, claim: string];
  /** The header, a row for each run with the best first, then the references. */
  readonly table: Cells;
  /** In the order of the table. `value` is of the compared metric. */
  readonly runs: readonly { readonly label: string; readonly colour: string; readonly value: number }[];
  readonly metric: { readonly words: string; readonly better: "lower" | "higher" };
  readonly warnings: readonly string[];
}

export const declared = ({ name, description, options, optIn }: Scheduler): Algorithm => ({
  name,
  description,
  options,
  optIn,
});

export function about(problem: Problem): About {
  const { allOf, $defs } = editorSchema([problem]) as { allOf: { then: Schema }[]; $defs: Schema["$defs"] };
  return {
    problem: problem.name,
    description: problem.description,
    algorithms: problem.schedulers.map(declared),
    metrics: Object.entries(problem.metrics)
      .filter(([, { minor }]) => !minor)
      .map(([name, { unit, description }]) => ({ name, words: metricName(name, unit), description })),
    schema: { ...allOf[0].then, $defs },
  };
}

/** A parsed scenario's numbers by their dotted paths, down to the second level. */
export function numbersIn(scenario: unknown): Record<string, number> {
  const fields = Object.entries(scenario as object).flatMap(([name, value]: [string, unknown]) =>
    typeof value === "object" && value !== null && !Array.isArray(value)
      ? Object.entries(value).map(([inner, number]) => [`${name}.${inner}`, number])
      : [[name, value]],
  );
  return Object.fromEntries(fields.filter(([, value]) => Number.isFinite(value)));
}

export async function summarise(comparison: Comparison): Promise<Summary> {
  const view = await viewOf(comparison.problem);
  const { problem, scenario, warnings } = comparison;
  const runs = ranked(comparison);
  const metric = comparedMetric(problem, problem.ranking?.(scenario));
  const { unit, better } = problem.metrics[metric];
  const { domain, range } = runColours(withFixedColours(problem), runs);
  return {
    problem: problem.name,
    size: view.summary(scenario),
    trust: view.trust?.(comparison),
    replay: ownReplay(comparison),
    finding: findingParts(comparison),
    table: tableInSeconds({ ...comparison, runs }),
    runs: runs.map(({ label, metrics }) => ({ label, colour: range[domain.indexOf(label)], value: metrics[metric] })),
    metric: { words: metricName(metric, unit), better },
    warnings,
  };
}
