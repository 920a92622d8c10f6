import type { Command } from "commander";

export function addAhp(program: Command): void {
  program
    .command("ahp")
    .description("turn pairwise judgments into weights, and test their consistency")
    .argument("<file>", "YAML or JSON with a matrix, a hierarchy, or a scenario that has ahp")
    .option("--json", "print the result as JSON")
    .action(ahp);
}

async function ahp(file: string, flags: { readonly json?: boolean }): Promise<void> {
  const { FORMAT_VERSION } = await import("@cloudsched/experiments");
  const { ADVICE, ADVICE_VIEWS, DISK, present } = await import("../advice.js");

  const result = await (await ADVICE.ahp()).weigh(await DISK.readDocument(file));
  const { describeWeights } = await ADVICE_VIEWS.ahp();
  await present(flags, { document: { formatVersion: FORMAT_VERSION, ...result }, text: () => describeWeights(result) });
}
