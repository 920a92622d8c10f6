// From an experiment to a sweep. All that can be refused is refused here, before any run.
import {
  type Experiment,
  InputError,
  LIMITS,
  type Path,
  type Problem,
  requireWithin,
  type Scheduler,
  type Warn,
} from "@cloudsched/core";
import type { Document, ScenarioDocument } from "@cloudsched/formats";
import { type Choice, chooseAlgorithms, schedulersOf } from "../algorithms.js";
import { rewording } from "../errors.js";
import type { Files } from "../files.js";
import { jsonPieces } from "../json.js";
import { axisOf, requireDistinct } from "./axes.js";
import {
  type Algorithm,
  allPoints,
  type Axis,
  pointAt,
  type PointFacts,
  runCount,
  showPoint,
  type Sweep,
} from "./design.js";
import { digest } from "./digest.js";
import { varied } from "./vary.js";

/** Each plug-in, with the digests of its file and of the files that it imports. */
export type Plugins = ReadonlyMap<Scheduler, Pick<Algorithm, "plugin" | "imports">>;

export interface Setup extends Partial<Pick<Experiment, "vary" | "algorithms">> {
  readonly problem: Problem;
  readonly scenario: ScenarioDocument;
  readonly seeds: number;
  /** The experiment's own file. */
  readonly source: Omit<Document, "data">;
  readonly files: Files;
}

export async function prepare(setup: Setup, plugins: Plugins, warn: Warn): Promise<Sweep> {
  const { problem, seeds, source, files, vary = {} } = setup;
  const reading = { files, namedIn: source.file };
  const choices = await at(source, ["algorithms"], () => {
    requireDistinct(setup.algorithms ?? []);
    return chooseAlgorithms(schedulersOf(problem, [...plugins.keys()]), setup.algorithms, reading);
  });
  const axes: Axis[] = [];
  for (const [path, values] of Object.entries(vary)) {
    axes.push(await at(source, ["vary", path], () => axisOf(path, values, problem.shape(), choices, reading)));
  }
  const requireFewRuns = (algorithms: Choice[]): void =>
    requireWithin(runCount({ axes, seeds, algorithms }), LIMITS.sweepRuns, "runs", { file: source.file });
  const isCertain = ({ label, scheduler }: Choice): boolean =>
    setup.algorithms !== undefined ||
    !scheduler.runsByDefault ||
    axes.some(({ option }) => option?.settings[0][label] !== undefined);
  // Too many runs are refused before any point is read.
  requireFewRuns(choices.filter(isCertain));

  let suited = choices;
  const rankings: (readonly string[])[] = [];
  const { parts, points, facts } = await resolvePoints(setup, axes, warn, (scenario) => {
    suited = suited.filter((choice) => isCertain(choice) || choice.scheduler.runsByDefault?.(scenario) === true);
    if (problem.ranking) rankings.push(problem.ranking(scenario));
  });
  requireFewRuns(suited);
  const algorithms = suited.map(({ label, scheduler, options }) => ({
    label,
    name: scheduler.name,
    options,
    ...plugins.get(scheduler),
  }));
  const generated = points.some((fields) => "generate" in fields);
  const scenarios = digest(facts.map(({ content }) => content));
  const ranking = sharedRanking(rankings, problem.objective);
  const design = { problem: problem.name, axes, algorithms, seeds, generated, scenarios, points: facts, ranking };
  return { design, parts, points };
}

async function resolvePoints(
  { problem, scenario, source, files }: Setup,
  axes: readonly Axis[],
  warn: Warn,
  visit: (scenario: unknown) => void,
): Promise<Pick<Sweep, "parts" | "points"> & { facts: PointFacts[] }> {
  const shape = problem.shape();
  const parts: unknown[] = [];
  const points: Sweep["points"] = [];
  const facts: PointFacts[] = [];
  const [partByDigest, pointByDigest] = [new Map<string, number>(), new Map<string, number>()];
  const warnings = new Set<string>();
  for (const number of allPoints(axes)) {
    const point = pointAt(axes, number);
    const resolve = async (): Promise<void> => {
      const changes = Object.fromEntries(axes.flatMap(({ path, option }) => (option ? [] : [[path, point[path]]])));
      const data = varied(scenario.data, changes, shape, source.file);
      const expanded = await files.expandScenario({ ...scenario, data }, problem);
      const first = await expanded.parse();
      for (const warning of first.warnings) warnings.add(warning);
      visit(first.scenario);

      const places: Record<string, number> = {};
      let content = "";
      for (const field of Object.keys(expanded.fields).sort()) {
        const value = expanded.fields[field];
        if (value === undefined) continue;
        const key = digest(JSON.stringify(value));
        places[field] = partByDigest.get(key) ?? parts.push(value) - 1;
        partByDigest.set(key, places[field]);
        content += field + key;
      }
      points.push(places);

      // Two seeds show whether a generator has anything left to draw. A draw that fails does so again in its own runs.
      const second = "generate" in places ? await expanded.parse(2).catch(() => ({ scenario: null })) : undefined;
      const draws = [first, second ?? []].flat().map((draw) => digest(jsonPieces(draw.scenario)));
      const key = [...new Set(draws)].join();
      if (!pointByDigest.has(key)) pointByDigest.set(key, number);
      facts.push({ content, sameAs: pointByDigest.get(key) as number, drawn: key !== draws[0] });
    };
    await (axes.length > 0 ? at(source, ["vary"], resolve, `at ${showPoint(point)}: `) : resolve());
  }
  warnings.forEach((warning) => warn(warning));
  return { parts, points, facts };
}

/** Where the points' rankings differ: the criteria that all of them open with, then the objective. */
function sharedRanking(rankings: readonly (readonly string[])[], objective: string): string[] | undefined {
  const parting = rankings[0]?.findIndex((name, at) => rankings.some((other) => other[at] !== name));
  return rankings[0] && [...new Set(parting < 0 ? rankings[0] : [...rankings[0].slice(0, parting), objective])];
}

/** Runs `work`, and reports an input error in it as one at `path` in the experiment. */
function at<Value>(
  { file, lineOf }: Setup["source"],
  path: Path,
  work: () => Value | Promise<Value>,
  opening: string = "",
): Promise<Value> {
  return rewording(work, async (error) => {
    const cause = error.place.file === file ? new InputError(error.reason, { path: error.place.path }) : error;
    return new InputError(opening + cause.message, { file, line: await lineOf?.(path), path });
  });
}
