import { basename, join } from "node:path";
import type { OpenScenario } from "@cloudsched/experiments";
import type { Trace } from "@cloudsched/experiments/internal";
import type { Command } from "commander";
import { note, print, warn } from "../output/terminal.js";

export function addRightsize(program: Command): void {
  program
    .command("rightsize")
    .description("give the cpus, memory and time that each process of a Nextflow pipeline should ask for")
    .argument("<trace...>", "what nextflow run -with-trace wrote, for one run or several")
    .option("--against <trace>", "score the sizes on another run")
    .option("--prices <list>", "price the run before and after, on these instance types")
    .option("--json", "print the sizes as JSON")
    .option("--out <folder>", "write rightsize.config, rightsize.json, report.html and its figures")
    .action(rightsize);
}

interface Flags {
  readonly against?: string;
  readonly prices?: string;
  readonly json?: boolean;
  readonly out?: string;
}

async function readTrace(file: string): Promise<Trace> {
  const { DISK } = await import("../disk.js");
  const { withActivity } = await import("../output/activity.js");
  return { file, attempts: await withActivity(`reading ${file}`, () => DISK.readTaskAttempts(file)) };
}

async function rightsize(files: string[], { against, prices, json, out }: Flags): Promise<void> {
  const { ADVICE } = await import("@cloudsched/experiments");
  const { ADVICE_VIEWS } = await import("@cloudsched/report");
  const { DISK, inFile } = await import("../disk.js");
  const { withActivity } = await import("../output/activity.js");
  const { makeFolder, writeReport } = await import("../output/files.js");
  const { printJson } = await import("../output/json.js");
  const { nextflowConfig, rightsizeTraces } = await ADVICE.rightsize();

  const traces: Trace[] = [];
  for (const file of files) traces.push(await readTrace(file));
  const other = against === undefined ? undefined : await readTrace(against);
  const sizing = await rightsizeTraces(traces, { against: other, prices, files: DISK, withActivity });
  const { document } = sizing;
  document.warnings.forEach(warn);

  // Files go first: a closed pipe ends the program.
  let written: string | undefined;
  if (out !== undefined) {
    // A trace that gives no config is refused before the folder is made.
    await inFile(files[0], () => nextflowConfig(document.processes));
    await makeFolder(out, ["rightsize.config", "rightsize.json", "report.html", "figures/"]);
    const { rightsizeFiles } = await ADVICE_VIEWS.rightsizeFiles();
    const title = basename(files[0]) + (files.length > 1 ? ` and ${files.length - 1} more` : "");
    const report = await writeReport(out, (fonts) => rightsizeFiles(sizing, title, fonts));
    written = `The config, for nextflow run -c, is ${join(out, "rightsize.config")}\nThe report is ${report}`;
  }
  if (json) await printJson(document);
  else print((await ADVICE_VIEWS.rightsize()).describeSizes(document));
  if (written) note(`\n${written}`);
}

/** Says what `rightsize` would save, if the scenario's workflow is a trace whose requests are far above its use. */
export async function noteSaving({ trace }: OpenScenario): Promise<void> {
  if (!trace) return;
  const { InputError } = await import("@cloudsched/core");
  const { ADVICE } = await import("@cloudsched/experiments");
  const { ADVICE_VIEWS } = await import("@cloudsched/report");
  try {
    const { document } = await (await ADVICE.rightsize()).rightsizeTraces([trace]);
    const hint = (await ADVICE_VIEWS.rightsize()).savingHint(document, trace.file);
    if (hint) note(`\n${hint}`);
  } catch (error) {
    // A trace that gives no sizes can still be scheduled.
    if (!(error instanceof InputError)) throw error;
  }
}
