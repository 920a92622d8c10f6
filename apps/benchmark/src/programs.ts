// What the app's one script offers: the command line, and the work of each kind of worker thread.
import type { Trial, TrialOutcome } from "@cloudsched/batch-backfill";
import type { Batch } from "./sweep/threads.js";

export async function main(): Promise<void> {
  await import("./cli.js");
}

export async function runBatch(batch: Batch): Promise<void> {
  return (await import("./sweep/thread.js")).runBatch(batch);
}

export async function replay(trial: Trial): Promise<TrialOutcome> {
  return (await import("./tune/thread.js")).replay(trial);
}
