import { basename } from "node:path";
import type { Command } from "commander";
import { collect, PLUGIN, SEED, wholeNumber } from "../flags.js";
import type { OutputFlags } from "../output/present.js";
import { warn } from "../output/terminal.js";
import { loadPlugins } from "../plugins.js";

export function addFront(program: Command): void {
  program
    .command("front")
    .description("give each algorithm's Pareto front of cost against makespan, with its hypervolume")
    .argument("<scenario>", "a lease scenario, whose deadline or budget is ignored")
    .option("-a, --algorithm <name[:key=value,...]>", "may be repeated (default: all but exact)", collect)
    .option("--deadlines <n>", "how many deadlines each algorithm is given (default: 10)", wholeNumber(1, 1000))
    .option(...SEED)
    .option("--json", "print the fronts as JSON, with their schedules")
    .option("--out <folder>", "write front.json, front.csv, report.html and the plot")
    .option(...PLUGIN)
    .action(front);
}

interface Flags extends OutputFlags {
  readonly algorithm?: string[];
  readonly deadlines?: number;
  readonly seed?: number;
  readonly plugin?: string[];
}

async function front(file: string, flags: Flags): Promise<void> {
  const { chooseAlgorithms, schedulersOf } = await import("@cloudsched/experiments");
  const { ADVICE, ADVICE_VIEWS, DISK, makeFolder, openFor, present, withActivity } = await import("../advice.js");

  const { algorithm, deadlines, seed, out, plugin } = flags;
  const opened = await openFor("front", "lease", file, seed);
  const schedulers = schedulersOf(opened.problem, await loadPlugins(plugin));
  const choices = await chooseAlgorithms(schedulers, algorithm, { files: DISK });
  if (out !== undefined) await makeFolder(out, ["front.json", "front.csv", "report.html", "figures/"]);
  const document = await (await ADVICE.front()).paretoFronts(opened, choices, { deadlines, warn, withActivity });
  await present(flags, {
    document,
    text: async () => (await ADVICE_VIEWS.front()).describeFronts(document),
    files: async (fonts) => (await ADVICE_VIEWS.frontFiles()).frontFiles(document, basename(file), fonts),
  });
}
