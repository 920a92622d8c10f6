// The search for Slurm's settings. One worker leads it, and others, one for each core, do its replays.
import {
  type BatchScenario,
  runTrial,
  type Trial,
  type TrialOutcome,
  tune as search,
} from "@cloudsched/batch-backfill";
import { InputError } from "@cloudsched/core";
import { openScenario } from "@cloudsched/experiments";
import { ADVICE_VIEWS } from "@cloudsched/report";
import { expose, wrap } from "comlink";
import { type Advice, firstOf, type Settings } from "./advice.js";
import { shown } from "./shown.js";
import { filesOf, type Source } from "./source.js";

export interface Progress {
  readonly done: number;
  /** 0 while the work is still being planned. */
  readonly total: number;
}

interface Helper {
  open(scenario: BatchScenario): void;
  replay(trial: Trial): Promise<TrialOutcome>;
}

/** Makes this worker do the replays that come through `port`. */
export function help(port: MessagePort): void {
  let scenario: BatchScenario;
  expose(
    { open: (given) => void (scenario = given), replay: (trial) => runTrial(scenario, trial) } satisfies Helper,
    port,
  );
}

export async function tune(
  source: Source,
  { metric, trials }: Settings,
  page: MessagePort,
  ...ports: MessagePort[]
): Promise<Advice> {
  if (trials !== undefined && !/^[1-9]\d{0,4}$/.test(trials))
    throw new InputError("the settings to try are a whole number from 1 to 99,999");
  const opened = await openScenario(source.file, filesOf(source), source);
  const scenario = opened.scenario as BatchScenario;
  const helpers = ports.map((port) => wrap<Helper>(port));
  await Promise.all(helpers.map((helper) => helper.open(scenario)));
  const warnings = [...opened.warnings];
  let dealt = 0;
  const tuning = await search(scenario, {
    metric,
    trials: trials === undefined ? undefined : Number(trials),
    seed: source.seed,
    run: (trial) => helpers[dealt++ % helpers.length].replay(trial),
    onProgress: (done, total) => page.postMessage({ done, total } satisfies Progress),
    warn: (warning) => void warnings.push(warning),
  });
  const { leftOut, trust, verdictOf } = await ADVICE_VIEWS.tune();
  const { tuneFigures, tuneFiles } = await ADVICE_VIEWS.tuneFiles();
  return {
    finding: verdictOf(tuning),
    remarks: [trust(tuning), ...leftOut(tuning)],
    warnings,
    figures: await shown(tuneFigures(tuning)),
    files: await firstOf(tuneFiles(tuning, source.file), 2),
  };
}
