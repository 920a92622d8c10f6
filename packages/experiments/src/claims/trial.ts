// Runs the papers' experiments and judges their claims.
import type { Problem, Warn } from "@cloudsched/core";
import { type Files, NO_FILES } from "../files.js";
import { describeFailures, raiseFailures } from "../sweep/failures.js";
import { prepare } from "../sweep/prepare.js";
import { Results } from "../sweep/results.js";
import { runInTurn, type Runner, type Work } from "../sweep/runner.js";
import { judge, type JudgedClaim } from "./judge.js";
import { planReadings } from "./readings.js";

/** One paper, put to the test. */
export interface Trial {
  readonly problem: Problem;
  /** Those under the main assumptions. */
  readonly experiments: ReadonlyMap<string, Results>;
  readonly claims: readonly JudgedClaim[];
}

export interface TrialSettings {
  /** Fewer seeds and points. */
  readonly quick?: boolean;
  readonly run?: Runner;
  readonly files?: Files;
  readonly warn?: Warn;
}

export async function tryPapers(problems: readonly Problem[], settings: TrialSettings): Promise<Trial[]> {
  const { quick = false, run = runInTurn, files = NO_FILES, warn = (): void => {} } = settings;
  const works: Work[] = [];
  const papers = problems.map((problem) => ({
    problem,
    readings: planReadings(problem.paper, quick),
    sweeps: [] as Results[],
  }));
  for (const { problem, readings, sweeps } of papers) {
    for (const { name, experiment } of readings.sweeps) {
      const file = `${problem.name}/${name}`;
      const setup = { ...experiment, problem, scenario: { file, data: experiment.scenario }, source: { file }, files };
      const sweep = await prepare(setup, new Map(), (warning) => warn(`${file}: ${warning}`));
      const results = new Results(sweep.design);
      sweeps.push(results);
      works.push({ sweep, runs: results.missing(), sink: (number, outcome) => void results.add(number, outcome) });
    }
  }

  await run(works);
  const all = papers.flatMap(({ sweeps }) => sweeps);
  // No verdict rests on an experiment with runs missing.
  for (const results of all) raiseFailures(results, true);
  all.flatMap(describeFailures).forEach((failure) => warn(failure));

  return papers.map(({ problem, readings, sweeps }) => ({
    problem,
    experiments: new Map([...readings.main.keys()].map((name, at) => [name, sweeps[at]])),
    claims: problem.paper.claims.map((claim) => judge(claim, readings, sweeps)),
  }));
}
