import { basename, join } from "node:path";
import type { OpenScenario } from "@cloudsched/experiments";
import type { Trace } from "@cloudsched/experiments/internal";
import type { Command } from "commander";
import type { OutputFlags } from "../output/present.js";
import { note, warn } from "../output/terminal.js";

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

interface Flags extends OutputFlags {
  readonly against?: string;
  readonly prices?: string;
}

async function readTrace(file: string): Promise<Trace> {
  const { DISK, withActivity } = await import("../advice.js");
  return { file, attempts: await withActivity(`reading ${file}`, () => DISK.readTaskAttempts(file)) };
}

async function rightsize(files: string[], { against, prices, ...flags }: Flags): Promise<void> {
  const { ADVICE, ADVICE_VIEWS, DISK, makeFolder, present, withActivity } = await import("../advice.js");
  const { inFile } = await import("../disk.js");
  const { nextflowConfig, rightsizeTraces } = await ADVICE.rightsize();

  const traces: Trace[] = [];
  for (const file of files) traces.push(await readTrace(file));
  const other = against === undefined ? undefined : await readTrace(against);
  const sizing = await rightsizeTraces(traces, { against: other, prices, files: DISK, withActivity });
  const { document } = sizing;
  document.warnings.forEach(warn);

  const { out } = flags;
  if (out !== undefined) {
    // A trace that gives no config is refused before the folder is made.
    await inFile(files[0], () => nextflowConfig(document.processes));
    await makeFolder(out, ["rightsize.config", "rightsize.json", "report.html", "figures/"]);
  }
  const title = basename(files[0]) + (files.length > 1 ? ` and ${files.length - 1} more` : "");
  await present(flags, {
    document,
    text: async () => (await ADVICE_VIEWS.rightsize()).describeSizes(document),
    files: async (fonts) => (await ADVICE_VIEWS.rightsizeFiles()).rightsizeFiles(sizing, title, fonts),
    written: out && `The config, for nextflow run -c, is ${join(out, "rightsize.config")}`,
  });
}

/** Says what `rightsize` would save, if the scenario's workflow is a trace whose requests are far above its use. */
export async function noteSaving({ trace }: OpenScenario): Promise<void> {
  if (!trace) return;
  const { InputError } = await import("@cloudsched/core");
  const { ADVICE, ADVICE_VIEWS } = await import("../advice.js");
  try {
    const { document } = await (await ADVICE.rightsize()).rightsizeTraces([trace]);
    const hint = (await ADVICE_VIEWS.rightsize()).savingHint(document, trace.file);
    if (hint) note(`\n${hint}`);
  } catch (error) {
    // A trace that gives no sizes can still be scheduled.
    if (!(error instanceof InputError)) throw error;
  }
}
