// The program of a worker thread: it replays one scenario under the settings that it is sent.
import { type BatchScenario, runTrial, type Trial, type TrialOutcome } from "@cloudsched/batch-backfill";
import { Tinypool } from "tinypool";

export function replay(trial: Trial): Promise<TrialOutcome> {
  return runTrial(Tinypool.workerData as BatchScenario, trial);
}
