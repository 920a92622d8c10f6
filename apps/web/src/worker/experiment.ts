// An experiment. One worker plans it and ranks the results, and others, one for each core, do its runs.
import { InputError, type Scheduler } from "@cloudsched/core";
import { openSweep, type Outcome, type Study, type Sweep, sweep, type Work } from "@cloudsched/experiments";
import { algorithmNames, Batches, pluginSchema } from "@cloudsched/experiments/internal";
import { parseDocument } from "@cloudsched/formats";
import type { Cells } from "@cloudsched/report";
import type { ReportFile } from "@cloudsched/report/figures";
import { runColours, withFixedColours } from "@cloudsched/report/internal";
import { overview, sweepFigures, sweepFiles, tableFiles } from "@cloudsched/report/sweeps";
import { expose, wrap } from "comlink";
import { stringify } from "yaml";
import { version } from "../../package.json";
import { type Design, PLUGIN_FILE } from "../state/project.js";
import { zipOf } from "./keep.js";
import { loadPlugin } from "./plugin.js";
import { shown, type ShownFigure } from "./shown.js";
import { filesOf, type Source } from "./source.js";
import type { Algorithm } from "./summary.js";

export interface Progress {
  readonly done: number;
  readonly total: number;
}

export interface Findings {
  readonly finding: string;
  readonly unit: string;
  readonly warnings: readonly string[];
  readonly table: Cells;
  readonly caption?: string;
  /** Of the algorithms in the rows of the table. */
  readonly colours: readonly string[];
  readonly figures: readonly ShownFigure[];
}

interface Helper {
  open(sweep: Sweep): Promise<void>;
  run(runs: readonly number[]): Promise<Outcome[]>;
}

/** Makes this worker do the runs that come through `port`. */
export function help(port: MessagePort, code?: string): void {
  let outcomeOf: (run: number) => Promise<Outcome>;
  const helper: Helper = {
    async open(design) {
      outcomeOf = await openSweep(design, await loadPlugin(code));
    },
    async run(runs) {
      const outcomes: Outcome[] = [];
      for (const run of runs) outcomes.push(await outcomeOf(run));
      return outcomes;
    },
  };
  expose(helper, port);
}

interface Plan extends Design {
  readonly problem: string;
  readonly labels: readonly string[];
  /** The user's schedulers, which only the helpers load. */
  readonly own: readonly Algorithm[];
}

let latest: { study: Study; experiment: object; hasPlugin: boolean } | undefined;

export async function conduct(
  source: Source,
  plan: Plan,
  page: MessagePort,
  ...ports: MessagePort[]
): Promise<Findings> {
  const files = filesOf(source);
  const vary: Record<string, unknown> = {};
  for (const { path, values } of plan.axes.filter((axis) => axis.path !== "")) {
    if (values.trim() === "")
      throw new InputError("give the values to try, with commas between them", { path: [path] });
    vary[path] = files.patterns?.isPattern(values)
      ? values
      : (await parseDocument(`[${values}]`, `the values of ${path}`)).data;
  }
  const algorithms = [...plan.labels, ...plan.own.map(({ name }) => name)];
  const scenario = plan.isDrawn ? { problem: plan.problem, generate: {} } : source.file;
  const experiment = { scenario, vary, algorithms, seeds: plan.seeds, ...plan.rest };

  async function share({ sweep: design, runs, sink }: Work): Promise<void> {
    const batches = new Batches(design.design, runs);
    let done = 0;
    page.postMessage({ done, total: runs.length } satisfies Progress);
    const work = async (port: MessagePort): Promise<void> => {
      const helper = wrap<Helper>(port);
      await helper.open(design);
      for (let batch = batches.next(ports.length); batch.length > 0; batch = batches.next(ports.length)) {
        const started = performance.now();
        (await helper.run(batch)).forEach((outcome, at) => sink(batch[at], outcome));
        batches.took(batch.length, (performance.now() - started) / 1000);
        page.postMessage({ done: (done += batch.length), total: runs.length } satisfies Progress);
      }
    };
    await Promise.all(ports.map(work));
  }

  const warnings: string[] = [];
  const schedulers = plan.own.map((one) => pluginSchema.parse({ ...one, problem: plan.problem }) as Scheduler);
  const study = await sweep(experiment, {
    files,
    schedulers,
    warn: (text) => void warnings.push(text),
    run: ([work]) => share(work),
  });
  latest = { study, experiment, hasPlugin: schedulers.length > 0 };
  const whole = overview(study);
  const { finding, unit, table, caveats } = whole;
  const { design } = study.results;
  const problem = withFixedColours(study.problem);
  const { range } = runColours(problem, design.algorithms);
  const names = algorithmNames(design, study.names);
  const colours = whole.standings.map(({ name }) => range[names.indexOf(name)]);
  const all = sweepFigures({ ...study, problem }, whole);
  const ranking = all.find(({ title }) => title === "Ranking");
  const figures = await shown(
    all.filter((figure) => figure !== ranking),
    { domain: names, range },
  );
  return {
    finding,
    unit,
    table,
    caption: ranking?.caption,
    colours,
    warnings: [...new Set([...caveats, ...warnings])],
    figures,
  };
}

export async function reportZip(): Promise<Blob> {
  const { study, experiment, hasPlugin } = latest as NonNullable<typeof latest>;
  const origin = { version, experiment: "experiment.yaml", plugins: hasPlugin ? [PLUGIN_FILE] : [] };
  async function* entries(): AsyncGenerator<ReportFile> {
    yield { name: origin.experiment, content: stringify(experiment) };
    yield* sweepFiles(study, overview(study), origin);
  }
  return zipOf(entries());
}

export async function tablesZip(): Promise<Blob> {
  const { study } = latest as NonNullable<typeof latest>;
  return zipOf(tableFiles(study, overview(study)));
}
