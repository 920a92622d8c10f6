import type { Command } from "commander";
import { wholeNumber } from "../flags.js";
import { print, warn } from "../output/terminal.js";

export function addCheck(program: Command): void {
  program
    .command("check")
    .description("check and score schedules that were made elsewhere")
    .argument("<scenario>", "a scenario, a workflow or a job log")
    .argument("<result>", "JSON with results[].algorithm, schedule and rejected")
    .option("--seed <n>", "the seed of the scenario's draws (default: the result's, or 1)", wholeNumber(0))
    .option("--json", "print the scored result as JSON")
    .action(check);
}

async function check(scenarioFile: string, file: string, options: { seed?: number; json?: boolean }): Promise<void> {
  const { checkResults, openScenario, resultDocument } = await import("@cloudsched/experiments");
  const { comparisonTable, textTable } = await import("@cloudsched/report");
  const { DISK } = await import("../disk.js");
  const { printJson } = await import("../output/json.js");

  let told = 0;
  const comparison = await checkResults(await DISK.readDocument(file), async (seed) => {
    const opened = await openScenario(scenarioFile, DISK, { seed: options.seed ?? seed, lenient: true });
    opened.warnings.forEach(warn);
    told = opened.warnings.length;
    return opened;
  });
  comparison.warnings.slice(told).forEach(warn);
  if (options.json) return printJson(resultDocument(comparison));
  const { length } = comparison.runs;
  const subject = length === 1 ? "The schedule is" : `All ${length} schedules are`;
  print(`${textTable(comparisonTable(comparison))}\n\n${subject} valid.`);
}
