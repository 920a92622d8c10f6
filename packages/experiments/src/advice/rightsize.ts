// Sizes for a pipeline's processes from its traces, and what they save.
import { InputError } from "@cloudsched/core";
import type { RecordedAttempt } from "@cloudsched/formats";
import { lease, priceSizes, type ProcessSize, rightsize, type Score, scoreSizes } from "@cloudsched/workflow-leasing";
import type { Activity } from "../compare.js";
import { FORMAT_VERSION } from "../document.js";
import { rewording } from "../errors.js";
import { type Files, NO_FILES } from "../files.js";

export { nextflowConfig } from "@cloudsched/workflow-leasing";

export interface Trace {
  readonly file: string;
  readonly attempts: readonly RecordedAttempt[];
}

export interface Saving extends Score {
  /** Whether these are other tasks than those that gave the sizes. */
  readonly heldOut: boolean;
  readonly prices?: Record<"before" | "after", number>;
}

/** What `rightsize --json` prints. */
export interface RightsizeDocument {
  readonly formatVersion: number;
  readonly warnings: readonly string[];
  readonly processes: readonly ProcessSize[];
  /** Left out if the traces have no requests. */
  readonly saving?: Saving;
}

export interface Rightsizing {
  readonly document: RightsizeDocument;
  /** Those that gave the sizes. */
  readonly attempts: readonly RecordedAttempt[];
}

interface RightsizeSettings {
  /** Another run, to score the sizes on. */
  readonly against?: Trace;
  /** The name of a price list, which `files` reads. */
  readonly prices?: string;
  readonly files?: Files;
  readonly withActivity?: Activity;
}

export async function rightsizeTraces(
  traces: readonly Trace[],
  { against, prices, files = NO_FILES, withActivity = (_, work) => work() }: RightsizeSettings = {},
): Promise<Rightsizing> {
  const warnings: string[] = [];
  const warn = (warning: string): void => void warnings.push(warning);
  const seen = new Set<string>();
  const unseen = ({ attempts }: Trace): RecordedAttempt[] => {
    const fresh = attempts.filter(({ key }) => !seen.has(key));
    for (const { key } of fresh) seen.add(key);
    return fresh;
  };
  const attempts = traces.flatMap(unseen);
  const processes = await blamingFile(traces.map(({ file }) => file).join(", "), () => rightsize(attempts, { warn }));
  const document = { formatVersion: FORMAT_VERSION, warnings, processes };

  const isRequested = (key: "cpus" | "memory"): boolean => processes.some(({ requested }) => requested[key]);
  if (!isRequested("cpus") && !isRequested("memory")) {
    if (against === undefined && prices === undefined) return { document, attempts };
    throw new InputError("a saving needs the tasks' requests; add cpus, memory and time to trace.fields", {
      file: traces[0].file,
    });
  }
  for (const key of ["cpus", "memory"] as const) {
    const count = processes.filter(({ requested }) => !requested[key]).length;
    if (count > 0)
      warn(`the config leaves ${key} alone where the trace has no request for it: ${count} of the processes`);
  }

  const scored = against ? heldOutTasks(against, unseen(against), processes, warn) : attempts;
  const saving = { heldOut: against !== undefined, ...scoreSizes(processes, scored) };
  if (prices === undefined) return { document: { ...document, saving }, attempts };
  const list = { file: "scenario", data: { problem: lease.name, types: { file: prices } } };
  const cloud = await files.expandScenario(list, lease);
  cloud.warnings.forEach(warn);
  const priced = await withActivity("pricing the run", () =>
    blamingFile(prices, () => priceSizes(processes, scored, cloud.fields)),
  );
  return { document: { ...document, saving: { ...saving, prices: priced } }, attempts };
}

function heldOutTasks(
  { file, attempts }: Trace,
  unseen: readonly RecordedAttempt[],
  processes: readonly ProcessSize[],
  warn: (warning: string) => void,
): RecordedAttempt[] {
  const [all, tasks] = [attempts, unseen].map((some) => some.filter(({ failure }) => !failure));
  const names = new Set(processes.map(({ name }) => name));
  const sized = tasks.filter(({ process }) => names.has(process));
  const unmeasured = sized.filter(({ used }) => used.cpus === undefined || used.memory === undefined);
  const refuse = (fault: string): never => {
    throw new InputError(`the sizes cannot be scored on this run: ${fault}`, { file });
  };
  if (all.length === 0) refuse("no task is COMPLETED or CACHED");
  if (tasks.length === 0) refuse("its tasks are those that gave them");
  if (sized.length === 0) refuse("it has none of their processes");
  if (unmeasured.length === sized.length) refuse("no task has a measured %cpu and peak_rss");
  const counts = {
    "tasks that gave the sizes are not scored": all.length - tasks.length,
    "tasks of processes with no size keep their requests": tasks.length - sized.length,
    "tasks with no measured %cpu or peak_rss are taken to fit": unmeasured.length,
  };
  for (const [what, count] of Object.entries(counts)) if (count > 0) warn(`${file}: ${what}: there are ${count}`);
  return tasks;
}

function blamingFile<Value>(file: string, work: () => Value | Promise<Value>): Promise<Value> {
  // A path among the tasks is in no file of the user's.
  return rewording(
    work,
    ({ reason, place: { path } }) => new InputError(reason, { file, path: path?.[0] === "tasks" ? [] : path }),
  );
}
