import type { Scheduler, Warn } from "@cloudsched/core";
import { type Files, NO_FILES } from "../files.js";
import { allPoints, type Design, locate, runCount, runNumber } from "./design.js";
import { parseExperiment } from "./experiment.js";
import { describeFailures, raiseFailures } from "./failures.js";
import { chooseFocus } from "./focus.js";
import { requireKnownNames } from "./names.js";
import type { Outcome, Sink } from "./outcome.js";
import { prepare } from "./prepare.js";
import { ranking, type Ranking } from "./ranking.js";
import { Results } from "./results.js";
import { runInTurn, type Runner } from "./runner.js";
import type { Study } from "./samples.js";

export interface SweepSettings {
  /** By default, the runs are done in this thread. They are listed seed by seed. */
  readonly run?: Runner;
  /** More algorithms, which the experiment may name. */
  readonly schedulers?: readonly Scheduler[];
  readonly files?: Files;
  readonly warn?: Warn;
  /** Called when all runs up to a further seed are done. `soFar` gives the study of an experiment with those seeds alone. */
  readonly onSeed?: (soFar: () => Study) => void;
}

export async function sweepInMemory(
  experiment: unknown,
  settings: SweepSettings,
): Promise<Study & { readonly ranking: Ranking }> {
  const { schedulers = [], files = NO_FILES, warn = (): void => {}, onSeed } = settings;
  const { run = (works): Promise<void> => runInTurn(works, schedulers) } = settings;
  const setup = await parseExperiment({ file: "experiment", data: experiment }, files);
  const { problem, names } = setup;
  // They come from no file, so a name stands for the digest that marks a plug-in.
  const sweep = await prepare(setup, new Map(schedulers.map((one) => [one, { plugin: one.name }])), warn);
  const { design } = sweep;
  requireKnownNames(names, problem, design);
  const focus = chooseFocus(problem, design, setup);
  const studyOf = (results: Results): Study => ({ problem, results, names, ...focus });

  const results = new Results(design);
  const watch = onSeed && watchSeeds(design, (soFar) => onSeed(() => studyOf(soFar())));
  const sink: Sink = (number, outcome) => void (results.add(number, outcome) && watch?.(number, outcome));
  await run([{ sweep, runs: runsBySeed(design), sink }]);
  raiseFailures(results);
  describeFailures(results).forEach((failure) => warn(failure));
  return { ...studyOf(results), ranking: ranking(studyOf(results), focus) };
}

/** A design with fewer seeds has the same runs in the same places, and ends sooner. */
function runsBySeed(design: Design): number[] {
  const points = allPoints(design.axes);
  return Array.from({ length: design.seeds }).flatMap((_, before) =>
    points.flatMap((point) => design.algorithms.map((_, at) => runNumber(design, point, before + 1, at))),
  );
}

/** A seed counts only after all earlier ones, or the seeds whose runs are quick would stand for the rest. */
function watchSeeds(design: Design, onSeed: (soFar: () => Results) => void): Sink {
  const outcomes = new Map<number, Outcome>();
  const missing = Array<number>(design.seeds).fill(runCount({ ...design, seeds: 1 }));
  let whole = 0;
  function upTo(seeds: number): Results {
    const results = new Results({ ...design, seeds });
    const runs = runsBySeed(design);
    runsBySeed(results.design).forEach((run, at) => results.add(run, outcomes.get(runs[at]) as Outcome));
    return results;
  }
  return (run, outcome) => {
    outcomes.set(run, outcome);
    missing[locate(design, run).seed - 1]--;
    if (missing[whole] !== 0) return;
    while (missing[whole] === 0) whole++;
    onSeed(() => upTo(whole));
  };
}
