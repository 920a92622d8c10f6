import type { TreeOptions } from "@cloudsched/topology-aware";
import { type Command, Option } from "commander";
import { collect, SEED, wholeNumber } from "../flags.js";
import { print, warn } from "../output/terminal.js";

export function addPlace(program: Command): void {
  program
    .command("place")
    .description("print the closest machines of a measured network, for mpirun or srun")
    .argument("<scenario>", "a topology scenario, such as probe writes; a topology.conf; or a latency matrix")
    .option("--size <n>", "how many machines", wholeNumber(1))
    .option("--busy <hosts>", "machines to leave out, as a,b or n[01-04]; may be repeated", collect)
    .addOption(
      new Option("--format <format>", "slurm takes no size, and prints the tree as a topology.conf")
        .choices(["hostfile", "nodelist", "json", "slurm"])
        .default("hostfile"),
    )
    .option("-a, --algorithm <name[:key=value,...]>", "what chooses the machines", "clique:steps=20000000")
    .option("--unit <unit>", "of a bare matrix that states none, such as ms")
    .option("--levels <n>", "with slurm: the tree's thresholds (default: 6)", wholeNumber(1, 100))
    .addOption(
      new Option("--spacing <spacing>", "with slurm: of the thresholds (default: linear)").choices(["linear", "log"]),
    )
    .option(...SEED)
    .action(place);
}

interface Flags extends Partial<TreeOptions> {
  readonly size?: number;
  readonly busy?: readonly string[];
  readonly format: "hostfile" | "nodelist" | "json" | "slurm";
  readonly algorithm: string;
  readonly seed?: number;
  readonly unit?: string;
}

async function place(file: string, flags: Flags): Promise<void> {
  const { InputError } = await import("@cloudsched/core");
  const { ADVICE, ADVICE_VIEWS, DISK } = await import("../advice.js");
  const { printJson } = await import("../output/json.js");

  const { size, busy = [], format, levels, spacing } = flags;
  if (format === "slurm") {
    if (size || busy.length > 0)
      throw new InputError("--format slurm prints all machines, and takes no --size or --busy");
  } else if (!size) {
    throw new InputError("say how many machines with --size N");
  } else if (levels ?? spacing) {
    throw new InputError(
      "--levels and --spacing go with --format slurm; to place on a tree, write -a topology-aware:levels=N",
    );
  }

  const { closest, openCluster } = await ADVICE.place();
  const { hostfile, nodeList, topologyConf } = await ADVICE_VIEWS.place();
  const cluster = await openCluster(file, { ...flags, files: DISK, warn });
  if (!size) return print(topologyConf(cluster, { levels, spacing }, warn));
  const allocation = closest(cluster, size, { busy, file });
  if (format === "json") return printJson(allocation);
  print(format === "nodelist" ? nodeList(allocation.machines) : hostfile(allocation.machines, warn));
}
