import { resolve } from "node:path";
import type { Problem } from "@cloudsched/core";
import type { Runner } from "@cloudsched/experiments";
import type { Command } from "commander";
import { version } from "../../package.json";
import { JOBS } from "../flags.js";
import type { OutputFlags } from "../output/present.js";
import { warn } from "../output/terminal.js";

export function addReproduce(program: Command): void {
  program
    .command("reproduce")
    .description("run the papers' experiments, and give a verdict on each claim")
    .argument("[problem]", "only this problem's paper")
    .option("--quick", "fewer seeds and points")
    .option("--json", "print the verdicts as JSON")
    .option("--out <dir>", "write report.html with the curves, its figures, verdicts.md and verdicts.json")
    .option(...JOBS)
    .action(runPapers);
}

interface ReproduceOptions extends OutputFlags {
  readonly quick?: boolean;
  readonly jobs?: number;
}

async function runPapers(name: string | undefined, options: ReproduceOptions): Promise<void> {
  const { loadProblem, PROBLEMS, reproduce } = await import("@cloudsched/experiments");
  const { verdictDocument, verdictFiles, verdictText } = await import("@cloudsched/report/sweeps");
  const { makeFolder } = await import("../output/files.js");
  const { present } = await import("../output/present.js");
  const { DISK_WITH_PATTERNS } = await import("../sweep/patterns.js");
  const { runLocally, withProgress } = await import("../sweep/pool.js");

  const { quick = false, out } = options;
  const loaded = await Promise.all(name === undefined ? PROBLEMS.map((entry) => entry.load()) : [loadProblem(name)]);
  const problems = await Promise.all(loaded.map(withKthLog));
  if (out !== undefined) await makeFolder(out, ["verdicts.md", "verdicts.json", "report.html", "figures/"]);
  const run: Runner = (works) => withProgress(works, (counted) => runLocally(counted, options));
  const trials = await reproduce(problems, { quick, run, files: DISK_WITH_PATTERNS, warn });
  await present(options, {
    document: verdictDocument(trials, quick),
    text: () => verdictText(trials),
    files: (fonts) => verdictFiles(trials, { quick, version }, fonts),
  });
}

/** The batch problem's claims are tried on the real log, if the user has it. */
async function withKthLog(problem: Problem): Promise<Problem> {
  const log = process.env.CLOUDSCHED_KTH_LOG;
  if (problem.name !== "batch" || !log) return problem;
  return { ...problem, paper: (await import("@cloudsched/batch-backfill")).publishedClaims(resolve(log)) };
}
