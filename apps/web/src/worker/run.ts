// Runs the algorithms one after another. The page hears of each result, and the viewer gets its schedule.
import {
  type Fields,
  InputError,
  type Metrics,
  type OfflineScheduler,
  type Plan,
  ScheduleError,
} from "@cloudsched/core";
import {
  checkResults,
  type Choice,
  chooseAlgorithms,
  defaultAlgorithms,
  openScenario,
  type OpenScenario,
  PROBLEMS,
  type Run,
} from "@cloudsched/experiments";
import { comparisonOf, type Pool, poolOf, runChoice, withPolicy } from "@cloudsched/experiments/internal";
import { problemOf } from "@cloudsched/formats";
import { playUntilRefused, scheduleTimeline, type Timeline } from "@cloudsched/report/internal";
import { type Failure, failureOf } from "../failure.js";
import { PLUGIN_FILE } from "../state/project.js";
import { loadPlugin } from "./plugin.js";
import { filesOf, type Source } from "./source.js";
import { type About, about, type Algorithm, declared, numbersIn, summarise, type Summary } from "./summary.js";
import type { Delivery } from "./viewer.js";

export type RunEvent =
  | { readonly type: "about"; readonly about: About }
  | { readonly type: "chosen"; readonly labels: readonly string[]; readonly inUse: InUse }
  | { readonly type: "own"; readonly algorithms: readonly Algorithm[] }
  | { readonly type: "activity"; readonly text: string; readonly share: number }
  | { readonly type: "result"; readonly summary: Summary }
  | { readonly type: "log"; readonly line: string }
  | ({ readonly type: "refusal" } & Refusal)
  | { readonly type: "end"; readonly failure?: Failure };

/** What the scenario ran with, though its text may leave it out. */
export interface InUse {
  /** By their dotted paths. */
  readonly numbers: Readonly<Record<string, number>>;
  readonly pool?: Pool;
}

/** One algorithm gave no result. The others go on. */
export interface Refusal {
  readonly failure: Failure;
  readonly isOwn: boolean;
  /** A schedule that breaks a rule, and the ids that the message names. A policy's ends `now`, where it was refused. */
  readonly broken?: {
    readonly timeline: Timeline;
    readonly culprits: readonly string[];
    readonly lanes: readonly string[];
    readonly now?: number;
  };
}

interface Kept {
  readonly key: string;
  readonly opened: OpenScenario;
  readonly runs: Map<string, Run>;
  bounds?: Metrics;
}

/** While only the algorithms or the code change, the scenario is not read again and no built-in run is repeated. */
let kept: Kept | undefined;

export async function run(source: Source, page: MessagePort, viewer: MessagePort): Promise<void> {
  const tell = (event: RunEvent): void => page.postMessage(event);
  try {
    await runAll(source, tell, (delivery) => viewer.postMessage(delivery));
    tell({ type: "end" });
  } catch (error) {
    tell({ type: "end", failure: failureOf(error) });
  }
}

async function runAll(
  source: Source,
  tell: (event: RunEvent) => void,
  deliver: (one: Delivery) => void,
): Promise<void> {
  const { file, text, seed, filesVersion } = source;
  const files = filesOf(source);
  const key = JSON.stringify([file, text, seed, filesVersion]);
  tell({ type: "activity", text: "Reading the files", share: 0 });
  // The form for a setting that is missing needs the problem's schema, before the scenario is known to be valid.
  if (text !== undefined)
    tell({ type: "about", about: about(await problemOf(await files.readDocument(file), PROBLEMS).load()) });
  if (kept?.key !== key) kept = { key, opened: await openScenario(file, files, { seed }), runs: new Map() };
  const known = kept;
  const { opened } = known;
  const { problem, scenario } = opened;
  if (text === undefined) tell({ type: "about", about: about(problem) });

  const asked = source.algorithms[problem.name];
  const builtIn = await chooseAlgorithms(problem.schedulers, asked ?? defaultAlgorithms(problem.schedulers, scenario), {
    files,
  });
  const inUse = { numbers: numbersIn(scenario), pool: poolOf(scenario as Fields) };
  tell({ type: "chosen", labels: builtIn.map(({ label }) => label), inUse });
  const runs: Run[] = [];

  const warnings = [...opened.warnings];

  async function publish(run?: Run): Promise<void> {
    const bounds = (known.bounds ??= problem.bounds(scenario));
    // The viewer goes first, so that Stop cannot leave the page with a result that the viewer lacks.
    deliver({ run, warnings, ...(run === runs[0] && { first: { scenario, seed, problem: problem.name, bounds } }) });
    tell({ type: "result", summary: await summarise(comparisonOf({ ...opened, warnings }, runs, bounds)) });
  }

  async function attempt(
    choice: Choice,
    isOwn: boolean,
    brokenPlan?: () => Promise<Broken | undefined>,
  ): Promise<void> {
    const { label } = choice;
    tell({ type: "activity", text: `Running ${label}`, share: (runs.length + 0.5) / (builtIn.length + 1) });
    let done: Run;
    try {
      done = known.runs.get(label) ?? { ...(await runChoice(problem, scenario, choice, seed)), label };
    } catch (error) {
      if (!asked && !isOwn && error instanceof InputError && builtIn.length > 1) {
        warnings.push(`${label} is left out: ${error.reason.replace(`${label}: `, "")}`);
        return runs.length > 0 ? publish() : undefined;
      }
      const plan = error instanceof ScheduleError ? await brokenPlan?.() : undefined;
      const failure = failureOf(error);
      return tell({ type: "refusal", failure, isOwn, broken: plan && brokenRule(opened, plan, failure) });
    }
    if (!isOwn) known.runs.set(label, done);
    runs.push(done);
    await publish(done);
  }

  for (const choice of builtIn) await attempt(choice, false);
  if (runs.length === 0 && warnings.length > opened.warnings.length)
    throw new InputError(warnings[opened.warnings.length]);
  if (source.results !== undefined) {
    try {
      const checked = await checkResults(await files.readDocument(source.results), async (stated) => {
        if (stated !== seed) throw new InputError(`these results are for the seed ${stated}`, { file: source.results });
        return opened;
      });
      for (const one of checked.runs)
        await publish(runs[runs.push({ ...one, label: `${one.label} (from the file)` }) - 1]);
    } catch (error) {
      tell({ type: "refusal", failure: failureOf(error), isOwn: false });
    }
  }
  if (source.code === undefined) return;
  tell({ type: "activity", text: "Loading your scheduler", share: runs.length / (builtIn.length + 1) });
  let isReplaying = false;
  try {
    const own = await loadPlugin(source.code, (line) => isReplaying || tell({ type: "log", line }));
    const fitting = own.filter((one) => one.problem === problem.name) as OfflineScheduler[];
    if (fitting.length === 0)
      throw new InputError(`no scheduler is for the problem ${problem.name}`, { file: PLUGIN_FILE });
    tell({ type: "own", algorithms: fitting.map(declared) });
    for (const scheduler of fitting) {
      let plan: Plan | undefined;
      const watched: OfflineScheduler = {
        ...scheduler,
        schedule: async (...given) => (plan = await scheduler.schedule(...given)),
      };
      const [choice] = await chooseAlgorithms([watched], [scheduler.name]);
      await attempt(choice, true, async () => {
        if (plan) return plan;
        isReplaying = true;
        const replay = withPolicy(scheduler, (policy) => playUntilRefused(problem, scenario, policy, seed));
        // The refusal stands without a chart if the plug-in is no policy, or fails in another way this time.
        return replay.catch(() => undefined).finally(() => (isReplaying = false));
      });
    }
  } catch (error) {
    tell({ type: "refusal", failure: failureOf(error), isOwn: true });
  }
}

type Broken = Pick<Plan, "schedule"> & { readonly now?: number };

function brokenRule(
  { problem, scenario }: OpenScenario,
  { schedule, now }: Broken,
  { message }: Failure,
): Refusal["broken"] {
  if (schedule.length === 0) return undefined;
  const timeline = scheduleTimeline(problem, scenario, schedule);
  const named = (ids: readonly string[]): string[] => ids.filter((id) => message.includes(JSON.stringify(id)));
  const [culprits, lanes] = [timeline.labels, timeline.lanes.map(({ name }) => name)].map(named);
  return { timeline: { ...timeline, until: Math.max(timeline.until, now ?? 0) }, culprits, lanes, now };
}
