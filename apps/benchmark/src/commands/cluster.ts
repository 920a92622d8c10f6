import type { ClusterOptions } from "@cloudsched/experiments/internal";
import { type Command, InvalidArgumentError, Option } from "commander";
import { collect, wholeNumber } from "../flags.js";
import { warn } from "../output/terminal.js";

export function addCluster(program: Command): void {
  program
    .command("cluster")
    .description("group machines, or the rows of a price list, by twice clustering")
    .argument("<file>", "a CSV or TSV table, or a scenario or list of machines in YAML or JSON")
    .option(
      "--column <field=heading>",
      "the table's name for id or a feature, as speed=vCPUs; may be repeated",
      collect,
    )
    .option("--ignore <heading>", "a column of the table that is not to be read; may be repeated", collect)
    .option(
      "--feature <name[=weight]>",
      "any numeric column, in place of speed=0.7, storage=0.1 and bandwidth=0.2; may be repeated",
      collect,
    )
    .option("--alpha <share>", "machines at least this similar share a class (default: 0.8)", share)
    .option("--beta <share>", "classes nearer than this in capability are merged (default: 0.06)", share)
    .addOption(
      new Option("--auto [most]", "choose alpha and beta, for at most this many clusters (default: √machines)")
        .argParser(wholeNumber(1))
        .conflicts(["alpha", "beta"]),
    )
    .addOption(
      new Option("--decimal <mark>", "the table's decimal mark, where its numbers do not show it").choices([".", ","]),
    )
    .option("--seed <n>", "the seed of a generated scenario (default: 1)", wholeNumber(0))
    .option("--json", "print the clusters as JSON")
    .action(cluster);
}

async function cluster(
  file: string,
  flags: Omit<ClusterOptions, "files"> & { readonly json?: boolean },
): Promise<void> {
  const { ADVICE, ADVICE_VIEWS, DISK, present } = await import("../advice.js");
  const { clusterDocument, clusterFile } = await ADVICE.cluster();
  const { describeClusters } = await ADVICE_VIEWS.cluster();

  const clustering = await clusterFile(file, { ...flags, files: DISK });
  clustering.warnings.forEach(warn);
  await present(flags, { document: clusterDocument(clustering), text: () => describeClusters(clustering) });
}

function share(text: string): number {
  if (text.trim() !== "" && Number(text) >= 0 && Number(text) <= 1) return Number(text);
  throw new InvalidArgumentError("Expected a number from 0 to 1, such as 0.8.");
}
