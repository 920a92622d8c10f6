import { basename } from "node:path";
import type { Comparison } from "@cloudsched/experiments";
import type { Command } from "commander";
import { collect, FIGURES, PLUGIN, SEED, wholeNumber } from "../flags.js";
import { note, print, warn } from "../output/terminal.js";

const USUAL_STEPS = 100;

export function addRun(program: Command): void {
  program
    .command("run")
    .description("run algorithms on one scenario, or on a bare workflow or cluster log")
    .argument(
      "<file>",
      "a scenario in YAML or JSON; a workflow or Nextflow trace; or a job log from SWF, sacct or Batsim",
    )
    .option(
      "-a, --algorithm <name[:key=value,...]>",
      "may be repeated (default: all that suit the scenario, except exact)",
      collect,
    )
    .option(...SEED)
    .option("--json", "print the result as JSON")
    .option("--no-schedule", "leave the schedules out of the printed JSON")
    .option("--out <dir>", "write result.json, a CSV for each algorithm, trace.json and report.html")
    .option(...FIGURES)
    .option(...PLUGIN)
    .option("--explain", "show each decision with its candidates, for the algorithms that report them")
    .option(
      "--steps <n>",
      `explain, in at most this many steps for each algorithm (default: ${USUAL_STEPS})`,
      wholeNumber(1, 10_000),
    )
    .action(run);
}

interface RunOptions {
  readonly algorithm?: string[];
  readonly seed?: number;
  readonly json?: boolean;
  readonly schedule: boolean;
  readonly out?: string;
  readonly figures?: boolean;
  readonly plugin?: string[];
  readonly explain?: boolean;
  readonly steps?: number;
}

async function run(file: string, options: RunOptions): Promise<void> {
  const { compare, openScenario, resultDocument } = await import("@cloudsched/experiments");
  const { answer, answerReadsSchedules, comparisonTable, explanationText, textTable } =
    await import("@cloudsched/report");
  const { DISK } = await import("../disk.js");
  const { withActivity } = await import("../output/activity.js");
  const { printJson } = await import("../output/json.js");
  const { ProgressTable } = await import("../output/progress-table.js");
  const { noteSaving } = await import("./rightsize.js");
  const { loadPlugins } = await import("../plugins.js");

  const { seed, json = false, figures = false, out, steps = options.explain ? USUAL_STEPS : undefined } = options;
  if (figures && out === undefined) throw new (await import("@cloudsched/core")).InputError("--figures needs --out");
  const opened = await withActivity(`reading ${file}`, () => openScenario(file, DISK, { seed }));
  opened.warnings.forEach(warn);
  const plugins = await loadPlugins(options.plugin);
  if (plugins.length > 0 && plugins.every(({ problem }) => problem !== opened.problem.name)) {
    warn(`no plug-in is for the problem ${opened.problem.name}`);
  }

  const keepSchedules = out !== undefined || (json ? options.schedule : answerReadsSchedules(opened.problem));
  const progress = new ProgressTable(plugins.length === 0);
  const comparison = await compare(opened, options.algorithm, {
    schedulers: plugins,
    files: DISK,
    keepSchedules,
    steps,
    withActivity,
    warn(warning) {
      progress.clear();
      warn(warning);
    },
    async onStart(choices) {
      if (out === undefined) return;
      const { makeFolder } = await import("../output/files.js");
      const schedules = choices.map(({ scheduler }) => `${scheduler.name}.csv`);
      await makeFolder(out, [
        "result.json",
        ...schedules,
        "trace.json",
        "report.html",
        ...(figures ? ["figures/"] : []),
      ]);
    },
    onProgress(soFar) {
      if (options.algorithm?.length !== 1) progress.show(comparisonTable(soFar).slice(0, 1 + soFar.runs.length));
    },
  }).finally(() => progress.clear());

  // Files go first: a closed pipe ends the program.
  const written =
    out === undefined
      ? undefined
      : await withActivity(`writing ${out}`, () => write(comparison, basename(file), out, options));
  if (json) await printJson(resultDocument(comparison, options.schedule));
  else {
    const parts = [steps && explanationText(comparison), textTable(comparisonTable(comparison))];
    print([...parts, await answer(comparison, withActivity)].filter(Boolean).join("\n\n"));
  }
  if (comparison.runs.some(({ explanation }) => explanation?.cut))
    note(`\nThe explanation was cut after step ${steps}: --steps sets that limit.`);
  await noteSaving(opened);
  if (written !== undefined) note(`\n${written}`);
}

/** Returns what to tell the user. */
async function write(comparison: Comparison, title: string, out: string, options: RunOptions): Promise<string> {
  const { comparisonFiles, runsToDetail } = await import("@cloudsched/report/figures");
  const { writeReport } = await import("../output/files.js");
  const { figures = false, algorithm } = options;
  const detailed = algorithm ? comparison.runs : runsToDetail(comparison);
  const page = await writeReport(
    out,
    (fonts) => comparisonFiles(comparison, title, { ...fonts, figures, detailed }),
    figures,
  );
  const names = detailed.map(({ label }) => label).join(", ");
  const cut = `The schedules are large, so the trace and any extra tables are only for ${names}; -a gets them for any algorithm.\n`;
  return `${detailed.length < comparison.runs.length ? cut : ""}The report is ${page}`;
}
