import { availableParallelism } from "node:os";
import { type BatchScenario, tune, type TuneSettings, type Tuning } from "@cloudsched/batch-backfill";
import { Tinypool } from "tinypool";
import { ProgressBar } from "../output/progress-bar.js";

/** Threads are started as they are needed, and each gets a copy of the scenario. */
export async function tuneOnThreads(
  scenario: BatchScenario,
  settings: TuneSettings,
  threads: number = availableParallelism(),
): Promise<Tuning> {
  const pool = new Tinypool({
    filename: new URL("thread.js", import.meta.url).href,
    name: "replay",
    workerData: scenario,
    minThreads: 1,
    maxThreads: threads,
    idleTimeout: 60_000,
  });
  let bar: ProgressBar | undefined;
  try {
    return await tune(scenario, {
      ...settings,
      run: (trial) => pool.run(trial),
      onProgress: (done, total) => void Object.assign((bar ??= new ProgressBar("replays", total)), { done, total }),
    });
  } finally {
    if (bar) bar.total = bar.done;
    bar?.stop();
    await pool.destroy();
  }
}
