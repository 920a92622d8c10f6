// From a file or plain data to a scenario of any problem. Only that problem's package is loaded.
import { DEFAULT_SEED, type Problem } from "@cloudsched/core";
import { problemOf, type RecordedTrace, type ScenarioDocument } from "@cloudsched/formats";
import { type Files, NO_FILES } from "./files.js";
import { PROBLEMS } from "./problems.js";

export interface OpenScenario {
  readonly problem: Problem;
  readonly scenario: unknown;
  readonly seed: number;
  readonly warnings: readonly string[];
  /** If the workflow came from a Nextflow trace. */
  readonly trace?: RecordedTrace;
}

interface OpenSettings {
  readonly seed?: number;
  /** Input that leaves a matter open gets a warning and not a refusal: for opening it, never for running it. */
  readonly lenient?: boolean;
}

/** Takes what a scenario file holds, with `count`, units and `generate`. */
export function parseScenario(data: unknown, settings: OpenSettings = {}): Promise<OpenScenario> {
  return parse({ file: "scenario", data }, NO_FILES, settings);
}

/** Reads a scenario file, or a bare workflow, job log or network. */
export async function openScenario(file: string, files: Files, settings: OpenSettings = {}): Promise<OpenScenario> {
  return parse(await files.readScenario(file, { problems: PROBLEMS }), files, settings);
}

async function parse(
  document: ScenarioDocument,
  files: Files,
  { seed = DEFAULT_SEED, lenient }: OpenSettings,
): Promise<OpenScenario> {
  const problem = await problemOf(document, PROBLEMS).load();
  const expanded = await files.expandScenario(document, problem, { lenient });
  return { problem, seed, ...(await expanded.parse(seed)) };
}
