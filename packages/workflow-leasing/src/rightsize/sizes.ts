// The cpus, memory and time that each process of a pipeline should ask for, from what its tasks used.
import { InputError, type Warn } from "@cloudsched/core";
import { MB_IN_GIB, quote, someOf, sumOver } from "@cloudsched/core/internal";
import {
  byProcess,
  largest,
  peakOf,
  SHORT_SECONDS,
  type Size,
  slowdown,
  succeeded,
  type TaskAttempt,
} from "./attempts.js";
import { hourlyCost, type Score, scoreSizes, type Sizes } from "./score.js";

/** How much fewer cores may add to a process's summed run time. */
const MOST_SLOWDOWN = 1.05;
/** Chosen on runs of nf-core's chipseq and eager, and checked on rnaseq and nanoseq. */
const MEMORY = { margin: 1.1, gaps: 2, marginForOneTask: 1.5 };
const TIME_MARGIN = 3;
const HOUR = 3600;
const [SIGKILL, SIGTERM] = [137, 143];
/** Schedulers stop or signal a job a little before its time limit. */
const NEAR_LIMIT = 0.9;

/** `cpus`, `memory` and `time` are for the first attempt. `requested` and `used` are the largest of any attempt. */
export interface ProcessSize extends Sizes, Score {
  readonly used: Partial<Size>;
  readonly failures: {
    /** How many attempts seem to have failed for lack of memory. */
    readonly outOfMemory: number;
    readonly ignored: number;
    /** The exit statuses after which the pipeline tried again. */
    readonly retriedExits: readonly number[];
    readonly mostAttempts: number;
  };
}

/** Sizes for each process that has a task that succeeded, the largest saving first. None is above the largest request. */
export function rightsize(attempts: readonly TaskAttempt[], { warn }: { readonly warn?: Warn } = {}): ProcessSize[] {
  const groups = [...byProcess(attempts)];
  const tasks = attempts.filter(succeeded);
  if (tasks.length === 0) throw new InputError("no task is COMPLETED or CACHED, so there is nothing to size from");
  if (!tasks.some((task) => peakOf(task) || task.used.cpus)) {
    throw new InputError(
      "no task has a measured %cpu or peak_rss; keep both in trace.fields, and run on Linux or in containers, where Nextflow measures them",
    );
  }
  const saving = ({ before, after }: Score): number => before.cost - after.cost;
  const processes = groups
    .filter(([, group]) => group.some(succeeded))
    .map(([name, group]) => sizeProcess(name, group))
    .sort((a, b) => saving(b) - saving(a) || b.before.cost - a.before.cost);

  const where = (test: (process: ProcessSize) => boolean): string[] => processes.filter(test).map(({ name }) => name);
  const unsized = groups.filter(([, group]) => !group.some(succeeded)).map(([name]) => name);
  const overrun = where(({ used, requested }) => (used.memory ?? 0) > (requested.memory ?? Infinity));
  const faults = {
    "processes with no task that succeeded get no size": unsized,
    "processes with no measured %cpu keep their cpus": where(({ used }) => used.cpus === undefined),
    "processes with no measured peak_rss keep their memory": where(({ used }) => used.memory === undefined),
    "these used more memory than they asked for, and may fail where the limit is enforced": overrun,
  };
  for (const [fault, names] of Object.entries(faults)) {
    if (names.length > 0) warn?.(`${fault}: ${someOf(names.map(quote), 3)}`);
  }
  return processes;
}

function sizeProcess(name: string, attempts: readonly TaskAttempt[]): ProcessSize {
  const tasks = attempts.filter(succeeded);
  const [cpusAsked, memoryAsked, timeAsked] = (["cpus", "memory", "time"] as const).map((key) =>
    largest(attempts, ({ requested }) => requested[key] || undefined),
  );
  const outOfMemory = failedForMemory(attempts);
  const memory = memoryFor(tasks, outOfMemory, memoryAsked);
  const cpus = cpusFor(tasks, memory ?? 0, cpusAsked);
  const time = timeFor(attempts, cpus ?? Infinity, timeAsked);
  const sizes = { name, cpus, memory, time, requested: { cpus: cpusAsked, memory: memoryAsked, time: timeAsked } };
  const retried = attempts.filter(({ failure }) => failure === "retried");
  return {
    ...sizes,
    used: {
      cpus: largest(tasks, ({ used }) => used.cpus),
      memory: largest(tasks, peakOf),
      time: largest(tasks, ({ realtime }) => realtime),
    },
    ...scoreSizes([sizes], tasks),
    failures: {
      outOfMemory: outOfMemory.length,
      ignored: attempts.filter(({ failure }) => failure === "ignored").length,
      retriedExits: [...new Set(retried.flatMap(({ exit }) => exit ?? []))].sort((a, b) => a - b),
      mostAttempts: largest(attempts, ({ attempt }) => attempt) ?? 1,
    },
  };
}

/** The kernel kills with 137, but Java exits with 1 and SPAdes with 250: any failure that more memory cured counts. */
function failedForMemory(attempts: readonly TaskAttempt[]): TaskAttempt[] {
  const enough = new Map(attempts.filter(succeeded).map(({ name, requested }) => [name, requested.memory ?? 0]));
  return attempts.filter(({ failure, name, exit, realtime = 0, requested: { memory = Infinity, time } }) => {
    if (!failure || exit === undefined || exit === SIGTERM || (time && realtime >= NEAR_LIMIT * time)) return false;
    return exit === SIGKILL || (failure === "retried" && name !== undefined && (enough.get(name) ?? 0) > memory);
  });
}

/**
 * The largest peak, a margin, and twice the mean gap between neighbouring peaks, which estimates how far the next
 * record will lie above this one. So few or uneven tasks get more room than many or even ones.
 */
function memoryFor(tasks: readonly TaskAttempt[], failed: readonly TaskAttempt[], asked?: number): number | undefined {
  const peaks = Float64Array.from(tasks.flatMap((task) => peakOf(task) ?? [])).sort();
  if (peaks.length === 0) return asked;
  const likelyPeak = (task: TaskAttempt): number =>
    (peakOf(task) ?? 0) * ((task.realtime ?? 0) < SHORT_SECONDS ? 2 : 1);
  const tooLittle = largest(failed, ({ requested }) => requested.memory) ?? 0;
  const most = Math.max(tooLittle, largest(tasks, likelyPeak) ?? 0);
  const gaps = peaks.length - 1;
  const needed =
    gaps === 0
      ? MEMORY.marginForOneTask * most
      : MEMORY.margin * most + (MEMORY.gaps * (peaks[gaps] - peaks[0])) / gaps;
  return Math.min(roundUp(needed, MB_IN_GIB), asked ?? Infinity);
}

/** The cheapest number of cores that adds little to the summed run time. */
function cpusFor(tasks: readonly TaskAttempt[], memory: number, asked?: number): number | undefined {
  const busiest = largest(tasks, ({ used }) => used.cpus);
  if (busiest === undefined) return asked;
  const measured = tasks.filter(({ used }) => used.cpus !== undefined);
  // A task that was too short to time still counts, in case all were.
  const secondsOn = (cpus: number): number =>
    sumOver(measured, (task) => (task.realtime || 0.001) * slowdown(task, cpus));
  const most = Math.min(roundUp(busiest, 1), Math.ceil(asked ?? Infinity));
  const longest = MOST_SLOWDOWN * secondsOn(most);
  let best = { cpus: most, cost: Infinity };
  // The %cpu of a very short task can be absurd, so past 256 the steps grow.
  for (let cpus = most; cpus >= 1; cpus -= Math.ceil(cpus / 256)) {
    const seconds = secondsOn(cpus);
    if (seconds > longest) break;
    const cost = seconds * hourlyCost(cpus, memory);
    if (cost < best.cost) best = { cpus, cost };
  }
  return best.cpus;
}

/** Failed attempts count too: one that was stopped at its limit needs longer. */
function timeFor(attempts: readonly TaskAttempt[], cpus: number, asked?: number): number | undefined {
  const longest = largest(attempts, (task) => task.realtime && task.realtime * slowdown(task, cpus));
  if (longest === undefined) return asked;
  const time = roundUp(TIME_MARGIN * longest, HOUR);
  // A limit that is only a little shorter gains little in a queue, and a task that reaches it loses all its work.
  return time > (asked ?? Infinity) / 2 ? asked : time;
}

/** To whole units, and at least one. */
function roundUp(amount: number, unit: number): number {
  return Math.max(1, Math.ceil(amount / unit - 1e-9)) * unit;
}
