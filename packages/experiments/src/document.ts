// result.json: writing it, and checking one that was made elsewhere.
import {
  DEFAULT_SEED,
  id,
  InputError,
  type Metrics,
  type Plan,
  type Problem,
  type Rejection,
  validate,
  z,
} from "@cloudsched/core";
import { quote } from "@cloudsched/core/internal";
import { type Document, inFile } from "@cloudsched/formats";
import { blaming } from "./algorithms.js";
import type { Comparison, Run } from "./compare.js";
import { rejectionWarnings } from "./rejections.js";
import type { OpenScenario } from "./scenario.js";

/** The version of result.json. */
export const FORMAT_VERSION = 1;

export interface ResultDocument {
  readonly formatVersion: number;
  readonly problem: string;
  readonly seed: number;
  readonly warnings: readonly string[];
  readonly bounds: Metrics;
  readonly results: readonly Partial<Run>[];
}

export function resultDocument(
  { problem, seed, warnings, bounds, runs }: Comparison,
  withSchedules: boolean = true,
): ResultDocument {
  const results = runs.map((run) => {
    const { algorithm, options, seconds, metrics, uncheckedMetrics, fidelity, rejected, explanation } = run;
    const [schedule, details] = withSchedules ? [{ schedule: run.schedule }, { details: run.details }] : [];
    const scored = { algorithm, options, seconds, metrics, uncheckedMetrics, fidelity };
    return { ...scored, ...schedule, rejected, ...details, explanation };
  });
  return { formatVersion: FORMAT_VERSION, problem: problem.name, seed, warnings, bounds, results };
}

/** A plan from outside: a plug-in's, or one in a result file. */
export function planSchema({ row }: Problem): z.ZodType<Plan & { rejected: Rejection[] }> {
  return z.object({
    schedule: z.array(row),
    rejected: z.array(z.object({ id, reason: z.string().default("no reason was given") })).default([]),
    details: z.record(z.string(), z.unknown()).optional(),
    warnings: z.array(z.string()).optional(),
    metrics: z.record(z.string(), z.unknown()).optional().catch(undefined),
  });
}

const fileSchema = z.object({
  formatVersion: z
    .number()
    .refine((version) => version <= FORMAT_VERSION, "a newer cloudsched wrote this file")
    .optional(),
  problem: z.string().optional(),
  seed: z.number().int().min(0).default(DEFAULT_SEED),
  results: z
    .array(
      z.looseObject({
        algorithm: z.string(),
        options: z.record(z.string(), z.unknown()).default({}),
        seconds: z.number().min(0).default(0),
        uncheckedMetrics: z.record(z.string(), z.number()).optional(),
      }),
    )
    .min(1),
});

/** Checks and scores a document's schedules. `open` gives the scenario, for the seed that the document states. */
export async function checkResults(
  { data, file }: Pick<Document, "data" | "file">,
  open: (seed: number) => Promise<OpenScenario>,
): Promise<Comparison> {
  const stored = await inFile(file, () => validate(fileSchema, data));
  const { problem, scenario, seed, warnings } = await open(stored.seed);
  if (stored.problem !== undefined && stored.problem !== problem.name) {
    throw new InputError(`these results are for ${quote(stored.problem)}, but the scenario is for "${problem.name}"`, {
      file,
      path: ["problem"],
    });
  }

  const runs: Run[] = [];
  for (const [at, result] of stored.results.entries()) {
    const { algorithm, options, seconds, uncheckedMetrics } = result;
    const plan = await inFile(file, () => validate(planSchema(problem), result, ["results", at]));
    const metrics = await blaming(algorithm, () => problem.check(scenario, plan, seed));
    const fidelity = problem.fidelity?.(scenario, plan);
    runs.push({ ...plan, algorithm, label: algorithm, options, seconds, metrics, uncheckedMetrics, fidelity });
  }
  const rejections = rejectionWarnings(problem, scenario, runs);
  return { problem, scenario, seed, bounds: problem.bounds(scenario), runs, warnings: [...warnings, ...rejections] };
}
