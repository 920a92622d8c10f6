import { basename } from "node:path";
import type { Command } from "commander";
import { PLUGIN, wholeNumber } from "../flags.js";
import type { OutputFlags } from "../output/present.js";
import { warn } from "../output/terminal.js";
import { loadPlugins } from "../plugins.js";

export function addConsolidate(program: Command): void {
  program
    .command("consolidate")
    .description("plan the VM migrations that save a real fleet power, in a safe order")
    .argument("<snapshot>", "hosts, and VMs with their present host and usage history, in YAML or JSON")
    .option("-a, --algorithm <name[:key=value,...]>", "adaptive, pabfd, fgrsa or a plug-in's", "adaptive")
    .option("--horizon <time>", "plan only for the coming hours, such as 8h, by the same hours of earlier days")
    .option("--overload <share>", "how much of the time a host that gains a VM may be overloaded (default: 2.5%)")
    .option("--spare <n>", "keep room for the VMs of any n hosts that fail", wholeNumber(0, 100))
    .option("--json", "print the plan as JSON")
    .option("--out <dir>", "write plan.json, migrations.csv, and report.html with each host's load")
    .option(...PLUGIN)
    .action(consolidate);
}

interface Flags extends OutputFlags {
  readonly algorithm: string;
  readonly horizon?: string;
  readonly overload?: string;
  readonly spare?: number;
  readonly plugin?: readonly string[];
}

async function consolidate(file: string, flags: Flags): Promise<void> {
  const { chooseAlgorithms, FORMAT_VERSION, loadProblem, schedulersOf } = await import("@cloudsched/experiments");
  const { ADVICE, ADVICE_VIEWS, DISK, makeFolder, present } = await import("../advice.js");

  const schedulers = schedulersOf(await loadProblem("energy"), await loadPlugins(flags.plugin));
  const [choice] = await chooseAlgorithms(schedulers, [flags.algorithm], { files: DISK });
  const plan = await (await ADVICE.consolidate()).consolidateFile(file, choice, { ...flags, files: DISK });
  plan.warnings.forEach(warn);
  if (flags.out !== undefined) await makeFolder(flags.out, ["figures/"]);
  await present(flags, {
    document: { formatVersion: FORMAT_VERSION, ...plan },
    text: async () => (await ADVICE_VIEWS.consolidate()).describePlan(plan),
    files: async (fonts) => (await ADVICE_VIEWS.consolidateFiles()).planFiles(plan, basename(file), fonts),
  });
}
