// An experiment. One worker plans it and ranks the results, and others, one for each core, do its runs.
import { InputError, type Scheduler } from "@cloudsched/core";
import { openSweep, type Outcome, type Study, type Sweep, sweep, type Work } from "@cloudsched/experiments";
import { algorithmNames, Batches, digest, pluginSchema } from "@cloudsched/experiments/internal";
import { parseDocument } from "@cloudsched/formats";
import type { Cells } from "@cloudsched/report";
import type { ReportFile } from "@cloudsched/report/figures";
import { runColours, withFixedColours } from "@cloudsched/report/internal";
import { overview, sweepFigures, sweepFiles, tableFiles } from "@cloudsched/report/sweeps";
import { expose, wrap } from "comlink";
import { stringify } from "yaml";
import { version } from "../../package.json";
import { type Failure, failureOf } from "../failure.js";
import { type Design, PLUGIN_FILE } from "../state/project.js";
import { zipOf } from "./keep.js";
import { loadPlugin } from "./plugin.js";
import { shown, type ShownFigure } from "./shown.js";
import { filesOf, type Source } from "./source.js";
import type { Algorithm } from "./summary.js";

export interface Plan extends Design {
  readonly problem: string;
  readonly labels: readonly string[];
  /** The user's schedulers, which only the helpers load. */
  readonly own: readonly Algorithm[];
}

/** Finished runs. They hold for any experiment with the same key, whatever its number of seeds, metric and baseline. */
export interface Runs {
  readonly key: string;
  /** In JSON, each with a run's place in the order of seeds, and its outcome. */
  readonly lines: string;
}

export type Report =
  | { readonly type: "start"; readonly key: string; readonly done: number; readonly total: number }
  | { readonly type: "runs"; readonly lines: string; readonly count: number }
  | { readonly type: "findings"; readonly findings: Findings }
  | { readonly type: "end"; readonly failure?: Failure };

export interface Findings {
  /** They rest on all runs of the first so many. */
  readonly seeds: number;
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

/** Between two rankings lie at least so many milliseconds, and so many times what the last one took. */
const [PAUSE, PAUSE_FACTOR] = [400, 5];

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

async function experimentOf(source: Source, plan: Plan): Promise<object> {
  const vary: Record<string, unknown> = {};
  for (const { path, values } of plan.axes.filter((axis) => axis.path !== "")) {
    if (values.trim() === "")
      throw new InputError("give the values to try, with commas between them", { path: [path] });
    vary[path] = filesOf(source).patterns?.isPattern(values)
      ? values
      : (await parseDocument(`[${values}]`, `the values of ${path}`)).data;
  }
  const algorithms = [...plan.labels, ...plan.own.map(({ name }) => name)];
  const scenario = plan.isDrawn ? { problem: plan.problem, generate: {} } : source.file;
  return { scenario, vary, algorithms, seeds: plan.seeds, ...plan.rest };
}

/** Takes what it can from `earlier`. `finish` gets the other runs, each with its place in the order of seeds. */
async function studyOf(
  source: Source,
  plan: Plan,
  earlier: Runs | undefined,
  finish: (work: Work, key: string, missing: ReadonlyMap<number, number>) => Promise<void>,
  watch?: Pick<NonNullable<Parameters<typeof sweep>[1]>, "warn" | "onSeed">,
): Promise<Study> {
  const schedulers = plan.own.map((one) => pluginSchema.parse({ ...one, problem: plan.problem }) as Scheduler);
  function run([work]: readonly Work[]): Promise<void> {
    const key = digest(JSON.stringify([{ ...work.sweep.design, seeds: 0 }, source.code, version]));
    const missing = new Map(work.runs.map((number, place) => [number, place]));
    for (const line of earlier?.key === key ? earlier.lines.split("\n").slice(0, -1) : []) {
      const [place, outcome] = JSON.parse(line) as [number, Outcome];
      if (missing.delete(work.runs[place])) work.sink(work.runs[place], outcome);
    }
    return finish(work, key, missing);
  }
  return sweep(await experimentOf(source, plan), { files: filesOf(source), schedulers, run, ...watch });
}

export async function conduct(
  source: Source,
  plan: Plan,
  earlier: Runs | undefined,
  page: MessagePort,
  ...ports: MessagePort[]
): Promise<void> {
  const tell = (report: Report): void => page.postMessage(report);
  const warnings: string[] = [];
  const rank = async (study: Study): Promise<void> =>
    tell({ type: "findings", findings: await findingsOf(study, warnings) });
  let unranked: (() => Study) | undefined;

  async function share({ sweep, runs, sink }: Work, key: string, missing: ReadonlyMap<number, number>): Promise<void> {
    tell({ type: "start", key, done: runs.length - missing.size, total: runs.length });
    if (missing.size === 0) return;
    const batches = new Batches(sweep.design, [...missing.keys()]);
    async function work(port: MessagePort): Promise<void> {
      const helper = wrap<Helper>(port);
      await helper.open(sweep);
      for (let batch = batches.next(ports.length); batch.length > 0; batch = batches.next(ports.length)) {
        const started = performance.now();
        const outcomes = await helper.run(batch);
        batches.took(batch.length, (performance.now() - started) / 1000);
        outcomes.forEach((outcome, at) => sink(batch[at], outcome));
        const lines = outcomes.map((outcome, at) => `${JSON.stringify([missing.get(batch[at]), outcome])}\n`);
        tell({ type: "runs", lines: lines.join(""), count: batch.length });
      }
    }
    const finished = Promise.all(ports.map(work));
    for (let pause = 0; !(await Promise.race([finished, new Promise((wake) => setTimeout(wake, pause))]));) {
      const [started, study] = [performance.now(), unranked?.()];
      unranked = undefined;
      if (study) await rank(study);
      pause = Math.max(PAUSE, PAUSE_FACTOR * (performance.now() - started));
    }
  }

  try {
    const warn = (text: string): void => void warnings.push(text);
    await rank(await studyOf(source, plan, earlier, share, { warn, onSeed: (soFar) => (unranked = soFar) }));
    tell({ type: "end" });
  } catch (error) {
    tell({ type: "end", failure: failureOf(error) });
  }
}

async function findingsOf(study: Study, warnings: readonly string[]): Promise<Findings> {
  const whole = overview(study);
  const { finding, unit, table, caveats } = whole;
  const { design } = study.results;
  const problem = withFixedColours(study.problem);
  const { range } = runColours(problem, design.algorithms);
  const names = algorithmNames(design, study.names);
  const all = sweepFigures({ ...study, problem }, whole);
  const ranking = all.find(({ title }) => title === "Ranking");
  return {
    seeds: design.seeds,
    finding,
    unit,
    table,
    caption: ranking?.caption,
    colours: whole.standings.map(({ name }) => range[names.indexOf(name)]),
    warnings: [...new Set([...caveats, ...warnings])],
    figures: await shown(
      all.filter((figure) => figure !== ranking),
      { domain: names, range },
    ),
  };
}

/** Of runs that are all done. */
export async function archive(source: Source, plan: Plan, runs: Runs, what: "tables" | "report"): Promise<Blob> {
  const study = await studyOf(source, plan, runs, async (_, __, missing) => {
    if (missing.size > 0) throw new InputError("your files have changed since this experiment; run it again");
  });
  const origin = { version, experiment: "experiment.yaml", plugins: plan.own.length > 0 ? [PLUGIN_FILE] : [] };
  async function* report(): AsyncGenerator<ReportFile> {
    yield { name: origin.experiment, content: stringify(await experimentOf(source, plan)) };
    yield* sweepFiles(study, overview(study), origin);
  }
  return zipOf(what === "report" ? report() : tableFiles(study, overview(study)));
}
