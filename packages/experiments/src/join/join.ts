// From files that a user hands over together to the scenario that joins them.
import { type Fields, InputError } from "@cloudsched/core";
import { type FileKind, type FileSystem, readersOn, recognise } from "@cloudsched/formats";
import { Form, type Found, type Question } from "./form.js";
import { scenarioFor } from "./scenarios.js";
import { withTables } from "./tables.js";

export interface Joined {
  /** The file that the others go with. */
  readonly main?: string;
  readonly kinds: ReadonlyMap<string, FileKind>;
  /** Left out if `main` is a scenario, an experiment or a snapshot already. Its paths are those that were given. */
  readonly scenario?: Fields;
  /** What was assumed, and which files are not used. */
  readonly notes: readonly string[];
  /** Unless the user has confirmed their values, the scenario rests on suggestions. */
  readonly questions: readonly Question[];
}

const DOCUMENTS: readonly FileKind[] = ["experiment", "scenario", "fleet snapshot"];
const RUNNABLE: readonly FileKind[] = [
  "job log",
  "workflow",
  "Nextflow trace",
  "ETC matrix",
  "Slurm topology",
  "trace archive",
];

const PARTNERS: Partial<Record<FileKind, string>> = {
  "slurm.conf": "a job log from sacct",
  "Slurm nodes": "a job log from sacct",
  "Slurm associations": "a job log from sacct",
  "Slurm QOS": "a job log from sacct",
  "carbon intensities": "a job log",
  results: "the scenario that it was made for",
  "price list": "a workflow or a Nextflow trace",
  "Mermaid graph": "the trace of its Nextflow run",
};

export async function joinFiles(
  fileSystem: FileSystem,
  names: readonly string[],
  answers: Readonly<Record<string, string>> = {},
): Promise<Joined> {
  const { kinds, refusals } = await recogniseAll(fileSystem, names);
  const form = new Form(answers);
  const of = (...wanted: FileKind[]): string[] =>
    wanted.flatMap((kind) => names.filter((name) => kinds.get(name) === kind));
  const found: Found = { of, form, notes: [], files: readersOn(fileSystem) };
  const { notes } = found;
  const { questions } = form;

  // An experiment stands for the scenario that it names, and a scenario in JSON is often a resolved copy.
  const isJson = (name: string): number => Number(name.endsWith(".json"));
  const documents = of(...DOCUMENTS).sort((a, b) => isJson(a) - isJson(b));
  const candidates =
    documents.length > 0
      ? documents
      : [
          ...of(...RUNNABLE),
          ...(of("Nextflow trace").length > 0 ? [] : of("DOT graph")),
          ...of("PlanetLab trace", "Bitbrains trace").slice(0, 1),
        ];
  const main = form.pick("main", "The file to run", candidates);
  const kind = kinds.get(main ?? "");
  if (kind && DOCUMENTS.includes(kind)) return { main, kinds, notes, questions };
  if (main === undefined && of("matrix", "table").length === 0) throw refusals[0] ?? nothingToRun(names, kinds);

  const scenario = await withTables(main && kind ? await scenarioFor(main, kind, found) : {}, found);
  if (scenario.problem === "topology" && !scenario.jobs) {
    Object.assign(scenario, { generate: { jobs: 20, size: 4 } });
    notes.push("a network has no jobs, so those under generate are made up");
  }
  const written = JSON.stringify(scenario);
  // These are read without being named: results to check, a folder's traces, and what a slurm.conf includes.
  const implied = new Set([
    ...of("results"),
    ...(scenario.vms ? of("PlanetLab trace", "Bitbrains trace") : []),
    ...(scenario.slurm ? of("slurm.conf") : []),
  ]);
  const unused = names.filter((name) => !written.includes(JSON.stringify(name)) && !implied.has(name));
  if (unused.length > 0)
    notes.push(`not used: ${unused.slice(0, 8).join(", ")}${unused.length > 8 ? " and more" : ""}`);
  notes.push(...refusals.slice(0, 3).map(({ message }) => message));
  return { main, kinds, scenario, notes, questions };
}

/** A folder may hold files that cannot be read, which do not stop the others. */
async function recogniseAll(
  fileSystem: FileSystem,
  names: readonly string[],
): Promise<{ kinds: Map<string, FileKind>; refusals: InputError[] }> {
  const [kinds, refusals] = [new Map<string, FileKind>(), [] as InputError[]];
  for (const name of names) {
    try {
      const kind = await recognise(fileSystem, name);
      if (kind) kinds.set(name, kind);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refusals.push(error);
    }
  }
  return { kinds, refusals };
}

function nothingToRun(names: readonly string[], kinds: ReadonlyMap<string, FileKind>): InputError {
  for (const [file, kind] of kinds) {
    if (PARTNERS[kind]) return new InputError(`this goes with ${PARTNERS[kind]}; open them together`, { file });
  }
  const reason = "this is not a scenario, a workflow, a job log, a CPU trace, a network or a table";
  return new InputError(reason, { file: names[0] });
}
