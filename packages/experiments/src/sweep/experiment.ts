// The experiment file.
import { InputError, validate, z } from "@cloudsched/core";
import { type Document, problemOf, type ScenarioDocument } from "@cloudsched/formats";
import { dirname, isAbsolute, join } from "pathe";
import { rewording } from "../errors.js";
import type { Files } from "../files.js";
import { PROBLEMS } from "../problems.js";
import type { Focus } from "./focus.js";
import type { Names } from "./names.js";
import type { Setup } from "./prepare.js";

export async function parseExperiment(
  source: Document,
  files: Files,
): Promise<Setup & Partial<Focus> & { names: Names }> {
  const { file, data, lineOf } = source;
  // A pattern of files is a list by itself.
  const listed = (values: unknown): unknown =>
    typeof values === "string" && files.patterns?.isPattern(values) ? [values] : values;
  const schema = z.strictObject({
    scenario: z.union([z.string().min(1), z.record(z.string(), z.unknown())]),
    vary: z.record(z.string(), z.unknown().transform(listed).pipe(z.array(z.unknown()).min(1))).nullish(),
    algorithms: z.array(z.string()).min(1).optional(),
    seeds: z.int().min(1).default(1),
    baseline: z.string().optional(),
    metric: z.string().optional(),
    names: z.record(z.string(), z.union([z.string().min(1), z.number()]).transform(String)).nullish(),
  });
  const placed = async (error: InputError): Promise<Error> =>
    error.place.path?.[0] === "problem"
      ? new InputError("this is a scenario; an experiment names one as scenario:", { file })
      : error.within({ file, line: await lineOf?.(error.place.path ?? []) });
  const { scenario: written, vary, names, ...settings } = await rewording(() => validate(schema, data), placed);
  const scenario: ScenarioDocument =
    typeof written === "string"
      ? await files.readScenario(isAbsolute(written) ? written : join(dirname(file), written), { problems: PROBLEMS })
      : { file, data: written, lineOf: async (path) => lineOf?.(["scenario", ...path]) };
  const problem = await problemOf(scenario, PROBLEMS).load();
  return { ...settings, vary: vary ?? {}, names: names ?? {}, problem, scenario, source, files };
}
