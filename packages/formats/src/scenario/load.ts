import { type Fields, InputError, type Problem, type Warn } from "@cloudsched/core";
import { quote, unknownName } from "@cloudsched/core/internal";
import type { FileSystem } from "../file-system.js";
import { type Input, openFile } from "../files.js";
import { type Document, isRecord } from "../text/document.js";
import type { RecordedTrace } from "../workflows/nextflow/attempts.js";
import type { BareSettings } from "./bare.js";
import { requireCountsWithin } from "./early.js";
import { expand, writtenIndex } from "./expand.js";
import { Includer } from "./include.js";
import { hasDataSizes, requireBandwidth } from "./stated-units.js";

/** For the scenario that a bare file stands for, that file as it was read. */
const bareFiles = new WeakMap<Document, Input>();

/** What loading needs of a problem. */
export type Parser<Scenario> = Pick<Problem<Scenario>, "name" | "shape" | "parse" | "requireSize" | "bareFiles">;

export interface ScenarioDocument extends Document {
  readonly warnings?: readonly string[];
}

export interface LoadedScenario<Scenario> {
  readonly scenario: Scenario;
  readonly warnings: string[];
  /** If the workflow came from a Nextflow trace. */
  readonly trace?: RecordedTrace;
}

export interface LoadSettings {
  readonly seed?: number;
  /** The unit of a bare matrix. */
  readonly unit?: string;
}

export interface ExpandSettings {
  /** Input that leaves a matter open gets a warning and not a refusal: for opening it, never for running it. */
  readonly lenient?: boolean;
}

/** A scenario with its files, counts and units expanded. Only `generate` is left, which needs a seed. */
export interface ExpandedScenario<Scenario> {
  readonly fields: Fields;
  readonly warnings: readonly string[];
  /** Validates the fields. An error names the file and the line that the fault came from. */
  parse(seed?: number): Promise<LoadedScenario<Scenario>>;
}

/** Reads a scenario in YAML or JSON. A bare workflow, job log or network becomes the scenario that it stands for. */
export async function readScenario(
  fileSystem: FileSystem,
  file: string,
  settings: BareSettings = {},
): Promise<ScenarioDocument> {
  const input = openFile(fileSystem, file);
  const namesProblem = /^problem *:|(?<![^])\s*\{\s*"problem"/m.test((await input.text()).slice(0, 1 << 16));
  const bare = namesProblem ? undefined : await (await import("./bare.js")).bareScenario(input, settings);
  if (!bare) return input.document();
  const document = { file, ...bare };
  bareFiles.set(document, input);
  return document;
}

/** Of things named after problems, the one that the document's `problem` names. */
export function problemOf<Named extends { readonly name: string }>(
  { data, file }: Document,
  problems: readonly Named[],
): Named {
  const names = problems.map(({ name }) => name);
  if (!isRecord(data))
    throw new InputError(`a scenario is an object with named fields, found ${quote(data)}`, { file });
  const found = problems.find(({ name }) => name === data.problem);
  if (found) return found;
  const misspelt = Object.keys(data).find((key) => key.toLowerCase() === "problem");
  if (misspelt === undefined)
    throw new InputError(`the field problem is missing; it is one of ${names.join(", ")}`, { file });
  const reason =
    misspelt === "problem"
      ? unknownName("problem", typeof data.problem === "string" ? data.problem : quote(data.problem), names)
      : unknownName("field", misspelt, ["problem"]);
  throw new InputError(reason, { file, path: [misspelt] });
}

export async function expandScenario<Scenario>(
  fileSystem: FileSystem,
  document: ScenarioDocument,
  problem: Parser<Scenario>,
  { lenient = false }: ExpandSettings = {},
): Promise<ExpandedScenario<Scenario>> {
  const { file } = document;
  const shape = problem.shape();
  const warnings = [...(document.warnings ?? [])];
  const addingTo = (list: string[]): Warn => Object.assign((warning: string) => void list.push(warning), { lenient });
  let written: Fields = {};
  const inDocument = async (error: unknown): Promise<unknown> => {
    if (!(error instanceof InputError) || error.place.file !== undefined) return error;
    const path = (error.place.path ?? []).map((step, depth, [key]) =>
      depth === 1 && typeof step === "number" ? writtenIndex(written[key], step) : step,
    );
    return new InputError(error.reason, { file, line: await document.lineOf?.(path), path });
  };

  let includer: Includer;
  let fields: Record<string, unknown>;
  try {
    requireCountsWithin(document.data, problem);
    written = expand(document.data, shape) as Fields;
    // In YAML a key with nothing under it is null, which here means that it is left out.
    fields = Object.fromEntries(Object.entries(written).filter(([key, value]) => value !== null || key === "generate"));
    const opened = bareFiles.get(document);
    includer = new Includer(fields, { fileSystem, file, opened, warn: addingTo(warnings) });
    await includer.includeAll(shape);
    if (includer.sizedEdges) requireBandwidth(fields, addingTo(warnings), { file: includer.sizedEdges });
    else if (hasDataSizes((document.data as Fields).edges))
      requireBandwidth(fields, addingTo(warnings), { path: ["edges"] });
  } catch (error) {
    throw await inDocument(error);
  }

  async function parse(seed?: number): Promise<LoadedScenario<Scenario>> {
    const all = [...warnings];
    try {
      const { trace } = includer;
      return { scenario: problem.parse(fields, { seed, warn: addingTo(all) }), warnings: all, ...(trace && { trace }) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const { path = [] } = error.place;
      const place = includer.origins.get(path[0])?.(path.slice(1)) ?? { path };
      throw await inDocument(new InputError(error.reason, place));
    }
  }
  return { fields, warnings, parse };
}

/** Reads, expands and validates a scenario file of the given problem. */
export async function loadScenario<Scenario>(
  fileSystem: FileSystem,
  file: string,
  problem: Parser<Scenario>,
  { seed, unit }: LoadSettings = {},
): Promise<LoadedScenario<Scenario>> {
  const document = await readScenario(fileSystem, file, { problems: [problem], problem: problem.name, unit });
  problemOf(document, [problem]);
  return (await expandScenario(fileSystem, document, problem)).parse(seed);
}
