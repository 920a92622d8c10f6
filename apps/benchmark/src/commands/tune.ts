import { basename } from "node:path";
import type { BatchScenario } from "@cloudsched/batch-backfill";
import type { Command } from "commander";
import { JOBS, SEED, wholeNumber } from "../flags.js";
import type { OutputFlags } from "../output/present.js";
import { warn } from "../output/terminal.js";

export function addTune(program: Command): void {
  program
    .command("tune")
    .description("find lines for slurm.conf that shorten waits, judged on jobs that the search did not see")
    .argument("<scenario>", "a batch scenario with a log and a slurm field")
    .option("--metric <name>", "boundedSlowdown (the default), meanWait, p95Wait or maxWait")
    .option("--trials <n>", "how many settings are searched (default: 240)", wholeNumber(1, 100_000))
    .option(...SEED)
    .option(...JOBS)
    .option("--json", "print the advice as JSON")
    .option("--out <folder>", "write tune.json, tuned.conf and report.html")
    .action(tune);
}

interface Flags extends OutputFlags {
  readonly metric?: string;
  readonly trials?: number;
  readonly seed?: number;
  readonly jobs?: number;
}

async function tune(file: string, flags: Flags): Promise<void> {
  const { ADVICE_VIEWS, makeFolder, openFor, present } = await import("../advice.js");
  const { tuneOnThreads } = await import("../tune/threads.js");

  const { metric, trials, seed, jobs, out } = flags;
  const opened = await openFor("tune", "batch", file, seed);
  opened.warnings.forEach(warn);
  if (out !== undefined) await makeFolder(out, ["tune.json", "tuned.conf", "report.html"]);
  const tuning = await tuneOnThreads(opened.scenario as BatchScenario, { metric, trials, seed, warn }, jobs);
  await present(flags, {
    document: tuning,
    text: async () => (await ADVICE_VIEWS.tune()).describeTuning(tuning),
    files: async (fonts) => (await ADVICE_VIEWS.tuneFiles()).tuneFiles(tuning, basename(file), fonts),
  });
}
