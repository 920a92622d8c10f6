// What tasks cost with their own requests, and with other sizes.
import { MB_IN_GIB, sumOver } from "@cloudsched/core/internal";
import { type Size, slowdown, succeeded, type TaskAttempt } from "./attempts.js";

/** On EC2, a core costs about as much as this many GiB. */
const GIB_PER_CORE = 10;

/** What a process asks for at first, and what it asked for before. */
export interface Sizes extends Partial<Size> {
  readonly name: string;
  readonly requested: Partial<Size>;
}

/** Cores and memory that are held for a time. */
export interface Allocation {
  readonly task: TaskAttempt;
  readonly cpus: number;
  readonly memory: number;
  readonly seconds: number;
}

export interface Usage {
  /** Core-hours, plus a tenth of the GiB-hours. */
  readonly cost: number;
  readonly coreHours: number;
  readonly gibHours: number;
  /** The tasks' run times, summed. */
  readonly hours: number;
}

export interface Score {
  readonly tasks: number;
  /** How many of them need a second attempt. */
  readonly retries: number;
  readonly before: Usage;
  readonly after: Usage;
}

export const hourlyCost = (cpus: number, memory: number): number => cpus + memory / MB_IN_GIB / GIB_PER_CORE;

/**
 * What the tasks that succeeded hold with their own requests, and with the sizes. A task that outgrows its memory fails
 * at its end, and one that outgrows its time at the limit. Either runs again with its own request.
 */
export function allocations(
  processes: readonly Sizes[],
  attempts: readonly TaskAttempt[],
): Record<"before" | "after", Allocation[]> {
  const sizes = new Map(processes.map((process) => [process.name, process]));
  const [before, after]: Allocation[][] = [[], []];
  for (const task of attempts.filter(succeeded)) {
    const size = sizes.get(task.process);
    const own = (key: keyof Size): number | undefined => task.requested[key] || size?.requested[key];
    // A config changes only what it can fall back from.
    const first = (key: keyof Size): number | undefined => (size?.requested[key] && size[key]) || own(key);
    const held = (of: typeof own): Allocation => {
      const cpus = of("cpus") ?? size?.cpus ?? 1;
      const seconds = (task.realtime ?? 0) * (of("cpus") === own("cpus") ? 1 : slowdown(task, cpus));
      return { task, cpus, memory: of("memory") ?? size?.memory ?? 0, seconds };
    };
    const [old, sized] = [held(own), held(first)];
    const limit = first("time") ?? Infinity;
    const isTooLong = sized.seconds > Math.max(limit, limit < (own("time") ?? 0) ? 0 : old.seconds);
    const isTooLarge = (task.used.memory ?? 0) > sized.memory && sized.memory < old.memory;
    before.push(old);
    after.push(isTooLong ? { ...sized, seconds: limit } : sized);
    if (isTooLong || isTooLarge) after.push(old);
  }
  return { before, after };
}

/** Scores sizes on the tasks that succeeded in a run. A process that has no size keeps its requests. */
export function scoreSizes(processes: readonly Sizes[], attempts: readonly TaskAttempt[]): Score {
  const { before, after } = allocations(processes, attempts);
  const retries = after.length - before.length;
  return { tasks: before.length, retries, before: usageOf(before), after: usageOf(after) };
}

function usageOf(held: readonly Allocation[]): Usage {
  const hoursOf = (amount: (one: Allocation) => number): number =>
    sumOver(held, (one) => amount(one) * one.seconds) / 3600;
  return {
    cost: hoursOf(({ cpus, memory }) => hourlyCost(cpus, memory)),
    coreHours: hoursOf(({ cpus }) => cpus),
    gibHours: hoursOf(({ memory }) => memory / MB_IN_GIB),
    hours: hoursOf(() => 1),
  };
}
